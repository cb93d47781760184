import { plainText } from '../room/code';
import { deriveSeed } from '../rules/random';

// A code is `seas`, its version, `z`, and then digits of base 32: its length, its bytes and a checksum. It has no
// capitals or punctuation, which chat apps take for formatting and keyboards change.

const VERSION = 1;
const BASE = 32;
const DIGITS = { length: 3, check: 8 };
const START = /seas(\d{1,3})z/g;
/** What wrapping, quoting and formatting put into a long word. */
const BREAKS = /%20|%0[ad]|[\s>*_`~=\\\p{Pd}]/gu;
/** No chat holds more, and reading a flood of text would hold up the page. */
const MAX_CHARACTERS = 100_000;

export type EnvelopeFault = 'empty' | 'notACode' | 'cutShort' | 'damaged' | 'newer';

const checkOf = (digits: string): string => deriveSeed('envelope', digits).slice(0, DIGITS.check);

/** Cuts a row of numbers of one width in bits into numbers of another. The last may be short, and is filled up. */
function regrouped(numbers: number[], from: number, to: number): number[] {
  const bits = numbers.map((number) => number.toString(2).padStart(from, '0')).join('');
  return (bits.match(new RegExp(`.{1,${to}}`, 'g')) ?? []).map((group) => Number.parseInt(group.padEnd(to, '0'), 2));
}

export function seal(bytes: Uint8Array): string {
  const body = regrouped([...bytes], 8, 5)
    .map((digit) => digit.toString(BASE))
    .join('');
  return `seas${VERSION}z${body.length.toString(BASE).padStart(DIGITS.length, '0')}${body}${checkOf(body)}`;
}

/** `rest` is all that follows a code's start. */
function bodyAt(rest: string): { body: string } | { fault: EnvelopeFault } {
  const run = /^[a-z0-9]*/.exec(rest)?.[0] ?? '';
  const end = DIGITS.length + Number.parseInt(run.slice(0, DIGITS.length), BASE);
  if (run.length < DIGITS.length || run.length < end + DIGITS.check) return { fault: 'cutShort' };
  const body = run.slice(DIGITS.length, end);
  return run.startsWith(checkOf(body), end) ? { body } : { fault: 'damaged' };
}

/** The bytes of each different whole code in a text, or why there is none. */
export function unsealAll(pasted: string): Uint8Array[] | EnvelopeFault {
  const plain = plainText(pasted.slice(0, MAX_CHARACTERS)).trim();
  if (plain === '') return 'empty';
  const text = plain.toLowerCase().replace(BREAKS, '');
  const readings = [...text.matchAll(START)].map(({ 0: start, 1: version, index }) =>
    Number(version) > VERSION ? ({ fault: 'newer' } as const) : bodyAt(text.slice(index + start.length)),
  );
  const bodies = new Set(readings.flatMap((reading) => ('body' in reading ? reading.body : [])));
  if (bodies.size === 0) return readings.find((reading) => 'fault' in reading)?.fault ?? 'notACode';
  return [...bodies].map((body) => {
    const digits = [...body].map((digit) => Number.parseInt(digit, BASE));
    return Uint8Array.from(regrouped(digits, 5, 8).slice(0, Math.floor((digits.length * 5) / 8)));
  });
}

import type { Rng } from '../rules/random';

const CODE_LENGTH = 8;

/** Damm's quasigroup: it catches every wrong digit and every swap of neighbours. */
const DAMM = [
  '0317598642',
  '7092154863',
  '4206871359',
  '1750983426',
  '6123045978',
  '3674209581',
  '5869720134',
  '8945362017',
  '9438617205',
  '2581436790',
];

function checkDigit(digits: string): number {
  return [...digits].reduce((interim, digit) => Number(DAMM[interim][Number(digit)]), 0);
}

export function makeCode(rng: Rng): string {
  const digits = String(1_000_000 + rng.below(9_000_000));
  return digits + checkDigit(digits);
}

export function formatCode(code: string): string {
  return `${code.slice(0, 4)} ${code.slice(4)}`;
}

export type CodeProblem = 'empty' | 'tooShort' | 'tooLong' | 'mistyped';
export type ParsedCode = { code: string } | { problem: CodeProblem };

const IN_LINK = /[#?&]join=(\d+)/;
const LINKS = /\bhttps?:\/\/\S+/g;
const DIGIT_RUNS = /\d(?:[ \t.\p{Pd}\u2212\u30fc]*\d)*/gu;
const AS_SHOWN = /(?<!\d)\d{4}[ \p{Pd}]?\d{4}(?!\d)/gu;

/** Finds the code in whatever was typed or pasted: spaced, dashed, full-width, a link or a whole invitation. */
export function parseCode(pasted: string): ParsedCode {
  const text = pasted.normalize('NFKC').replace(/\p{Cf}/gu, '');
  const linked = IN_LINK.exec(text)?.[1];
  const prose = text.replace(LINKS, '\n');
  // In a sentence the code may stand beside another number, as in "Lobo 77 1234 5678".
  const shown = /\p{L}/u.test(prose) ? (prose.match(AS_SHOWN) ?? []) : [];
  const runs = (linked ? [linked] : [...(prose.match(DIGIT_RUNS) ?? []), ...shown]).map((run) =>
    run.replace(/\D/g, ''),
  );
  const whole = runs.filter((run) => run.length === CODE_LENGTH);
  const code = whole.find((run) => checkDigit(run) === 0);
  if (code) return { code };
  if (whole.length > 0) return { problem: 'mistyped' };
  if (runs.length === 0) return { problem: 'empty' };
  return { problem: runs.some((run) => run.length > CODE_LENGTH) ? 'tooLong' : 'tooShort' };
}

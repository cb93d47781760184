import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/text/catalogue';
import { literalsOf } from './literals';

const matching = (code: string, pattern: RegExp) =>
  literalsOf(code).flatMap(({ file, text }) => (pattern.test(text) ? `${file}: ${text}` : []));

test.each(LANGUAGES.slice(1))('%s keeps no English phrase', (code) => {
  const english = new Set(literalsOf('en').map(({ text }) => text));
  const phrases = literalsOf(code).filter(({ text }) => /\p{L} \p{Ll}/u.test(text));
  expect(phrases.length).toBeGreaterThan(code === 'ko' ? 0 : 500);
  expect(phrases.filter(({ text }) => english.has(text))).toEqual([]);
});

test('French has a space that cannot break before its high punctuation and inside its quotation marks', () => {
  expect(
    matching('fr', /[^\u202f][?!;]|(?<!\u00a0|https?|wss?|stun|turns?|:hôte|tigress):|«[^\u00a0]|[^\u00a0]»|[“”]/),
  ).toEqual([]);
});

test('German opens a quotation at the foot of the line', () => {
  expect(matching('de', /[«»”]|\s“/)).toEqual([]);
});

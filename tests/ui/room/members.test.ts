import { expect, test } from 'vitest';
import { CAPTAINS } from '../../../src/rules/player';
import { LANGUAGES, language } from '../../../src/text/catalogue';
import { labelOf } from '../../../src/ui/room/members';

const person = (id: string, name: string) => ({ kind: 'person', id, name, avatar: 'cat', presence: 'here' }) as const;

test('namesakes are numbered the same wherever they sit', () => {
  const company = [person('b', 'Cat'), person('c', 'Ann'), person('a', 'Cat')];
  expect(company.map((member) => labelOf(member, company).name)).toEqual(['Cat 2', 'Ann', 'Cat']);
  expect(labelOf(company[0], company.toReversed()).name).toBe('Cat 2');
});

test('a bot gives way to a person of its name', () => {
  language.value = 'en';
  const company = [{ kind: 'bot', id: 'bot-2', level: 'easy', persona: 2 } as const, person('a', 'pip')];
  expect(company.map((member) => labelOf(member, company).name)).toEqual(['Pip (bot)', 'pip']);
});

test.each(LANGUAGES)('every bot has a name and a face of its own in %s', (code) => {
  language.value = code;
  const labels = Array.from({ length: CAPTAINS.length }, (_, persona) =>
    labelOf({ kind: 'bot', id: `${persona}`, level: 'easy', persona }),
  );
  expect(new Set(labels.flatMap(({ name, avatar }) => [name, avatar]).filter(Boolean)).size).toBe(2 * CAPTAINS.length);
});

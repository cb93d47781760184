import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BOT_FACES } from '../../../src/art/later-faces';
import { CAPTAINS } from '../../../src/rules/player';
import { LANGUAGES, language } from '../../../src/text/catalogue';
import { labelsOf } from '../../../src/ui/history/players';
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
  const labels = CAPTAINS.flatMap((captain, persona) => [
    labelOf({ kind: 'bot', id: `${persona}`, level: 'easy', persona }),
    labelOf({ kind: 'bot', id: `${persona}`, level: 'easy', persona, captain }),
  ]);
  expect(labels.map(({ avatar }) => avatar).sort()).toEqual(Object.keys(BOT_FACES).sort());
  expect(new Set(labels.flatMap(({ name, avatar }) => [name, avatar]).filter(Boolean)).size).toBe(4 * CAPTAINS.length);
});

test('a game of the first release keeps its robot', () => {
  language.value = 'en';
  const { players } = JSON.parse(readFileSync('tests/fixtures/record-file-v1.json', 'utf8'));
  expect(labelsOf(players)[2]).toEqual({ name: 'Pip', avatar: 'bot-3', presence: 'bot' });
});

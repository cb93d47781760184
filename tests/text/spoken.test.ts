import { expect, test } from 'vitest';
import { firstSpoken } from '../../src/text/spoken';

test.each([
  [['de-AT', 'en'], 'de'],
  [['fr-CA'], 'fr'],
  [['FR'], 'fr'],
  [['gsw-CH', 'it', 'fr-CH', 'de'], 'fr'],
  [['en-GB', 'de'], 'en'],
  [['fry', 'del'], undefined],
  [[], undefined],
])('a browser that lists %j reads %s', (tags, code) => {
  expect(firstSpoken(tags, ['en', 'de', 'fr'])).toBe(code);
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAME_IDS } from '../../src/rules/games';
import { listFiles } from '../../tools/files';

test('no shared file but the lists of games and of their changes names a game, even in a comment or a style', () => {
  const names = new RegExp(
    [...GAME_IDS.map((id) => id.replace(/-\d+/, '').replace('-', '.?')), '스컬킹', '로보 '].join('|'),
    'i',
  );
  const naming = listFiles('src').filter((file) => names.test(readFileSync(`src/${file}`, 'utf8')));
  expect(naming).toContain('games/lobo-77/index.ts');
  expect(naming.filter((file) => !/^(games|rules)\/[^/]+\//.test(file))).toEqual([
    'games/index.ts',
    'rules/changes.ts',
  ]);
});

import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { calibrate, formatCalibration, tryBids } from '../../tools/arena/calibration';
import { parseFlags } from '../../tools/arena/flags';
import { playGame } from '../../tools/arena/play';
import { formatTable, summarize } from '../../tools/arena/report';
import { formatVoyage, sailVoyage } from '../../tools/arena/voyage';

const matchOf = (line) => parseFlags(line.split(' ')).match;

function reportOf(line) {
  const match = matchOf(line);
  return summarize(Array.from({ length: match.games }, (_, number) => playGame(match, number)));
}

function run(line) {
  return spawnSync(process.execPath, ['tools/run.mjs', 'tools/arena/main.ts', ...line.split(' ')], {
    encoding: 'utf8',
  });
}

test('prints one JSON object, and its progress on standard error', { timeout: 60_000 }, () => {
  const { status, stdout, stderr } = run(
    '--game skull-king --rules publisher --extras --seats normal,easy,easy --games 3 --seed 1 --json',
  );
  const { games, bots } = JSON.parse(stdout);
  expect([status, games, Object.keys(bots)]).toEqual([0, 3, ['normal', 'easy']]);
  expect(bots.normal.winShare + 2 * bots.easy.winShare).toBeCloseTo(1, 3);
  for (const name of ['meanScore', 'exactBids', 'msPerDecision']) expect(bots.normal[name]).toBeGreaterThan(0);
  expect(stderr).toContain('3 of 3 games');
});

test('a bad flag ends with its cause and no stack', { timeout: 60_000 }, () => {
  const { status, stdout, stderr } = run('--game chess');
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^arena: --game must be one of skull-king, lobo-77, not "chess"\.\nSee .*\n$/);
});

test.each([
  ['--seats easy,easy', /--game .* is missing/],
  ['--game lobo-77', /--seats is missing/],
  ['--game lobo-77 --seats easy,easy:bold', /a captain must be one of steady, .*not "bold"/],
  ['--game lobo-77 --seats easy,safe:shy', /a captain's level must be one of easy, normal, hard, not "safe"/],
  ['--game lobo-77 --seats easy', /2 to 8 bots, not 1/],
  ['--game skull-king --seats easy,safe', /a seat in skull-king .* not "safe"/],
  ['--game lobo-77 --seats easy,easy --rules mine', /--rules .* not "mine"/],
  ['--game lobo-77 --seats easy,easy --games 1.5', /--games .* not "1.5"/],
  ['--game lobo-77 --seats easy,easy --games 0', /--games .* not "0"/],
  ['--game lobo-77 --seats easy,easy --extras', /only for skull-king/],
  ['--game lobo-77 --seats hard,easy --calibration', /needs skull-king/],
  ['--game skull-king --seats normal,easy --calibration', /a hard seat/],
  ['--voyage --sea 12', /--sea must be one of 1, .*not "12"/],
  ['--voyage --game lobo-77', /from the seas/],
  ['--game lobo-77 --seats easy,easy --sea 1', /only for --voyage/],
  ['--game lobo-77 --seats easy,easy --fast', /--fast/],
  ['--game lobo-77 --seats easy,easy --option ghost=true', /not "ghost"/],
  ['--game skull-king --seats easy,easy --option topNumber=12', /topNumber must be \(13 \| 14\), not "12"/],
  ['--game skull-king --seats easy,easy,easy --option ghost=true', /ghostNeedsTwo/],
])('refuses %s', (line, message) => {
  expect(() => matchOf(line)).toThrow(message);
});

test('options change the preset', () => {
  const { options } = matchOf(
    '--game skull-king --seats easy,easy --extras --option topNumber=14 --option schedule=1-5',
  );
  expect(options).toMatchObject({ loot: true, kraken: true, whale: true, topNumber: 14, schedule: '1-5' });
});

test('a calibration plays out every bid with a chance, and judges only the tenths with enough cases', () => {
  const trials = tryBids(matchOf('--game skull-king --seats easy,hard --option schedule=single'), 0);
  expect(trials.map(({ isMade }) => isMade).sort()).toEqual([false, true]);
  const tried = (cases, chance, made) => Array.from({ length: cases }, (_, at) => ({ chance, isMade: at < made }));
  const calibration = calibrate([tried(400, 0.25, 116), tried(400, 0.55, 244), tried(399, 1, 0)]);
  expect(calibration.tenths.map(({ from, verdict }) => `${from} ${verdict}`)).toEqual([
    '0.2 within',
    '0.5 off',
    '0.9 too few',
  ]);
  expect(formatCalibration(calibration)).toMatch(/20-30% +400 +25\.0% +29\.0% ± 4\.4 +within/);
});

test('the voyage reports each level’s share of each star', async () => {
  const [report] = await sailVoyage(parseFlags('--voyage --sea 1 --games 2'.split(' ')).voyage);
  expect([report.id, Object.keys(report.stars)]).toEqual(['harbour', ['easy', 'normal', 'hard']]);
  expect(formatVoyage([report])).toMatch(/\n1 harbour( +(0|50|100)%){9}$/);
});

test('the seats rotate', () => {
  const match = matchOf('--game lobo-77 --seats normal,safe,easy');
  expect([0, 1, 2].map((number) => playGame(match, number)[0].contestant)).toEqual(['normal', 'safe', 'easy']);
});

test('the yardsticks are frozen', () => {
  const scores = (line) => Object.values(reportOf(line).bots).map(({ meanScore }) => meanScore);
  expect(
    scores('--game skull-king --rules publisher --extras --seats yardstick,yardstick,yardstick,yardstick --games 10'),
  ).toMatchInlineSnapshot(`
    [
      165,
    ]
  `);
  expect(scores('--game lobo-77 --seats yardstick,safe,safe,safe --games 20')).toMatchInlineSnapshot(`
    [
      1.65,
      0.2,
    ]
  `);
});

test('the table gives means with their 95% intervals', () => {
  const showing = (win, score) => [
    { contestant: 'easy', win, score, exactBids: null, decisions: 2, ms: 3, cpuMs: 1, habits: {} },
  ];
  const table = formatTable(summarize([showing(1, 10), showing(0, 20)]));
  expect(table.split('\n')[2].split(/ {2,}/)).toEqual(['easy', '50.0% ± 98.0', '15.0 ± 9.8', '-', '1.50 (CPU 0.50)']);
});

test('habits are reported only with a captain at the table', () => {
  const report = reportOf('--game lobo-77 --seats normal:hasty,normal --games 2');
  expect(report.bots['normal:hasty'].habits.reverses).toBeGreaterThan(2 * report.bots.normal.habits.reverses);
  expect(formatTable(report)).toMatch(/\nhabits +doubles /);
  expect(JSON.stringify(reportOf('--game lobo-77 --seats normal,normal --games 1'))).not.toContain('habits');
});

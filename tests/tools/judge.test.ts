import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { answerLine } from '../../tools/judge/answer';

const cases = ['rules', 'editions']
  .flatMap((name) => readFileSync(`tests/fixtures/${name}-cases.jsonl`, 'utf8').trim().split('\n'))
  .map((line) => JSON.parse(line));

const skullKing = (ask) => JSON.stringify({ game: 'skull-king', rules: 'house', ...ask });
const expansion = (ask) => skullKing({ rules: 'publisher', expansion: true, ...ask });
const lobo = (ask) => JSON.stringify({ game: 'lobo-77', rules: 'house', ...ask });

describe('the worked cases', () => {
  it.each(cases)('$ask.game, $ask.rules: $why', ({ ask, expect: answer }) => {
    expect(answerLine(JSON.stringify(ask))).toEqual(answer);
  });
});

describe('an ask', () => {
  it.each([
    [skullKing({ trick: [], hand: ['pirate', 'Y2', 'pirate'] }), { playable: ['pirate', 'Y2', 'pirate'] }],
    [skullKing({ trick: ['kraken', 'whale'] }), { winner: null, leads: 1, bonus: 0 }],
    [skullKing({ trick: ['loot', 'Y13'] }), { winner: 1, leads: 1, bonus: 10 }],
    [skullKing({ expansion: false, trick: ['Y2', 'Y3'] }), { winner: 1, leads: 1, bonus: 0 }],
    [expansion({ trick: Array(6).fill('pirate') }), { winner: 0, leads: 0, bonus: 0, lockerBonus: 0 }],
    [expansion({ trick: ['tigress:pirate', 'plank'] }), { winner: null, leads: 0, bonus: 0, lockerBonus: 0 }],
    [expansion({ cards: 3, bid: 1, won: 1, bonus: -5 }), { score: 15 }],
    [skullKing({ rules: 'schmidt', cards: 4, bid: 0, won: 1, bonus: 0 }), { score: -40 }],
    [lobo({ total: -20, card: '-10' }), { total: -30, lifeLost: false, roundOver: false }],
    [lobo({ total: 5, card: 'x2', call: 10 }), { total: 5, lifeLost: false, roundOver: false }],
    [lobo({ rules: 'publisher', total: 5, card: '2', call: 8 }), { total: 7, lifeLost: false, roundOver: false }],
  ])('%s is answered', (line, answer) => {
    expect(answerLine(line)).toEqual(answer);
  });

  it.each([
    ['{"game":', 'not JSON'],
    ['null', 'must be a JSON object, not null'],
    ['[1]', 'must be a JSON object, not a list'],
    ['{}', '"game" must be one of "skull-king", "lobo-77", but is missing'],
    [skullKing({ game: 'constructor' }), 'not "constructor"'],
    [skullKing({ rules: 'mine' }), '"rules" must be one of'],
    [skullKing({}), 'needs "trick"'],
    [skullKing({ trick: 'Y3' }), '"trick" must be a list of cards'],
    [skullKing({ trick: ['Y3'] }), '2 to 8 cards, not 1'],
    [skullKing({ trick: ['Y1', 'Y2', 'Y3', 'Y4', 'Y5', 'Y6', 'Y7', 'Y8', 'Y9'] }), '2 to 8 cards, not 9'],
    [skullKing({ trick: ['Y3', 'R5'] }), 'unknown card in "trick": "R5"'],
    [skullKing({ trick: ['Y3', 5] }), 'unknown card in "trick": 5'],
    [skullKing({ trick: ['Y3', 'Y14'] }), 'top number is 13'],
    [skullKing({ trick: ['Y3', 'Y3'] }), 'more copies of "Y3"'],
    [skullKing({ trick: Array(6).fill('pirate') }), 'more copies of "pirate"'],
    [skullKing({ trick: ['tigress:pirate'], hand: ['tigress'] }), 'more copies of "tigress"'],
    [skullKing({ trick: ['Y3', 'tigress'] }), 'must be declared'],
    [skullKing({ trick: [], hand: ['tigress:escape'] }), 'is written "tigress"'],
    [skullKing({ trick: [], hand: [] }), '"hand" must have 1'],
    [skullKing({ hand: ['Y3'] }), '"trick" must be a list of cards, but is missing'],
    [skullKing({ trick: ['Y3', 'Y4'], bid: 1 }), 'unknown field "bid"'],
    [skullKing({ cards: 0, bid: 0, won: 0, bonus: 0 }), '"cards" must be a whole number from 1 to 10'],
    [skullKing({ cards: 3, bid: 4, won: 0, bonus: 0 }), '"bid" must be a whole number from 0 to 3, not 4'],
    [skullKing({ cards: 3, bid: 1, won: 1.5, bonus: 0 }), '"won" must be'],
    [skullKing({ cards: 3, bid: 1, won: 1, bonus: -10 }), '"bonus" must be'],
    [skullKing({ trick: ['Y3', 'mate'] }), '"mate" needs "expansion": true'],
    [skullKing({ trick: ['Y3', 'Y0:14'] }), '"Y0:14" needs "expansion": true'],
    [skullKing({ expansion: true, trick: ['Y3', 'Y4'] }), 'needs top number 14, and "house" has 13'],
    [expansion({ rules: 'schmidt', trick: ['Y3', 'Y4'] }), 'needs top number 14, and "schmidt" has 13'],
    [expansion({ expansion: 'yes', trick: ['Y3', 'Y4'] }), '"expansion" must be true or false, not "yes"'],
    [expansion({ trick: ['Y3', 'G0'] }), 'must be declared: "G0:0" or "G0:14"'],
    [expansion({ trick: ['Y3', 'G0:7'] }), 'unknown card in "trick": "G0:7"'],
    [expansion({ trick: ['G0:0', 'G0:14'] }), 'more copies of "G0:14"'],
    [expansion({ trick: Array(7).fill('pirate') }), 'more copies of "pirate"'],
    [expansion({ trick: ['Y3', 'wild:G'] }), '"wild:G" at position 1 must be "wild:Y"'],
    [expansion({ trick: ['B3', 'wild:G'] }), 'must be "wild"'],
    [expansion({ trick: ['wild', 'G3'] }), 'must be "wild:G" or "wild:Y" or "wild:P"'],
    [expansion({ trick: [], hand: ['wild:G'] }), 'is written "wild"'],
    [expansion({ trick: ['pirate', 'Y3'], walks: 0 }), '"walks" needs a "plank"'],
    [expansion({ trick: ['pirate', 'mate', 'plank'], walks: 1 }), 'position of a Pirate, but 1 is "mate"'],
    [expansion({ trick: ['pirate', 'plank'], walks: 2 }), '"walks" must be a whole number from 0 to 1'],
    [lobo({ rules: 'schmidt', total: 7, card: '2' }), 'one of "house", "publisher", not "schmidt"'],
    [lobo({ expansion: true, total: 7, card: '2' }), 'unknown field "expansion"'],
    [lobo({ total: 77, card: '2' }), 'to 76, not 77'],
    [lobo({ total: '7', card: '2' }), 'not "7"'],
    [lobo({ total: 7, card: '1' }), '"card" must be one of'],
    [lobo({ total: 7, card: '2', call: null }), '"call" must be a whole number'],
    [lobo({ total: 7, card: '2', cal: 8 }), 'unknown field "cal"'],
  ])('%s is refused: %s', (line, cause) => {
    expect(answerLine(line)).toEqual({ error: expect.stringContaining(cause) });
  });
});

describe('the command', () => {
  it('answers every line through a byte-order mark, CRLF, blank lines and a bad ask', () => {
    const [first, ...others] = cases.map(({ ask }) => JSON.stringify(ask));
    const input = `\uFEFF${[first, '', 'nonsense', '  ', ...others].join('\r\n')}`;
    const { status, stdout } = spawnSync('npm run -s judge', { input, encoding: 'utf8', shell: true });
    const answers = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(answers).toEqual(cases.map((one) => one.expect).toSpliced(1, 0, { error: expect.any(String) }));
    expect(status).toBe(0);
  }, 60_000);
});

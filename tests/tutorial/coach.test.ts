import { expect, test } from 'vitest';
import type { CommonPreset, GameId } from '../../src/rules/game';
import { courses } from '../parts';
import { Learner, nameOf, type Reply, solve } from './learner';

const play = (card: string) => ({ type: 'play', card });
const call = (total: number) => ({ type: 'call', total });
const [NEXT, RETRY, DRAW] = [{ type: 'next' }, { type: 'retry' }, { type: 'draw' }];

function sit(game: GameId, id: string, replies: Reply[] = [], preset: CommonPreset = 'house') {
  const { tutor, lessons } = courses[game];
  const lesson = lessons.find((other) => other.id === id);
  if (!lesson) throw new Error(`No lesson ${id}`);
  return new Learner(tutor, preset, lesson, replies);
}

test('holding yellow 2, purple 13 is refused, and the coach says why and points at the yellow', () => {
  const learner = sit('skull-king', 'lead-suit', [NEXT]);
  expect(learner.offer.cards[1].refusal).toEqual({ reason: 'mustFollow', suit: 'yellow' });
  learner.coach.refused();
  expect(learner.said).toMatch(/you must follow/);
  expect(learner.coach.speech.value?.tap).toBe('hand:Y2');
});

test('the 7 on 48 really costs a life, and the retry gives it back', () => {
  const learner = sit('lobo-77', 'elevens', [play('7'), call(55), DRAW]);
  const before = learner.coach.practice.view;
  expect(before).toMatchObject({ total: 48, drawOwed: null, players: [{ lives: 3 }, {}, {}] });
  learner.reply(play('7'));
  learner.reply(call(55));
  expect(learner.said).toBe('48 + 7 = 55, a multiple of 11: that costs a life.');
  expect(learner.coach.practice.view).toMatchObject({ total: 55, players: [{ lives: 2 }, {}, {}] });
  learner.reply(RETRY);
  expect(learner.coach.practice.view).toEqual(before);
});

test('a wrong call takes back only the call', () => {
  const learner = sit('lobo-77', 'turn', [play('6'), call(18)]);
  expect(learner.said).toBe('13 + 6 is 19, and a wrong call costs a life.');
  learner.reply(RETRY);
  expect(learner.offer.prompt).toMatchObject({ kind: 'keypad', sum: '13 + 6' });
});

test('a draw that comes too late is lost, and then waited for', () => {
  const learner = sit('lobo-77', 'turn', [play('6'), call(19), DRAW, play('2'), call(27), null]);
  expect(learner.said).toMatch(/did not draw/);
  learner.reply(RETRY);
  learner.reply(null);
  expect(learner.offer.draw).not.toBeNull();
});

test('a lesson follows the preset, but for the options that it needs', () => {
  expect(sit('lobo-77', 'turn', [play('6')], 'publisher').offer.draw).not.toBeNull();
  expect(sit('lobo-77', 'slips', [], 'house').said).toMatch(/get the sum wrong/);
  expect(sit('lobo-77', 'slips', [play('0')], 'publisher').said).toMatch(/Staying on a multiple of 11/);
  expect(sit('skull-king', 'whale', [], 'publisher').coach.practice.view.options).toMatchObject({
    topNumber: 14,
    whale: true,
  });
});

test('assists, stray replies and illegal moves change nothing', () => {
  const learner = sit('lobo-77', 'turn');
  const { state } = learner.coach.practice;
  for (const stray of [{ type: 'assist', sums: true, draws: true }, NEXT, DRAW, play('76'), null]) learner.reply(stray);
  expect(learner.coach.practice.state).toBe(state);
  expect(learner.coach.ask?.type).toBe('move');
});

test('the table does not give away the answer to a question', () => {
  const learner = sit('skull-king', 'off-suit', [play('G13'), NEXT, play('G12')]);
  const givenAway = ({ presenter, coach: { practice: table } }: Learner) => ({
    suit: presenter.labels(table.view, nameOf).centre?.suit,
    winning: presenter.table(table.view).zones.some(({ cards }) => cards.some(({ winning }) => winning)),
    told: table.events.some(({ type }) => type === 'trickEnded'),
  });
  expect(givenAway(learner)).toEqual({ suit: undefined, winning: false, told: false });
  learner.reply({ type: 'answer', value: ['1'] });
  expect(givenAway(learner)).toEqual({ suit: 'purple', winning: true, told: true });
});

test.each([
  ['bid', /pays 20 a trick/, 20],
  ['zero', /20 here/, 20],
  ['bonus', /the bonus: 50/, 50],
  ['bonus', /lost: −10/, -10],
  ['loot', /20 more/, 40],
  ['even-stakes', /10 of 20/, 10],
  ['even-stakes', /you get 15/, 15],
])('%s: the points in %s are the rules’ own', (id, sentence, points) => {
  for (const preset of ['house', 'publisher'] as const) {
    const seat = (replies: Reply[]) => sit('skull-king', id, replies, preset);
    const path = solve(seat, ({ said }) => sentence.test(said));
    expect(seat(path ?? []).coach.practice.view.totals[0]).toBe(points);
  }
});

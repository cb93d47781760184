import { expect, test } from 'vitest';
import { decisionsOf } from '../../src/bots/review';
import { beatBefore, beatsOf } from '../../src/tables/timeline';
import { pastGame } from '../storage/history/past-games';

const options = { schedule: '1-5' };
const beatsIn = ({ record, replayed, seat }) => beatsOf(record, replayed, seat);
const eventsOf = ({ steps }) => steps.map(({ event }) => event?.type);

test.each([
  { seats: 8, options: { ...options, powers: true, kraken: true } },
  { seats: 8, options: { ...options, expansion: true, topNumber: 14, powers: true } },
  { seats: 2, seat: 1, options: { ...options, ghost: true, scoring: 'evenStakes', allOrNothing: true } },
  { game: 'lobo-77', seats: 3, seat: 2 },
])('a replay shows every event once, a card at a time, with every hand face up: %j', (setup) => {
  const game = pastGame(setup);
  const beats = beatsIn(game);
  const events = game.replayed.legs[0].flatMap(({ moments }) => moments.map(({ event }) => event.type));
  expect(beats.flatMap(eventsOf)).toEqual(events);
  for (const beat of beats) {
    const { view, moves } = beat.steps.at(-1);
    expect(eventsOf(beat).filter((type) => type === 'played').length).toBeLessThan(2);
    expect(beat.hands.map((hand) => hand.length)).toEqual(
      view.handSizes ?? view.players.map(({ handSize }) => handSize),
    );
    expect(beat.hands[game.seat]).toEqual(view.hand);
    expect(beat.hands.flat()).not.toContain(null);
    expect(moves).toEqual([]);
  }
});

test('a lost host’s leg shows the player’s own hand, and the others face down', () => {
  const beats = beatsIn(pastGame({ options, seat: 1, hostLostAt: 40 }));
  const known = ({ hands }) => hands.map((hand) => hand.every((face) => face !== null));
  expect(known(beats[0])).toEqual([false, true, false, false]);
  expect(known(beats.find(({ leg }) => leg === 1))).toEqual([true, true, true, true]);
});

test.each([0, 40])('a decision opens with its card still in the hand (host lost at %i)', (hostLostAt) => {
  const game = pastGame({ options, hostLostAt });
  const beats = beatsIn(game);
  const plays = decisionsOf(game.record, 0).filter(({ made }) => made.type === 'play');
  expect(plays).toHaveLength(15);
  for (const { at, view, made } of plays) {
    const before = beatBefore(beats, at);
    const next = beats.slice(before + 1).find((beat) => eventsOf(beat)[0] !== undefined);
    expect(beats[before].hands[0]).toEqual(view.hand);
    expect(next.steps.map(({ event }) => event)).toContainEqual({ type: 'played', seat: 0, card: made.card });
  }
});

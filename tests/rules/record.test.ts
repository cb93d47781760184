import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { games } from '../../src/rules/games';
import { parseRecord, RULES_VERSION, replay } from '../../src/rules/record';
import { stepsFor } from '../../src/rules/steps';

const fixture = (game) => JSON.parse(readFileSync(`tests/fixtures/record-v1-${game}.json`, 'utf8'));

function open(data) {
  const parsed = parseRecord(data);
  return parsed.ok ? replay(parsed.record) : parsed;
}

function faultAfter(game, damage) {
  const record = fixture(game);
  damage(record);
  return open(record).fault;
}

describe('a record of version 1', () => {
  it.each([
    ['skull-king', [-20, 90, -20]],
    ['lobo-77', [0, 3, 0]],
  ])('of %s replays to its standings', (game, scores) => {
    expect(games[game].result(open(fixture(game)).state).scores).toEqual(scores);
  });

  it('has no state for a leg that was only witnessed', () => {
    const record = fixture('lobo-77');
    expect(open(record).legs.map((leg) => leg.length)).toEqual([0, record.legs[1].moves.length + 1]);
    expect(open({ ...record, legs: [record.legs[0]] })).toEqual({ ok: true, state: null, legs: [[]] });
  });

  it('gives steps whose last alone offers moves, and none to a spectator', () => {
    const lastBid = open(fixture('skull-king')).legs[0][3];
    const steps = stepsFor(games['skull-king'], lastBid, lastBid.state.leader);
    expect(steps.map(({ event, view, moves }) => [event.type, view.phase, moves.length])).toEqual([
      ['bidPlaced', 'bidding', 0],
      ['bidsShown', 'playing', 1],
    ]);
    expect(stepsFor(games['skull-king'], lastBid, null).at(-1)).toMatchObject({ view: { hand: [] }, moves: [] });
  });
});

describe('a bad record is named as', () => {
  it.each([[null], ['text'], [[]], [{ name: 'package', version: '1.0.0' }]])('no record: %j', (data) => {
    expect(open(data).fault).toEqual({ reason: 'notARecord' });
  });

  it('newer, whatever its shape', () => {
    const version = RULES_VERSION + 1;
    expect(open({ version, game: 'chess' }).fault).toEqual({ reason: 'newerVersion', version });
  });

  it.each([
    ['skull-king', 'game', (record) => Object.assign(record, { game: 'chess' })],
    ['skull-king', 'seats', (record) => Object.assign(record, { seats: 9 })],
    ['skull-king', 'legs', (record) => record.legs.pop()],
    ['skull-king', 'options.topNumber', (record) => Object.assign(record.options, { topNumber: 15 })],
    ['skull-king', 'legs.0.seed', (record) => Object.assign(record.legs[0], { seed: '42' })],
    ['skull-king', 'legs.0.moves.3.move.card', (record) => Object.assign(record.legs[0].moves[3].move, { card: 'Z' })],
    ['lobo-77', 'legs.1.state', (record) => record.legs[1].state.deck.pop()],
  ])('malformed, in %s at %s', (game, path, damage) => {
    expect(faultAfter(game, damage)).toEqual({ reason: 'malformed', path });
  });

  it('having options that conflict', () => {
    expect(faultAfter('skull-king', (record) => Object.assign(record.options, { allOrNothing: true }))).toEqual({
      reason: 'conflictingOptions',
      conflict: { reason: 'allOrNothingNeedsEvenStakes' },
    });
  });

  it('starting a leg from another game', () => {
    expect(faultAfter('lobo-77', (record) => Object.assign(record, { seats: 4 }))).toEqual({
      reason: 'badStart',
      leg: 1,
    });
  });

  it('starting a leg where nobody can move', () => {
    const stall = (record) => Object.assign(record.legs[1].state, { waiting: [], drawOwed: null });
    expect(faultAfter('lobo-77', stall)).toEqual({ reason: 'badStart', leg: 1 });
  });

  it('holding an illegal move, and which', () => {
    const { seat } = fixture('skull-king').legs[0].moves[1];
    expect(faultAfter('skull-king', (record) => Object.assign(record.legs[0].moves[1].move, { tricks: 2 }))).toEqual({
      reason: 'illegalMove',
      leg: 0,
      move: 1,
      seat,
      refusal: { reason: 'outOfRange' },
    });
  });
});

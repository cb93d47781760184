// The course of a round with the expansion. Who wins each trick is in tests/fixtures/editions-cases.jsonl.
import { describe, expect, it } from 'vitest';
import { seatsUpTo, without } from '../../../src/rules/lists';
import { deriveSeed } from '../../../src/rules/random';
import { deckOf } from '../../../src/rules/skull-king/deck';
import { presets } from '../../../src/rules/skull-king/options';
import { expanded, forcing } from './table';

const hands = (...each) => each.map((hand) => hand.split(' '));
const faces = (table, seat) => table.moves(seat).map(({ card }) => card);
const pointsOf = (table) => table.state.sheet[0].map(({ points }) => points);

it('adds 19 cards, of which two players leave out the Wild 15, the Plank and the 0/14s', () => {
  const deck = (expansion, seats) => deckOf({ ...presets.publisher, expansion }, seats);
  expect(without(deck(true, 3), deck(false, 3))).toHaveLength(19);
  expect(without(deck(true, 3), deck(true, 2))).toEqual(['G0', 'Y0', 'P0', 'B0', 'wild', 'plank']);
});

describe('a declaration', () => {
  it.each([
    ['escape', ['wild:G', 'wild:Y', 'wild:P']],
    ['king', ['wild:G', 'wild:Y', 'wild:P']],
    ['Y3', ['wild:Y']],
    ['B3', ['wild']],
  ])('of the Wild 15 after %s is one of %j', (led, expected) => {
    expect(faces(expanded({ hands: hands(led, 'wild', 'G1') }).play(led), 1)).toEqual(expected);
  });

  it('sets the suit to follow, and cannot name another than the one led', () => {
    const table = expanded({ hands: hands('wild G1', 'P0 Y2', 'G2 G3') });
    expect(table.check(0, { type: 'play', card: 'wild' })).toEqual({ reason: 'outOfRange' });
    expect(faces(table.play('wild:P'), 1)).toEqual(['P0:0', 'P0:14']);
    const following = expanded({ hands: hands('Y1', 'wild', 'G2') }).play('Y1');
    expect(following.check(1, { type: 'play', card: 'wild:G' })).toEqual({ reason: 'outOfRange' });
  });
});

describe('the Plank', () => {
  it('asks its player, after the last card, and the one who walks gives no power', () => {
    const position = { options: { powers: true }, hands: hands('seer G1', 'plank G2', 'gambler G3') };
    const table = expanded(position).play('seer', 'plank', 'gambler');
    expect(table.moves(1)).toEqual([0, 2].map((place) => ({ type: 'walk', place })));
    expect(table.check(1, { type: 'walk', place: 1 })).toEqual({ reason: 'outOfRange' });
    expect(table.check(0, { type: 'walk', place: 2 })).toEqual({ reason: 'notYourTurn' });
    table.move(1, { type: 'walk', place: 0 });
    expect(table.told('powerGained')).toEqual([{ type: 'powerGained', seat: 2, pirate: 'gambler' }]);
  });

  it.each([
    ['tigress:pirate', [0, 0, 1]],
    ['mate', [1, 0, 0]],
  ])('asks nothing beside %s alone', (led, won) => {
    const table = expanded({ hands: hands(`${led.split(':')[0]} G1`, 'plank G2', 'Y2 G3') }).play(led, 'plank', 'Y2');
    expect(table.state).toMatchObject({ phase: 'playing', won });
  });
});

describe('the Volley', () => {
  const fired = (options = {}) =>
    expanded({ options, hands: hands('Y3 G1 G4', 'volley Y9 B1', 'Y5 G2 G5') }).play('Y3', 'volley', 'Y5');

  it('adds a card after all the others, which must follow, and leaves none for the last trick', () => {
    const table = fired();
    expect(faces(table, 1)).toEqual(['Y9']);
    table.play('Y9', 'B1', 'G2', 'G1');
    expect(table.told('leadPassed')).toEqual([{ type: 'leadPassed', seat: 1, leader: 2 }]);
    expect(table.play('G5', 'G4').state).toMatchObject({ phase: 'scored', won: [0, 2, 1] });
  });

  it('does nothing in the last trick', () => {
    const table = expanded({ hands: hands('volley', 'escape', 'locker') }).play('volley', 'escape', 'locker');
    expect(table.state).toMatchObject({ phase: 'scored', won: [0, 1, 0] });
  });

  it('comes before the Plank, which can take its card', () => {
    const table = expanded({ hands: hands('volley seer', 'plank G2', 'Y2 G3') }).play('volley', 'plank', 'Y2', 'seer');
    expect(table.told('walked')).toMatchObject([{ place: 3, victim: { seat: 0, card: 'seer' } }]);
  });

  it('of the ghost turns up a second card', () => {
    const table = expanded({ options: { ghost: true }, hands: hands('Y3 G1', 'Y5 G2', 'volley B1') }).play('Y3', 'Y5');
    expect(table.state.tricks[0]).toMatchObject({ cards: { length: 4 }, outcome: { winner: 2 } });
    expect(table.play('G1', 'G2').state.won).toEqual([0, 1, 1]);
  });

  it.each([
    ['navigator', 'chooseLeader'],
    ['enforcer', 'force'],
  ])('leaves a seat that the %s cannot choose', (pirate, type) => {
    const table = expanded({ options: { powers: true }, hands: hands(`${pirate} G1`, 'volley Y9', 'Y5 G2') });
    table.play(pirate, 'volley', 'Y5', 'Y9');
    expect(table.moves(0)).toEqual([0, 2].map((seat) => ({ type, seat })));
    expect(table.check(0, { type, seat: 1 })).toEqual({ reason: 'holdsNoCard' });
  });
});

describe('the First Mate', () => {
  it('uses the powers of the Pirates that he beat, in playing order', () => {
    const table = expanded({ options: { powers: true }, hands: hands('gambler G1', 'mate G2', 'navigator G3') });
    table.play('gambler', 'mate', 'navigator').move(1, { type: 'stake', points: 20 });
    table.move(1, { type: 'chooseLeader', seat: 2 });
    expect(table.state).toMatchObject({ phase: 'playing', stakes: [0, 20, 0], waiting: [2] });
  });

  it('has only the Quartermaster’s after the last trick', () => {
    const table = expanded({ options: { powers: true }, hands: hands('gambler', 'mate', 'quartermaster') });
    table.play('gambler', 'mate', 'quartermaster').move(1, { type: 'shiftBid', by: 1 });
    expect(pointsOf(table)).toEqual([10, 20, 10]);
  });
});

describe('the Enforcer', () => {
  it('draws any card of the hand, and shows it to its holder alone', () => {
    const drawn = seatsUpTo(30).map((number) => forcing(1, { seed: deriveSeed(number) }).view(1).forcedCard);
    expect(new Set(drawn)).toEqual(new Set(['G2', 'Y7', 'king']));
    const table = forcing(1);
    expect([0, 2, null].map((seat) => table.view(seat).forcedCard)).toEqual([null, null, null]);
    expect(table.told('forced')).toEqual([{ type: 'forced', seat: 0, target: 1 }]);
  });

  it('has that card played whatever the suit, and only in the next trick', () => {
    const table = expanded({ hands: hands('G1 G4 G5', 'G2 Y7 Y8', 'G3 G6 G9'), forced: { seat: 1, card: 'Y7' } });
    expect(table.play('G1').check(1, { type: 'play', card: 'G2' })).toEqual({ reason: 'mustPlayForced' });
    expect(faces(table.play('Y7', 'G3', 'G6', 'G4'), 1)).toEqual(['G2']);
  });

  it('leaves the second card of a forced Volley free', () => {
    const table = expanded({ hands: hands('king G4', 'volley Y7', 'G3 G6'), forced: { seat: 1, card: 'volley' } });
    expect(faces(table.play('king', 'volley', 'G3'), 1)).toEqual(['Y7']);
  });

  it('may pick her own player, but never the ghost', () => {
    const table = expanded({ options: { powers: true, ghost: true }, hands: hands('enforcer G1', 'Y1 G2', 'Y2 G3') });
    expect(table.play('enforcer', 'Y1').moves(0)).toEqual([0, 1].map((seat) => ({ type: 'force', seat })));
    expect(table.check(0, { type: 'force', seat: 2 })).toEqual({ reason: 'outOfRange' });
  });

  it('keeps her card from the Smuggler’s discards', () => {
    const position = { options: { powers: true }, hands: hands('enforcer G1', 'mate G2', 'smuggler G3') };
    const table = expanded({ ...position, undealt: ['B1', 'B2'] }).play('enforcer', 'mate', 'smuggler');
    table.move(1, { type: 'force', seat: 1 });
    expect(table.moves(1)).toEqual([{ type: 'discard', cards: ['B1', 'B2'] }]);
    expect(table.check(1, { type: 'discard', cards: ['G2', 'B1'] })).toEqual({ reason: 'mustKeepForced' });
  });
});

describe('a new bonus', () => {
  it.each([
    [0, 10 + 20],
    [1, -10],
  ])('of the Locker goes to its own player, who with a bid of %i scores %i', (bid, points) => {
    const table = expanded({ hands: hands('stingray', 'locker', 'G2'), bids: [0, bid, 1] });
    expect(pointsOf(table.play('stingray', 'locker', 'G2'))).toEqual([10, points, 20]);
  });

  it.each([
    [1, 10 + 10 + 30 + 5],
    [0, (10 + 10) / 2],
  ])('needs an exact bid under even stakes: a bid of %i scores %i', (bid, points) => {
    const position = { options: { scoring: 'evenStakes' }, hands: hands('king', 'mate', 'G14', 'Y8x') };
    const table = expanded({ ...position, bids: [bid, 0, 0, 0] }).play('king', 'mate', 'G14', 'Y8x');
    expect(pointsOf(table)[0]).toBe(points);
  });
});

it('has the same player lead again when no card can win', () => {
  const table = expanded({ hands: hands('plank G1', 'locker G2', 'stingray G3'), leader: 1 });
  expect(table.play('locker', 'stingray', 'plank').state).toMatchObject({ won: [0, 0, 0], waiting: [1] });
});

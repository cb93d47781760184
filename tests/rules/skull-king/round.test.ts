import { describe, expect, it } from 'vitest';
import { seatsUpTo } from '../../../src/rules/lists';
import { deriveSeed } from '../../../src/rules/random';
import { skullKing } from '../../../src/rules/skull-king';
import { cardsDealt, deckOf, scheduledRounds } from '../../../src/rules/skull-king/deck';
import { presets } from '../../../src/rules/skull-king/options';
import { at } from './table';

const { house, publisher } = presets;
const extras = { loot: true, kraken: true, whale: true };

describe('the deal', () => {
  it('has 66 or 70 cards, and four more with the extras', () => {
    const sets = [house, { ...house, ...extras }, publisher, { ...publisher, ...extras }];
    expect(sets.map((options) => deckOf(options, 4).length)).toEqual([66, 70, 70, 74]);
  });

  it.each([
    [6, house, 10],
    [7, house, 9],
    [7, publisher, 10],
    [8, house, 8],
    [8, { ...publisher, ...extras }, 8],
  ])('gives %i seats as much of round 10 as the deck allows', (seats, options, cards) => {
    expect(cardsDealt(options, seats, 10)).toBe(cards);
  });

  it.each([
    ['1-5', [1, 2, 3, 4, 5]],
    ['even', [2, 4, 6, 8, 10]],
    ['6-10', [6, 7, 8, 9, 10]],
    ['fives', [5, 5, 5, 5, 5]],
    ['falling', [9, 7, 5, 3, 1]],
    ['single', [1]],
  ])('follows the schedule %s', (schedule, sizes) => {
    const options = { ...house, schedule };
    expect(seatsUpTo(scheduledRounds(options)).map((index) => cardsDealt(options, 4, index + 1))).toEqual(sizes);
  });

  it('gives eight players on tens eight cards, and pays their zero bids for ten', () => {
    const options = { ...house, schedule: 'tens' };
    const { handSizes, undealtCount } = skullKing.view(skullKing.setup(options, 8, deriveSeed(1)), 0);
    expect([handSizes, undealtCount]).toEqual([Array(8).fill(8), 2]);
    const cards = ['Y9', 'Y2', 'Y3', 'Y4', 'Y5', 'Y6', 'Y7', 'Y8'];
    const table = at({ options, hands: cards.map((card) => [card]), won: [7, 0, 0, 0, 0, 0, 0, 0] }).play(...cards);
    expect(table.state.totals.slice(0, 2)).toEqual([-80, 100]);
  });

  it('draws the first opener at random', () => {
    const openers = seatsUpTo(40).map((index) => skullKing.setup(house, 4, deriveSeed(index)).leader);
    expect(new Set(openers).size).toBe(4);
  });
});

describe('bidding', () => {
  const open = { hands: [2, 2, 2], bids: undefined };

  it('takes secret bids in any order, whatever their sum, and shows them together', () => {
    const table = at(open).move(2, { type: 'bid', tricks: 2 }).move(0, { type: 'bid', tricks: 2 });
    expect(table.view(2).bids).toEqual([null, null, 2]);
    expect(table.view(null)).toMatchObject({ bids: [null, null, null], waiting: [1] });
    table.move(1, { type: 'bid', tricks: 0 });
    expect(table.events.slice(2)).toEqual([
      { type: 'bidPlaced', seat: 1 },
      { type: 'bidsShown', bids: [2, 0, 2] },
    ]);
    expect(table.view(null)).toMatchObject({ phase: 'playing', bids: [2, 0, 2], waiting: [0] });
  });

  it('refuses too high a bid, a second bid and an early card', () => {
    const table = at(open).move(0, { type: 'bid', tricks: 1 });
    expect(table.check(1, { type: 'bid', tricks: 3 })).toEqual({ reason: 'outOfRange' });
    expect(table.check(0, { type: 'bid', tricks: 0 })).toEqual({ reason: 'notYourTurn' });
    expect(table.check(0, { type: 'play', card: 'Y1' })).toEqual({ reason: 'notNow' });
  });

  it('asks for all-or-nothing after the bids show, in secret', () => {
    const table = at({
      options: { scoring: 'evenStakes', allOrNothing: true },
      hands: [['Y9'], ['Y2']],
      bids: [1, null],
    });
    table.move(1, { type: 'bid', tricks: 1 }).move(0, { type: 'risk', allOrNothing: true });
    expect(table.view(1)).toMatchObject({ bids: [1, 1], allOrNothing: [null, null] });
    expect(table.view(0).allOrNothing).toEqual([true, null]);
    table.move(1, { type: 'risk', allOrNothing: false }).play('Y9', 'Y2');
    expect(table.told('risksShown')).toEqual([{ type: 'risksShown', allOrNothing: [true, false] }]);
    expect(table.state.totals).toEqual([15, 5]);
  });
});

describe('playing', () => {
  const position = {
    hands: [
      ['G1', 'G2', 'G3'],
      ['Y2', 'P13', 'tigress'],
      ['G4', 'G5'],
    ],
    leader: 2,
    trick: ['Y3'],
  };

  it('says why a card is refused, and offers the Tigress both ways', () => {
    const table = at(position).play('G1');
    expect(table.check(1, { type: 'play', card: 'P13' })).toEqual({ reason: 'mustFollow', suit: 'yellow' });
    expect(table.check(1, { type: 'play', card: 'Y9' })).toEqual({ reason: 'notInHand' });
    expect(table.check(0, { type: 'play', card: 'G2' })).toEqual({ reason: 'notYourTurn' });
    expect(table.moves(1).map((move) => move.card)).toEqual(['Y2', 'tigress:pirate', 'tigress:escape']);
  });

  it('shows the full trick, then counts it and lets its winner lead', () => {
    const seen = [];
    skullKing.play(at(position).play('G1').state, 1, { type: 'play', card: 'tigress:pirate' }, (event, state) =>
      seen.push([event.type, state.trick.length, state.won[1], state.waiting]),
    );
    expect(seen).toEqual([
      ['played', 3, 0, []],
      ['trickEnded', 3, 0, []],
      ['swept', 0, 1, [1]],
    ]);
  });
});

describe('the end of a round', () => {
  const lastTrick = (position) => at({ hands: [['Y1'], ['Y2'], ['Y9']], ...position }).play('Y1', 'Y2', 'Y9');

  it.each([
    ['lastTrick', 2],
    ['rotates', 1],
  ])('deals once all are ready, and under %s seat %i opens', (firstLead, leader) => {
    const table = lastTrick({ options: { firstLead } }).move(1, { type: 'ready' });
    expect(table.view(0)).toMatchObject({ phase: 'scored', waiting: [0, 2] });
    expect(table.ready().view(0)).toMatchObject({ phase: 'bidding', round: 2, handSizes: [2, 2, 2], leader });
  });

  it('ends the game after the last, sharing a tie', () => {
    const table = lastTrick({ options: { schedule: 'single' } });
    expect(table.types().slice(-2)).toEqual(['scored', 'ended']);
    expect(table.result()).toEqual({ places: [1, 1, 3], scores: [10, 10, -10], history: [[10, 10, -10]] });
  });

  it('breaks a tie for first, and no other, with more rounds of the last size for everyone', () => {
    const options = { schedule: '1-5', tie: 'extraRound' };
    expect(lastTrick({ options, round: 5 }).ready().view(0)).toMatchObject({ round: 6, handSizes: [5, 5, 5] });
    expect(lastTrick({ options, round: 6 }).ready().state.round).toBe(7);
    expect(lastTrick({ options, round: 6, totals: [0, 0, 99] }).result().places).toEqual([2, 2, 1]);
  });
});

describe('options that cannot go together', () => {
  it.each([
    [{ ghost: true }, 3, 'ghostNeedsTwo'],
    [{ ghost: true, loot: true }, 2, 'ghostWithoutLoot'],
    [{ allOrNothing: true }, 4, 'allOrNothingNeedsEvenStakes'],
  ])('%j at %i seats: %s', (options, seats, reason) => {
    expect(skullKing.conflicts({ ...house, ...options }, seats)).toEqual([{ reason }]);
  });
});

describe('a staged position', () => {
  it('is refused when impossible', () => {
    expect(() => at({ hands: [['king'], ['king']] })).toThrow('more copies of king');
    expect(() => at({ hands: [2, 3] })).toThrow('differ in size');
  });
});

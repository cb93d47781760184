import { describe, expect, it } from 'vitest';
import { at } from './table';

/** Seat 0 wins the first of two tricks with this card. */
function winWith(card, position = {}) {
  const hands = [
    [card.replace(':pirate', ''), 'G1'],
    ['Y1', 'G2'],
    ['Y2', 'G3'],
  ];
  return at({ hands, ...position, options: { powers: true, ...position.options } }).play(card, 'Y1', 'Y2');
}

/** The same at a table that leaves this many cards undealt. */
function winAtFullTable(pirate, undealt) {
  const options = { powers: true, topNumber: 14, kraken: undealt === 1 };
  const others = ['Y1', 'Y2', 'Y3', 'Y4', 'Y5', 'Y6'];
  return at({ options, hands: Array(7).fill(9), trick: [pirate, ...others] });
}

describe('a power', () => {
  it('is used at once by who wins with the Pirate', () => {
    const table = winWith('gambler');
    expect(table.events.at(-1)).toEqual({ type: 'powerGained', seat: 0, pirate: 'gambler' });
    expect(table.check(0, { type: 'play', card: 'G1' })).toEqual({ reason: 'notNow' });
    expect(table.check(0, { type: 'doneLooking' })).toEqual({ reason: 'notNow' });
    expect(table.check(1, { type: 'stake', points: 0 })).toEqual({ reason: 'notYourTurn' });
  });

  it('is not given by the Tigress, or without the option', () => {
    expect(winWith('tigress:pirate').state.phase).toBe('playing');
    expect(winWith('gambler', { options: { powers: false } }).state.phase).toBe('playing');
  });

  it.each(['kraken', 'whale', 'king'])('is not given by a Pirate under the %s', (card) => {
    const table = at({
      options: { powers: true, kraken: true, whale: true },
      hands: [1, 1, 1],
      trick: ['seer', card, 'Y2'],
    });
    expect(table.state.phase).toBe('playing');
  });

  it.each(['navigator', 'smuggler', 'gambler', 'seer'])('of the %s lapses on the last trick', (pirate) => {
    expect(
      winWith(pirate, { hands: [[pirate], ['Y1'], ['Y2']] })
        .types()
        .slice(-2),
    ).toEqual(['swept', 'scored']);
  });
});

describe('the Navigator', () => {
  it('names any seat to lead', () => {
    const table = winWith('navigator');
    expect(table.moves(0).map((move) => move.seat)).toEqual([0, 1, 2]);
    expect(table.check(0, { type: 'chooseLeader', seat: 3 })).toEqual({ reason: 'outOfRange' });
    expect(table.move(0, { type: 'chooseLeader', seat: 2 }).state.waiting).toEqual([2]);
  });
});

describe('the Smuggler', () => {
  it('takes two cards and discards any two, in any order, unseen', () => {
    const table = winWith('smuggler', { undealt: ['king', 'B5'] });
    expect(table.view(0).hand).toEqual(['G1', 'B5', 'king']);
    expect(table.moves(0)).toHaveLength(3);
    expect(table.check(0, { type: 'discard', cards: ['G1'] })).toEqual({ reason: 'outOfRange' });
    expect(table.check(0, { type: 'discard', cards: ['G1', 'G1'] })).toEqual({ reason: 'notInHand' });
    table.move(0, { type: 'discard', cards: ['B5', 'G1'] });
    expect(table.view(0)).toMatchObject({ hand: ['king'], discarded: ['G1', 'B5'], waiting: [0] });
    expect(JSON.stringify([table.view(1), table.events])).not.toMatch(/"(G1|B5|king)"/);
  });

  it('takes one when one remains', () => {
    const table = winAtFullTable('smuggler', 1);
    expect(table.view(0)).toMatchObject({ undealtCount: 0, power: { discards: 1 } });
    expect(table.move(0, table.moves(0)[0]).view(0).hand).toHaveLength(9);
  });

  it.each(['smuggler', 'seer'])('asks nothing when none remains (%s)', (pirate) => {
    expect(winAtFullTable(pirate, 0).view(0)).toMatchObject({ undealtCount: 0, phase: 'playing', waiting: [0] });
  });
});

describe('the Gambler', () => {
  it.each([
    [1, 40],
    [2, -30],
  ])('who stakes 20 on a bid of %i and wins one trick scores %i', (bid, total) => {
    const table = winWith('gambler', { bids: [bid, 0, 0] }).move(0, { type: 'stake', points: 20 });
    expect(table.play('G1', 'G2', 'G3').state.totals[0]).toBe(total);
  });
});

describe('the Seer', () => {
  it('alone sees the undealt cards, without their order', () => {
    const table = winWith('seer', { undealt: ['king'] }).move(0, { type: 'doneLooking' });
    expect(table.view(0).seen.toSorted()).toEqual(table.state.undealt.toSorted());
    expect(table.view(0).seen.at(-1)).toBe('king');
    expect([table.view(1).seen, table.view(null).seen]).toEqual([null, null]);
  });

  it('does not see what the Smuggler put away', () => {
    const table = at({
      options: { powers: true },
      hands: [
        ['smuggler', 'G1', 'G2'],
        ['Y1', 'seer', 'Y2'],
      ],
      undealt: ['B1', 'B2'],
    });
    table
      .play('smuggler', 'Y1')
      .move(0, { type: 'discard', cards: ['G1', 'B1'] })
      .play('G2', 'seer');
    expect(table.view(1).seen).toHaveLength(58);
    expect(JSON.stringify(table.view(1))).not.toMatch(/"(G1|B1|B2)"/);
  });
});

describe('the Quartermaster', () => {
  it.each([
    [0, [0, 1], -1],
    [2, [-1, 0], 1],
  ])('at a bid of %i of 2 may shift by %j, and not by %i', (bid, shifts, barred) => {
    const table = winWith('quartermaster', { bids: [bid, 0, 0] });
    expect(table.moves(0).map((move) => move.by)).toEqual(shifts);
    expect(table.check(0, { type: 'shiftBid', by: barred })).toEqual({ reason: 'outOfRange' });
  });

  it('works after the last trick, and the final bid is scored', () => {
    const table = winWith('quartermaster', { hands: [['quartermaster'], ['Y1'], ['Y2']] });
    table.move(0, { type: 'shiftBid', by: 1 });
    expect(table.state.sheet[0][0]).toMatchObject({ bid: 1, bidShift: 1, points: 20 });
  });
});

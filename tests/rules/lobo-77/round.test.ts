import { describe, expect, it } from 'vitest';
import { seatsUpTo } from '../../../src/rules/lists';
import { lobo77 } from '../../../src/rules/lobo-77';
import { createRng, deriveSeed } from '../../../src/rules/random';
import { DRAW, quietlyAt } from './table';

describe('a round', () => {
  it('starts a game with five cards, three tokens and a random opener', () => {
    const views = seatsUpTo(40).map((index) =>
      lobo77.view(lobo77.setup(lobo77.presets.house, 4, deriveSeed(index)), 0),
    );
    expect(views[0]).toMatchObject({
      total: 0,
      direction: 1,
      deckCount: 36,
      players: Array(4).fill({ lives: 4, handSize: 5 }),
    });
    expect(new Set(views.map((view) => view.turn)).size).toBe(4);
  });

  it('ends at 77; the survivors get ready, and the next of them clockwise opens', () => {
    const table = quietlyAt({ hands: [['7'], [], 5, 5], lives: [4, 0, 4, 4], total: 70, direction: -1 }).play('7');
    expect(table.view(0)).toMatchObject({ waiting: [0, 2, 3], history: [[3, 0, 4, 4]], drawOwed: null });
    expect(table.ready().view(1)).toMatchObject({ round: 2, turn: 2, total: 0, direction: 1, hand: [], deckCount: 41 });
  });
});

describe('losing lives', () => {
  it('lets a player with no token swim on', () => {
    const table = quietlyAt({ hands: [['11', '2'], 5], lives: [2, 4] }).play('11');
    expect(lobo77.isOut(table.state, 0)).toBe(false);
    expect(table.moves(0)).toEqual([DRAW]);
  });

  it('puts a swimmer out at once, cancelling what was owed, and the round goes on', () => {
    const table = quietlyAt({ hands: [['11', '2'], ['3'], ['4']], lives: [1, 4, 4], owed: 2 }).play('11');
    expect(lobo77.isOut(table.state, 0)).toBe(true);
    expect(table.view(0)).toMatchObject({
      phase: 'playing',
      hand: [],
      pile: ['11'],
      total: 11,
      turn: 1,
      owed: 1,
      drawOwed: null,
    });
    expect(table.play('3', '4').state.turn).toBe(1);
  });

  it.each([
    ['x2', { turn: 1, owed: 2 }],
    ['reverse', { turn: 2, owed: 1 }],
  ])('still lets the %s of a player who went out act', (card, next) => {
    const table = quietlyAt({ hands: [[card], 5, 5], lives: [1, 4, 4], total: 55, options: { standingCosts: true } });
    expect(table.play(card).state).toMatchObject({ out: [0], ...next });
  });
});

describe('the game', () => {
  const swimmers = (ending, lives) => quietlyAt({ hands: [['11'], ['22'], ['33'], ['2']], lives, options: { ending } });

  it('ends with one survivor, in mid-round too, ranking the others by how long they lasted', () => {
    const table = swimmers('lastSurvivor', [1, 1, 1, 2]).play('11', '22', '33');
    expect(table.types().slice(-3)).toEqual(['lifeLost', 'roundEnded', 'ended']);
    expect(table.result()).toEqual({ places: [4, 3, 2, 1], scores: [0, 0, 0, 2], history: [[0, 0, 0, 2]] });
  });

  it('can end at the first elimination, with ties shared', () => {
    expect(swimmers('firstOut', [1, 3, 2, 3]).play('11').result().places).toEqual([4, 1, 3, 1]);
  });

  it('can end at the second, or sooner with one survivor', () => {
    const table = swimmers('secondOut', [1, 1, 2, 3]).play('11');
    expect(table.result()).toBeNull();
    expect(table.play('22').result().places).toEqual([4, 3, 2, 1]);
    expect(
      quietlyAt({ hands: [['11'], 5], lives: [1, 1], options: { ending: 'secondOut' } })
        .play('11')
        .result().places,
    ).toEqual([2, 1]);
  });
});

describe('a game rebuilt from an older view', () => {
  it('takes out the cards played since, and samples the one that never arrived', () => {
    const table = quietlyAt({
      hands: [
        ['2', '3', '4'],
        ['5', '6'],
      ],
    });
    const old = table.view(0);
    const views = [table.play('3').move(0, DRAW).view(1), old];
    const hands = seatsUpTo(30).map((index) => lobo77.sample(views, createRng(deriveSeed(index))).hands[0]);
    for (const hand of hands) expect([hand.length, hand]).toEqual([3, expect.arrayContaining(['2', '4'])]);
    expect(new Set(hands.map(String)).size).toBeGreaterThan(5);
  });
});

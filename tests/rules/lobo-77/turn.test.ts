import { describe, expect, it } from 'vitest';
import { lobo77 } from '../../../src/rules/lobo-77';
import { at, call, DRAW, quietlyAt } from './table';

describe('a turn', () => {
  const start = { hands: [['6', '9'], ['2', '3'], 5], total: 10, deck: ['76'] };

  it('is play, call, then draw, with the total hidden until the call', () => {
    const table = at(start).play('6');
    expect(table.view(1)).toMatchObject({ phase: 'calling', total: 10, pile: ['6'] });
    expect(table.moves(0)).toEqual([call(16)]);
    expect(table.check(0, DRAW)).toEqual({ reason: 'callFirst' });
    expect(table.check(0, { type: 'play', card: '9' })).toEqual({ reason: 'callFirst' });
    expect(table.check(1, { type: 'play', card: '2' })).toEqual({ reason: 'notYourTurn' });
    table.move(0, call(16)).move(0, DRAW);
    expect(table.types()).toEqual(['played', 'counted', 'turnPassed', 'drew']);
    expect(table.view(0)).toMatchObject({ total: 16, hand: ['9', '76'], turn: 1 });
    expect(table.check(0, DRAW)).toEqual({ reason: 'nothingToDraw' });
  });

  it('goes on from the true total after a wrong call', () => {
    const table = at(start).play('6').move(0, call(17));
    expect(table.told('lifeLost')).toEqual([{ type: 'lifeLost', seat: 0, why: 'wrongCall', total: 16, lives: 3 }]);
    expect(table.state).toMatchObject({ total: 16, turn: 1 });
  });

  it('counts a call that runs out of time as wrong', () => {
    const table = at(start);
    expect(lobo77.pace.lapse(table.state, 0)).toBeNull();
    expect(table.play('6').move(0, lobo77.pace.lapse(table.state, 0)).state.lives[0]).toBe(3);
  });

  it('costs one life for a card that is wrong twice over', () => {
    expect(
      at({ ...start, total: 5 })
        .play('6')
        .move(0, call(12)).state.lives[0],
    ).toBe(3);
  });

  it('needs no call under publisher rules', () => {
    expect(at({ ...start, options: lobo77.presets.publisher }).play('6').state).toMatchObject({ total: 16, turn: 1 });
  });

  it('takes up a change of assists from the next turn on', () => {
    const table = at({
      hands: [
        ['2', '3'],
        ['4', '5'],
      ],
    }).move(0, { type: 'assist', sums: true, draws: true });
    expect(table.view(1).players[0].assists).toEqual({ sums: true, draws: true });
    table.play('2').move(0, call(2)).move(0, DRAW).play('4').move(1, call(6)).move(1, DRAW);
    table.move(0, { type: 'assist', sums: false, draws: false }).play('3');
    expect(table.types().slice(-4)).toEqual(['played', 'counted', 'drew', 'turnPassed']);
  });
});

describe('reverse', () => {
  it.each([
    [3, 2],
    [2, 1],
  ])('at %i seats passes the turn to seat %i, with no call', (seats, turn) => {
    expect(at({ hands: [['reverse'], 5, 5].slice(0, seats) }).play('reverse').state).toMatchObject({
      turn,
      direction: -1,
    });
  });

  it('acts after the turn, and two cancel', () => {
    const table = at({ hands: [['reverse', 'reverse'], 5, 5], owed: 2 }).play('reverse');
    expect(table.state).toMatchObject({ turn: 0, direction: 1 });
    expect(table.play('reverse').state).toMatchObject({ turn: 1, direction: 1 });
  });
});

describe('x2', () => {
  it('makes the next player play two cards, each called and judged, and draw both at once', () => {
    const table = at({ hands: [['x2', '2'], ['11', '22', '3'], 5] })
      .play('x2', '11')
      .move(1, call(11));
    expect(table.check(1, DRAW)).toEqual({ reason: 'nothingToDraw' });
    table.play('22').move(1, call(33)).move(1, DRAW);
    expect(table.state).toMatchObject({ lives: [4, 2, 4], turn: 2, owed: 1 });
    expect(table.events.at(-1)).toEqual({ type: 'drew', seat: 1, count: 2 });
  });

  it('ends the round on a first card that busts', () => {
    expect(quietlyAt({ hands: [['9', '-10'], 5], total: 70, owed: 2 }).play('9').state).toMatchObject({
      phase: 'between',
      owed: 0,
    });
  });

  it.each([
    [5, 4],
    [3, 3],
  ])('played twice makes a hand of %i owe %i', (handSize, owes) => {
    const table = at({ hands: [['x2', 'x2'], handSize], owed: 2 }).play('x2', 'x2');
    expect(table.events.at(-1)).toEqual({ type: 'doubled', seat: 1, owes });
  });

  it('falls on the seat that a reverse turns to', () => {
    expect(at({ hands: [['x2', 'reverse'], 5, 5], owed: 2 }).play('x2', 'reverse').state).toMatchObject({
      turn: 2,
      owed: 2,
    });
  });

  it('offers only what the limit allows', () => {
    const table = at({ hands: [['reverse', 'x2', '5'], 5], owed: 2 }).play('reverse');
    expect(table.moves(0)).toEqual([{ type: 'play', card: '5' }]);
    expect(table.check(0, { type: 'play', card: 'x2' })).toEqual({ reason: 'needsNumber' });
  });
});

describe('the draw', () => {
  const hands = [['2', '3', '4', '5', '6'], ['7', '76'], 5];

  it('holds the next card for three seconds, or until it is made', () => {
    const table = quietlyAt({ hands }).play('2');
    const hold = () => lobo77.pace.hold(table.state, 1, { type: 'play', card: '7' });
    expect(hold()).toBe(3000);
    expect(lobo77.pace.demand(DRAW)).toBe('optional');
    expect(lobo77.pace.think(DRAW)[1]).toBeLessThan(1000);
    table.move(0, DRAW);
    expect(hold()).toBe(0);
  });

  it('is lost as soon as the next card lands, before its call', () => {
    const table = at({ hands }).play('2').move(0, call(2)).play('7');
    expect(table.events.at(-1)).toEqual({ type: 'drawForgotten', seat: 0, lost: 1 });
    expect(table.check(0, DRAW)).toEqual({ reason: 'nothingToDraw' });
  });

  it.each([
    ['game', 4],
    ['round', 5],
    ['never', 5],
  ])('forgotten before a bust, when a slot is lost for "%s", leaves %i cards in the next round', (lostSlot, size) => {
    const table = quietlyAt({ hands, options: { lostSlot } }).play('2', '76');
    expect(table.told('drawForgotten')).toHaveLength(lostSlot === 'never' ? 0 : 1);
    expect(table.state.drawOwed).toBeNull();
    expect(table.ready().state.hands.map((hand) => hand.length)).toEqual([size, 5, 5]);
  });

  it('never leaves a hand empty', () => {
    const two = quietlyAt({ hands: [['2', '3'], ['7']], lostSlots: [3, 4], owed: 2 }).play('2', '3', '7');
    expect(two.view(0).players[0]).toMatchObject({ handSize: 1, lostSlots: 4 });
    const one = quietlyAt({ hands: [['2'], ['7']], lostSlots: [4, 4] }).play('2', '7');
    expect(one.view(0).players[0]).toMatchObject({ handSize: 1, lostSlots: 4 });
    expect(one.told('drawForgotten')).toEqual([]);
  });

  it('refills an empty deck from the played cards but the top one', () => {
    const pile = at({ hands }).state.deck.slice(1);
    const table = quietlyAt({ hands: at({ hands }).state.hands, pile, owed: 2 })
      .play('2', '3')
      .move(0, DRAW);
    expect(table.types().slice(-2)).toEqual(['refilled', 'drew']);
    expect(table.view(0)).toMatchObject({ pile: ['3'], deckCount: pile.length, hand: { length: 5 } });
  });
});

import { expect, test } from 'vitest';
import { glance as loboGlance } from '../../src/games/lobo-77/table/glance';
import { glance } from '../../src/games/skull-king/table/glance';
import type { Seat } from '../../src/rules/game';
import { lobo77 } from '../../src/rules/lobo-77';
import { fromPosition as loboPosition } from '../../src/rules/lobo-77/position';
import { skullKing } from '../../src/rules/skull-king';
import { kindOf } from '../../src/rules/skull-king/cards';
import { fromPosition } from '../../src/rules/skull-king/position';
import type { State } from '../../src/rules/skull-king/state';
import type { Move } from '../../src/rules/skull-king/types';
import { playRandomGame } from '../rules/random-play';

const nameOf = (seat: Seat): string => ['Ann', 'Bo', 'Cy'][seat];
const play = (state: State, ...moves: Move[]): State =>
  moves.reduce((now, move) => skullKing.play(now, now.waiting[0], move), state);
const seenBy = (state: State, seat: Seat | null): string =>
  (glance.seen?.(skullKing.view(state, seat)) ?? []).map(({ name, seen, of }) => `${name} ${seen}/${of}`).join(', ');

const opening = fromPosition({
  options: { kraken: true, whale: false, loot: false },
  hands: [
    ['G1', 'mermaid', 'king'],
    ['G2', 'escape', 'tigress'],
  ],
  bids: [1, 1],
});
const afterOneTrick = play(opening, { type: 'play', card: 'G1' }, { type: 'play', card: 'tigress:pirate' });

test('each seat counts what was played and what it holds, of the kinds that this deck has', () => {
  expect([0, 1, null].map((seat) => seenBy(afterOneTrick, seat))).toEqual([
    'Skull King 1/1, Pirate 0/5, Tigress 1/1, Mermaid 1/2, Escape 0/5, Kraken 0/1',
    'Skull King 0/1, Pirate 0/5, Tigress 1/1, Mermaid 0/2, Escape 1/5, Kraken 0/1',
    'Skull King 0/1, Pirate 0/5, Tigress 1/1, Mermaid 0/2, Escape 0/5, Kraken 0/1',
  ]);
});

test('no card that is counted as seen is in another hand, whatever the Seer and the Smuggler have done', () => {
  const options = { ...skullKing.presets.house, powers: true, loot: true, whale: true, schedule: 'tens' };
  const states: State[] = [1, 2, 3, 4, 5, 6].flatMap(
    (run) => playRandomGame('skull-king', options, 4, `seen ${run}`).states,
  );
  const overcounted = states.flatMap((state) => {
    const seat = state.seer ?? state.smuggler?.seat ?? 0;
    const others = state.hands.filter((_, owner) => owner !== seat).flat();
    return glance
      .seen?.(skullKing.view(state, seat))
      .filter(
        ({ face, seen, of }) => seen + others.filter((card) => kindOf(card) === kindOf(face as 'king')).length > of,
      );
  });
  expect(states.some(({ seen, undealt }) => seen && seen.length > undealt.length)).toBe(true);
  expect(overcounted).toEqual([]);
});

test('the last trick has its cards in order, its winner and the reason', () => {
  expect(glance.lastTrick?.(skullKing.view(opening, 0), nameOf)).toBeNull();
  expect(glance.lastTrick?.(skullKing.view(afterOneTrick, 0), nameOf)).toEqual({
    title: 'Trick 1',
    result: expect.stringMatching(/^Bo .*Pirates beat every number/),
    cards: [
      { seat: 0, face: 'G1', winning: false },
      { seat: 1, face: 'tigress:pirate', winning: true },
    ],
  });
});

test('the last trick tells what the Plank and the Locker removed, and the new cards are counted', () => {
  const before = fromPosition({
    options: { expansion: true, topNumber: 14 },
    hands: [
      ['G1', 'enforcer'],
      ['mate', 'G2'],
      ['G3', 'G4', 'plank'],
      ['G5', 'G6', 'locker'],
    ],
    bids: [1, 1, 1, 1],
    trick: ['volley', 'stingray'],
  });
  const after = play(
    before,
    ...(['plank', 'locker', 'enforcer'] as const).map((card) => ({ type: 'play', card }) as const),
  );
  expect(glance.lastTrick?.(skullKing.view(after, 0), nameOf)).toEqual({
    title: 'Trick 1',
    result:
      'The Enforcer walks the Plank. The Locker swallows the Stingray. No card is left that can win: nobody does.',
    cards: [
      { seat: 0, face: 'volley', winning: false },
      { seat: 1, face: 'stingray', winning: false, struck: true },
      { seat: 2, face: 'plank', winning: false },
      { seat: 3, face: 'locker', winning: false },
      { seat: 0, face: 'enforcer', winning: false, struck: true },
    ],
  });
  expect(seenBy(after, 0)).toBe(
    'Skull King 0/1, First Mate 0/1, Pirate 1/6, Tigress 0/1, Mermaid 0/2, Escape 0/5, Stingray 1/1, Locker 1/1, Plank 1/1, Volley 1/1',
  );
});

test('a card is not recounted when the log begins with it', () => {
  const state = lobo77.play(loboPosition({ hands: [['2', '3', '4', '5', '6'], 5] }), 0, { type: 'play', card: '2' });
  const view = lobo77.view(state, 0);
  expect(loboGlance.recount(null, view, nameOf)).toEqual(['Ann plays 2.']);
  expect(loboGlance.recount({ type: 'played', seat: 0, card: '2' }, view, nameOf)).toEqual([]);
});

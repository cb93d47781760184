import { expect, test, vi } from 'vitest';
import { createFastRng } from '../../src/bots/fast-rng';
import { AMOUNTS } from '../../src/games/lobo-77/bots/policy';
import { Round as LoboRound } from '../../src/games/lobo-77/bots/round';
import { Worlds as LoboWorlds } from '../../src/games/lobo-77/bots/worlds';
import { HAND_ROOM, Round } from '../../src/games/skull-king/bots/round';
import { Worlds } from '../../src/games/skull-king/bots/worlds';
import { contains, seatsUpTo, sum } from '../../src/rules/lists';
import { lobo77 } from '../../src/rules/lobo-77';
import { fromPosition as loboPosition } from '../../src/rules/lobo-77/position';
import { deriveSeed } from '../../src/rules/random';
import { skullKing } from '../../src/rules/skull-king';
import { CARDS, cardOf, kindOf } from '../../src/rules/skull-king/cards';
import { deckOf } from '../../src/rules/skull-king/deck';
import { fits, voidsOf } from '../../src/rules/skull-king/hidden-cards';
import { fromPosition } from '../../src/rules/skull-king/position';
import { randomTable, walkRandomGame } from './play';

vi.setConfig({ testTimeout: 120_000 });

const rng = () => createFastRng(deriveSeed('worlds'));

function sampleHands(view, count) {
  const round = new Round(view);
  const worlds = new Worlds(view, round, rng());
  return seatsUpTo(count).map(() => {
    worlds.deal();
    return view.handSizes.map((_, seat) =>
      Array.from(
        round.cards.subarray(seat * HAND_ROOM, seat * HAND_ROOM + round.handSizes[seat]),
        (code) => CARDS[code],
      ),
    );
  });
}

test('sampled hands have the right sizes, only unseen cards, and no suit that their seat did not follow', () => {
  let voidsChecked = 0;
  for (let number = 0; number < 10; number++) {
    walkRandomGame(randomTable('skull-king', number), (state, seat, _, step) => {
      if (step % 13 !== 0 || state.phase === 'scored') return;
      const view = skullKing.view(state, seat);
      const played = [...view.tricks.flatMap(({ cards }) => cards), ...view.trick].map(({ card }) => cardOf(card));
      const known = [...played, ...view.discarded, ...(view.smuggler ? [] : (view.seen ?? []))];
      const voids = voidsOf(view, view.smuggler?.after);
      voidsChecked += voids.flat().length;
      for (const hands of sampleHands(view, 3)) {
        expect(hands.map((hand) => hand.length)).toEqual(view.handSizes);
        expect(contains(deckOf(view.options, view.seats), [...hands.flat(), ...known])).toBe(true);
        expect(hands.every((hand, owner) => hand.every((card) => fits(card, voids[owner])))).toBe(true);
      }
    });
  }
  expect(voidsChecked).toBeGreaterThan(100);
});

test('a seat that bid high is dealt more Pirates than one that bid zero', () => {
  const view = skullKing.view(fromPosition({ hands: [['G1', 'G2', 'G3', 'G4', 'G5'], 5, 5], bids: [0, 3, 0] }), 0);
  const pirates = (seat) =>
    sampleHands(view, 300).flatMap((hands) => hands[seat].filter((card) => kindOf(card) === 'pirate'));
  expect(pirates(1).length).toBeGreaterThan(3 * pirates(2).length);
});

test('a Lobo player who spent a 0 on a low total is dealt fewer cards that it would have shed', () => {
  const sheddable = (card) => {
    const start = loboPosition({
      hands: [5, [card, '-10', '-10', 'x2', 'x2']],
      turn: 1,
      total: 2,
      options: { calls: false, lostSlot: 'never' },
    });
    const view = lobo77.view(lobo77.play(start, 1, { type: 'play', card }), 0);
    const [worlds, round] = [new LoboWorlds(view, rng()), new LoboRound(view)];
    const counts = seatsUpTo(300).map(() => {
      worlds.dealInto(round);
      return round.cards.slice(5, 10).filter((code) => AMOUNTS[code] > 0).length;
    });
    return sum(counts) / counts.length;
  };
  expect(sheddable('0')).toBeLessThan(sheddable('66') - 1);
});

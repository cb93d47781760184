import { describe, expect, it } from 'vitest';
import { contains, seatsUpTo } from '../../../src/rules/lists';
import { createRng, deriveSeed } from '../../../src/rules/random';
import { skullKing } from '../../../src/rules/skull-king';
import { suitOf } from '../../../src/rules/skull-king/cards';
import { fillGaps, fits, voidsOf } from '../../../src/rules/skull-king/hidden-cards';
import { playRandomGame } from '../random-play';
import { at, expanded, forcing } from './table';

const rngOf = (name) => createRng(deriveSeed(name));
const samples = (views, count = 100) => seatsUpTo(count).map((index) => skullKing.sample(views, rngOf(index)));
const holds = (seat, suit) => (state) => state.hands[seat].some((card) => suitOf(card) === suit);

describe('a sampled deal', () => {
  it('draws from every unseen card, the undealt ones too', () => {
    const drawn = samples([at({ hands: [['Y1'], ['Y2']] }).view(0)], 1000).map((state) => state.hands[1][0]);
    expect(new Set(drawn).size).toBe(60);
  });

  it('gives no seat a suit that it did not follow, even with hardly a card to spare', () => {
    const { states } = playRandomGame('skull-king', { ...skullKing.presets.house, schedule: 'tens' }, 8, 'voids');
    const rng = rngOf('voids');
    for (const state of states) {
      const view = skullKing.view(state, 0);
      const { hands } = skullKing.sample([view], rng);
      expect(voidsOf(view).every((barred, seat) => hands[seat].every((card) => fits(card, barred)))).toBe(true);
    }
  });

  it('learns nothing from a special card, or from the ghost', () => {
    const view = at({ options: { ghost: true }, hands: [4, 4, 4], trick: ['Y1', 'G1', 'escape'] }).view(0);
    expect(voidsOf(view)).toEqual([[], [], []]);
  });

  it('learns nothing from a forced card, and bars the Wild 15 from a hand that did not follow a colour', () => {
    const hands = [
      ['G1', 'G4'],
      ['G2', 'Y7'],
      ['Y3', 'Y4'],
    ];
    const table = expanded({ hands, forced: { seat: 1, card: 'Y7' } }).play('G1', 'Y7', 'Y3');
    expect(voidsOf(table.view(0))).toEqual([[], [], ['green']]);
    expect(samples([table.view(0)], 400).some(({ hands }) => hands[2].includes('wild'))).toBe(false);
  });

  it('lets a Smuggler hold again a suit that had run out, but only as many as were taken', () => {
    const hands = [
      ['Y1', 'G1', 'G2', 'G3', 'G4', 'G5'],
      ['B1', 'smuggler', 'P1', 'P2', 'P3', 'P4'],
    ];
    const table = at({ options: { powers: true }, hands }).play('Y1', 'B1');
    expect(samples([table.view(0)]).some(holds(1, 'yellow'))).toBe(false);
    table.play('smuggler', 'G1').move(1, { type: 'discard', cards: ['P1', 'P2'] });
    const yellows = samples([table.view(0)], 400).map(
      (state) => state.hands[1].filter((card) => suitOf(card) === 'yellow').length,
    );
    expect(Math.max(...yellows)).toBe(2);
  });

  it('keeps to what the Seer saw, before and after a Smuggler takes from it', () => {
    const table = at({
      options: { powers: true },
      hands: [
        ['seer', 'G1', 'G2'],
        ['Y1', 'smuggler', 'Y2'],
        ['P1', 'P2', 'P3'],
      ],
    });
    table.play('seer', 'Y1', 'P1').move(0, { type: 'doneLooking' });
    for (const state of samples([table.view(0)]))
      expect(state.undealt.toSorted()).toEqual(table.view(0).seen.toSorted());
    table.play('G1', 'smuggler', 'P2');
    for (const state of samples([table.view(0)])) {
      expect(contains(table.view(0).seen, state.undealt)).toBe(true);
      expect(['Y2', 'P3']).toContain(state.hands[2][0]);
    }
  });

  it('breaks a bar only when no deal can keep it', () => {
    const gap = { seat: 0, size: 2, barred: ['yellow'], cards: [] };
    fillGaps([gap], ['Y1', 'G1', 'Y2'], rngOf('bar'));
    expect(gap.cards).toEqual(['G1', expect.stringMatching(/^Y/)]);
  });
});

describe('a game rebuilt from views of different ages', () => {
  it('keeps the bids that survive and asks again for one that is lost', () => {
    const table = at({ hands: [2, 2, 2, 2], bids: [1, 2, 0, null] });
    const [state] = samples([table.view(0), table.view(1)], 1);
    expect(state).toMatchObject({ bids: [1, 2, null, null], waiting: [2, 3] });
  });

  it('deals new cards to a seat whose view is from the round before', () => {
    const table = at({ hands: [['Y1'], ['Y2']] });
    const old = table.view(1);
    const rebuilt = samples([table.play('Y1', 'Y2').ready().view(0), old]);
    expect(rebuilt.every((state) => state.hands[1].length === 2)).toBe(true);
    expect(rebuilt.every((state) => state.hands[1].includes('Y2'))).toBe(false);
  });

  it('asks a Smuggler again whose discard was lost', () => {
    const table = at({
      options: { powers: true },
      hands: [
        ['smuggler', 'G1', 'G2'],
        ['Y1', 'Y2', 'Y3'],
      ],
    });
    const asked = table.play('smuggler', 'Y1').view(0);
    table.move(0, { type: 'discard', cards: ['G1', 'G2'] });
    expect(skullKing.view(samples([table.view(1), asked], 1)[0], 0)).toEqual(asked);
  });

  it('leaves a Smuggler who saw nothing of the swap the cards that the seat knows', () => {
    const table = at({
      options: { powers: true },
      hands: [
        ['smuggler', 'G1', 'G2'],
        ['Y1', 'Y2', 'Y3'],
      ],
    });
    const old = table.view(0);
    table.play('smuggler', 'Y1').move(0, { type: 'discard', cards: ['G1', 'G2'] });
    expect(samples([table.view(1), old], 1)[0].hands[0]).toEqual(['G1', 'G2']);
  });

  it('keeps the forced card that its holder saw, and draws one from the hand if they saw none', () => {
    const table = forcing(null);
    const unaware = table.view(1);
    table.move(0, { type: 'force', seat: 1 });
    const forced = (own) => new Set(samples([table.view(2), own], 40).map(({ forcedCard }) => forcedCard));
    expect(forced(table.view(1))).toEqual(new Set([table.state.forcedCard]));
    expect(forced(unaware)).toEqual(new Set(unaware.hand));
  });

  it('doubles no card when two views claim it', () => {
    const table = at({ hands: [['king'], ['Y2']] });
    const [state] = samples([table.view(0), { ...table.view(1), hand: ['king'] }], 1);
    expect(state.hands).toEqual([['king'], [expect.not.stringMatching('king')]]);
  });
});

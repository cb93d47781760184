import { deepStrictEqual, ok } from 'node:assert';
import * as v from 'valibot';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { contains, sameItems, seatsUpTo } from '../../src/rules/lists';
import { CARDS, DECK } from '../../src/rules/lobo-77/cards';
import { allCards as loboCards } from '../../src/rules/lobo-77/state';
import { createRng, deriveSeed, pick, shuffled } from '../../src/rules/random';
import { parseRecord, replay } from '../../src/rules/record';
import { FACES } from '../../src/rules/skull-king/cards';
import { deckOf } from '../../src/rules/skull-king/deck';
import { allCards as skullKingCards } from '../../src/rules/skull-king/state';
import { stepsFor } from '../../src/rules/steps';
import { playRandomGame, tables } from './random-play';

const SPOT_CHECKS = 25;
const viaJson = (value) => JSON.parse(JSON.stringify(value));

const KINDS = {
  'skull-king': {
    isWholeDeck: (state) => sameItems(skullKingCards(state), deckOf(state.options, state.seats)),
    piles: (state, seat) => (seat === state.smuggler?.seat ? ['undealt'] : ['undealt', 'discarded']),
    otherSecrets: (state, seat) => ({
      forcedCard: seat === state.forced?.seat ? state.forcedCard : 'king',
      seen: seat === state.seer ? state.seen : ['king'],
      bids: state.bids.map((bid, owner) => (state.phase === 'bidding' && owner !== seat ? 7 : bid)),
      allOrNothing: state.allOrNothing.map((all, owner) => (state.phase === 'risking' && owner !== seat ? !all : all)),
    }),
    attempts: [
      ...FACES.map((card) => ({ type: 'play', card })),
      ...seatsUpTo(12).map((tricks) => ({ type: 'bid', tricks })),
      ...seatsUpTo(8).map((seat) => ({ type: 'chooseLeader', seat })),
      ...seatsUpTo(8).map((seat) => ({ type: 'force', seat })),
      ...seatsUpTo(9).map((place) => ({ type: 'walk', place })),
      ...[-1, 0, 1].map((by) => ({ type: 'shiftBid', by })),
      { type: 'discard', cards: ['escape', 'escape'] },
      { type: 'stake', points: 10 },
      { type: 'risk', allOrNothing: true },
      { type: 'doneLooking' },
      { type: 'ready' },
    ],
  },
  'lobo-77': {
    isWholeDeck: (state) => sameItems(loboCards(state), DECK),
    piles: () => ['deck', 'discarded'],
    otherSecrets: () => ({}),
    attempts: [...CARDS.map((card) => ({ type: 'play', card })), { type: 'draw' }, { type: 'ready' }],
  },
};

/** The same state with everything that the seat cannot see changed. */
function scrambled(kind, state, seat, rng) {
  const piles = kind.piles(state, seat);
  const unseen = shuffled(
    [...state.hands.filter((_, owner) => owner !== seat), ...piles.map((pile) => state[pile])].flat(),
    rng,
  );
  return {
    ...state,
    ...Object.fromEntries(piles.map((pile) => [pile, unseen.splice(0, state[pile].length)])),
    ...kind.otherSecrets(state, seat),
    hands: state.hands.map((hand, owner) => (owner === seat ? hand : unseen.splice(0, hand.length))),
    seed: deriveSeed('another'),
  };
}

describe.each(tables(3))('$name', ({ id, options, seats, name }) => {
  const kind = KINDS[id];
  const rng = createRng(deriveSeed('checks', name));
  const viewers = [...seatsUpTo(seats), null];
  const some = (items) => shuffled(items, rng).slice(0, SPOT_CHECKS);
  let run = null;
  beforeAll(() => {
    run = playRandomGame(id, options, seats, name);
  });
  afterAll(() => {
    run = null;
  });

  /** A random few, and one for each kind of event. */
  function someMoments() {
    const moments = shuffled(run.transitions, rng).flatMap((transition) => transition.moments);
    return [...some(moments), ...new Map(moments.map((moment) => [moment.event.type, moment])).values()];
  }

  it('ends with a winner, and nobody can move after that', () => {
    const { game, states, transitions } = run;
    expect(game.result(states.at(-1)).places).toContain(1);
    expect(transitions.at(-1).moments.at(-1).event).toEqual({ type: 'ended' });
    expect(seatsUpTo(seats).flatMap((seat) => game.moves(states.at(-1), seat))).toEqual([]);
  });

  it('tells of every move, and never loses or doubles a card', () => {
    for (const { state, moments } of run.transitions) {
      ok(moments.at(-1).state === state);
      ok(kind.isWholeDeck(state));
    }
  });

  it('replays from its record, and plays the same unwatched', () => {
    const { game, record, states, moves } = run;
    deepStrictEqual(replay(parseRecord(viaJson(record)).record).state, states.at(-1));
    const start = game.setup(options, seats, record.legs[0].seed);
    deepStrictEqual(
      moves.reduce((state, { seat, move }) => game.play(state, seat, move), start),
      states.at(-1),
    );
  });

  it('has states, views and events that pass their schemas and JSON unchanged', () => {
    const { game } = run;
    for (const { state, event } of someMoments()) {
      const view = game.view(state, pick(viewers, rng));
      for (const [schema, value] of Object.entries({ state, event, view })) {
        deepStrictEqual(v.parse(game.schemas[schema], viaJson(value)), value);
      }
    }
  });

  it('allows the moves that it offers and refuses the others', () => {
    const { game, states } = run;
    for (const state of some(states)) {
      for (const seat of seatsUpTo(seats + 1)) {
        const offered = game.moves(state, seat);
        for (const move of offered) ok(game.check(state, seat, move) === null && v.is(game.schemas.move, move));
        for (const move of kind.attempts) {
          const refusal = game.check(state, seat, move);
          ok(refusal || offered.some((offer) => JSON.stringify(offer) === JSON.stringify(move)));
        }
        const refusal = game.check(state, seat, pick(kind.attempts, rng));
        ok(v.is(v.nullable(game.schemas.refusal), refusal));
      }
    }
  });

  it('shows a seat the same whatever it cannot see', () => {
    for (const { state, event } of someMoments()) {
      const seat = pick(viewers, rng);
      const shown = (at) => stepsFor(run.game, { state: at, moments: [{ event, state: at }] }, seat);
      deepStrictEqual(shown(scrambled(kind, state, seat, rng)), shown(state));
    }
  });

  it('samples whole states that agree with new views and old ones', () => {
    const { game, states } = run;
    const afterPowers = seatsUpTo(states.length).filter((index) => states[index].smuggler || states[index].seer);
    for (const index of [...some(seatsUpTo(states.length)), ...some(afterPowers)]) {
      let now = states[index];
      const ages = shuffled(viewers, rng)
        .slice(0, 1 + rng.below(viewers.length))
        .map((seat, order) => ({
          seat,
          at: states[order && rng.below(2) ? Math.max(0, index - rng.below(12)) : index],
        }));
      const sampled = game.sample(
        ages.map(({ seat, at }) => game.view(at, seat)),
        rng,
      );
      v.parse(game.schemas.state, sampled);
      // A discard that only the lost host knew is asked again.
      if (sampled.power?.pirate === 'smuggler' && now.power?.pirate !== 'smuggler') now = states[index - 1];
      const isSecret = now.phase === 'bidding' || now.phase === 'risking';
      ok(contains(sampled.waiting, now.waiting));
      for (const { seat, at } of ages) {
        const view = game.view(sampled, seat);
        if (at === now) deepStrictEqual(view, { ...game.view(now, seat), ...(isSecret && { waiting: view.waiting }) });
        else if (id === 'skull-king' && at.round === now.round && seat !== null && seat !== now.smuggler?.seat) {
          deepStrictEqual(view.hand, now.hands[seat]);
        }
      }
      ok(game.result(sampled) || seatsUpTo(seats).some((seat) => game.moves(sampled, seat).length > 0));
    }
  });
});

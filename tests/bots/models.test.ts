import { expect, test, vi } from 'vitest';
import { codeOf as loboCode } from '../../src/games/lobo-77/bots/policy';
import { Round as LoboRound } from '../../src/games/lobo-77/bots/round';
import { CARD_OF, codeOf } from '../../src/games/skull-king/bots/codes';
import { HAND_ROOM, Round } from '../../src/games/skull-king/bots/round';
import { NOBODY } from '../../src/games/skull-king/bots/trick';
import { seatsUpTo } from '../../src/rules/lists';
import { lobo77 } from '../../src/rules/lobo-77';
import { pick } from '../../src/rules/random';
import { skullKing } from '../../src/rules/skull-king';
import { cardOf, needsUndealt } from '../../src/rules/skull-king/cards';
import { GHOST } from '../../src/rules/skull-king/ghost';
import { forcedSeat, playsOf } from '../../src/rules/skull-king/state';
import { judgeTrick } from '../../src/rules/skull-king/trick';
import { lastTricks } from '../rules/random-positions';
import { randomTable, walkRandomGame } from './play';

vi.setConfig({ testTimeout: 120_000 });

function skullKingModel(state, seat) {
  const round = new Round(skullKing.view(state, seat));
  for (const [owner, hand] of state.hands.entries()) {
    if (owner !== seat) for (const card of hand) round.give(owner, codeOf(card));
  }
  round.spare = state.undealt.slice(0, 2).map(codeOf);
  if (state.forcedCard && state.forced.seat !== seat) round.forcedCard = codeOf(state.forcedCard);
  return round;
}

/** Does what the rules did with no move from anyone: the ghost's cards, and powers that had no undealt card to use. */
function catchUp(round, before, after) {
  for (const { card } of playsOf(after).slice(playsOf(before).length + Number(before.phase === 'playing'))) {
    expect(round.turns.seatAt(round.trick.size)).toBe(GHOST);
    round.play(GHOST, codeOf(card));
  }
  const isIdle = (pirate) => needsUndealt(pirate) && after.undealt.length === 0 && pirate !== after.power?.pirate;
  while (round.powers.length > 0 && isIdle(CARD_OF[round.powers[0]])) round.endPower();
}

/** What the model and the rules each say of a position, field by field. */
function compare(round, state) {
  const { turns, trick } = round;
  const cardsOf = (seat) => round.cards.slice(seat * HAND_ROOM, seat * HAND_ROOM + round.handSizes[seat]);
  let mover = trick.size < turns.count ? turns.seatAt(trick.size) : trick.plankSeat;
  if (round.powers.length > 0) mover = round.powerSeat;
  return {
    mover: [turns.tricksLeft > 0 || round.powers.length > 0 ? [mover] : [], isInPlay(state) ? state.waiting : []],
    powers: [round.powers, state.power ? [state.power.pirate, ...state.nextPowers].map(codeOf) : []],
    forced: [round.forcedSeat, forcedSeat(state) ?? NOBODY],
    hands: [
      state.hands.map((_, seat) => cardsOf(seat).sort()),
      state.hands.map((hand) => Int16Array.from(hand, codeOf).sort()),
    ],
  };
}

const isInPlay = ({ phase }) => phase === 'playing' || phase === 'plank' || phase === 'power';

/** Plays one round on from a state with random moves, beside a model that is taken up anew now and then. */
function playBeside(start, rng, met) {
  let [state, round] = [start, null];
  while (state.phase !== 'scored' && state.phase !== 'over') {
    const [before, [seat]] = [state, state.waiting];
    const move = pick(skullKing.moves(before, seat), rng);
    state = skullKing.play(before, seat, move, ({ type }) => met.add(type));
    if (!isInPlay(before)) continue;
    if (!round || rng.below(12) === 0) round = skullKingModel(before, seat);
    const said = {};
    if (move.type === 'play') {
      const { winner, why } = judgeTrick([...before.trick, { seat, card: move.card }], before.options, round.players);
      said.leads = [round.trick.wouldLead(codeOf(move.card)), winner === seat];
      const cards = seatsUpTo(HAND_ROOM).filter((at) => (round.playable(seat) >> at) & 1);
      said.playable = [
        [...new Set(cards.map((at) => CARD_OF[round.cards[seat * HAND_ROOM + at]]))].sort(),
        [...new Set(skullKing.moves(before, seat).map(({ card }) => cardOf(card)))].sort(),
      ];
      met.add(why);
    }
    if (state.nextPowers.length > 0) met.add('severalPowers');
    round.apply(seat, move);
    if (move.type === 'force') round.forcedCard = codeOf(state.forcedCard);
    catchUp(round, before, state);
    for (const [name, [model, real]] of Object.entries({ ...said, ...compare(round, state) })) {
      if (`${model}` !== `${real}`)
        expect.fail(`${name}: ${model} for ${real}, after ${JSON.stringify({ move, before })}`);
    }
  }
  const points = seatsUpTo(state.seats).map((each) => round.points(each) + 0);
  expect(points).toEqual(state.sheet.at(-1).map((row) => row.points + 0));
  return state;
}

test("Skull King's playout model agrees with the rules, taken up at any move of a round", () => {
  let scored = 0;
  for (let number = 0; number < 120; number++) {
    const { options, seats, seed, rng } = randomTable('skull-king', number);
    let state = skullKing.setup(options, seats, seed);
    for (; state.phase !== 'over'; scored++) {
      state = playBeside(state, rng, new Set());
      for (const seat of state.waiting) state = skullKing.play(state, seat, { type: 'ready' });
    }
  }
  expect(scored).toBeGreaterThan(550);
});

test('it agrees too where special cards crowd the hands, so that every rule of the expansion is met', () => {
  const met = new Set();
  for (let number = 0; number < 2500; number++) {
    const { options, seats, rng } = randomTable('skull-king', number, { expansion: true, topNumber: 14 });
    playBeside(lastTricks(options, seats, rng), rng, met);
  }
  const rare = ['plankRaised', 'forced', 'leadPassed', 'severalPowers', 'mermaidTakesMate', 'stingrayNoNumber'];
  expect([...met]).toEqual(expect.arrayContaining([...rare, 'noCardCanWin']));
});

function loboModel(state) {
  const round = new LoboRound(lobo77.view(state, state.turn));
  for (const [seat, hand] of state.hands.entries()) for (const card of hand) round.give(seat, loboCode(card));
  for (const card of state.deck) round.putUnderStock(loboCode(card));
  return round;
}

test("Lobo 77's playout model agrees with the rules", () => {
  let compared = 0;
  for (let number = 0; number < 80; number++) {
    let round = null;
    let shuffles = -1;
    walkRandomGame(randomTable('lobo-77', number, { calls: false, lostSlot: 'never' }), (state, seat, move) => {
      if (move.type !== 'play') return;
      // The model cannot know the order of a shuffle.
      if (state.shuffles !== shuffles) [round, shuffles] = [loboModel(state), state.shuffles];
      const hand = [...round.cards.slice(seat * 5, seat * 5 + round.handSizes[seat]).sort()];
      const unbarred = hand.filter((code) => !round.bars(code));
      const offered = lobo77.moves(state, seat).map(({ card }) => loboCode(card));
      const before = [round.turn, round.owed, hand, [...new Set(unbarred.length > 0 ? unbarred : hand)]];
      round.play(loboCode(move.card));
      const after = lobo77.play(state, seat, move);
      const model = [
        ...before,
        round.total,
        [...round.lives.slice(0, state.seats)],
        round.isOver,
        round.outsLeft === 0,
      ];
      const real = [seat, state.owed, state.hands[seat].map(loboCode), offered, after.total, after.lives];
      expect(JSON.stringify(model)).toBe(JSON.stringify([...real, after.phase !== 'playing', after.phase === 'over']));
      compared++;
    });
  }
  expect(compared).toBeGreaterThan(3000);
});

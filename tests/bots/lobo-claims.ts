import { without } from '../../src/rules/lists';
import { CARDS } from '../../src/rules/lobo-77/cards';
import { lossOf, outcomeOf } from '../rules/random-positions';

const RESCUES = ['0', '-10', 'x2', 'reverse'];
const safeMoves = (hint) => hint.moves.filter((move) => !lossOf(hint, move));
const isSafe = (hint) => !lossOf(hint, hint.move);
const isStuck = (hint, { before }) => safeMoves(hint).length === 0 && before === hint.state.total;

/** The state once the card has been called and drawn for, and the question that is then put. */
function after({ game, state, seat, move }, played = move) {
  let next = game.play(state, seat, played);
  for (const type of ['call', 'draw']) {
    const chore = game.moves(next, seat).find((each) => each.type === type);
    if (chore) next = game.play(next, seat, chore);
  }
  return { game, state: next, seat: next.turn, moves: game.moves(next, next.turn) };
}

function handsOn(hint, { seat, total }): boolean {
  const { state } = after(hint);
  return isSafe(hint) && seat !== hint.seat && state.turn === seat && state.total === total;
}

/** What a card would cost the seat whose turn it is, if it held it. */
function lossIfHeld({ game, state, seat }, card, total = state.total) {
  const holding = { ...state, total, hands: state.hands.with(seat, [card]), owed: 1, turnCards: [] };
  return lossOf({ game, seat, state: holding }, { type: 'play', card });
}

const bustsAbove = (question, most) =>
  CARDS.every((card) => (lossIfHeld(question, card) === 'bust') === Number(card) > most);

const rescuesLeft = ({ view, move }) =>
  [...new Set(without(view.hand, [move.card]))].filter((card) => RESCUES.includes(card));
const areKept = (hint, { cards }) => cards.length > 0 && cards.join() === rescuesLeft(hint).join();

/** What the seat loses if the next card lands before its draw. */
function slotsLost({ game, state }) {
  const next = { game, state, seat: state.turn };
  const { events } = outcomeOf(next, game.moves(state, state.turn)[0]);
  return events.find(({ type }) => type === 'drawForgotten')?.lost ?? 0;
}

/** By reason or aside: what its sentence says, put to the rules. */
export const LOBO_CLAIMS = {
  goesOut: (hint, reason) =>
    isStuck(hint, reason) && hint.moves.every((move) => after(hint, move).state.out.includes(hint.seat)),
  endsRound(hint, reason) {
    const { phase, lives } = after(hint).state;
    return isStuck(hint, reason) && phase === 'between' && lives[hint.seat] === hint.state.lives[hint.seat] - 1;
  },
  playsOn(hint, reason) {
    const { phase, total, lives } = after(hint).state;
    return isStuck(hint, reason) && phase === 'playing' && total === reason.total && lives[hint.seat] > 0;
  },
  onlySafeCard: (hint, { before }) => isSafe(hint) && safeMoves(hint).length === 1 && before === hint.state.total,
  opensFor(hint, { total, card }) {
    const next = after(hint);
    const follows = safeMoves(next).some((move) => move.card === card);
    return isSafe(hint) && next.seat === hint.seat && next.state.total === total && follows;
  },
  doubles: (hint, reason) => handsOn(hint, reason) && after(hint).state.owed === reason.count && reason.count > 1,
  turns(hint, reason) {
    const unturned = { ...hint, state: { ...hint.state, direction: -hint.state.direction } };
    return hint.move.card === 'reverse' && handsOn(hint, reason) && after(unturned).seat !== reason.seat;
  },
  tight: (hint, reason) => handsOn(hint, reason) && reason.most >= 2 && bustsAbove(after(hint), reason.most),
  brink: (hint, reason) => handsOn(hint, reason) && bustsAbove(after(hint), 0),
  corner: (hint, reason) => handsOn(hint, reason) && lossIfHeld(after(hint), '-10') !== null,
  noNumber(hint, { before }) {
    const adding = hint.view.hand.filter((card) => !RESCUES.includes(card));
    return (
      isSafe(hint) && before === hint.state.total && adding.length > 0 && adding.every((card) => lossIfHeld(hint, card))
    );
  },
  shedHigh: (hint, { most }) =>
    isSafe(hint) &&
    !safeMoves(hint).some(({ card }) => Number(card) > Number(hint.move.card)) &&
    lossIfHeld(hint, hint.move.card, most) === null &&
    lossIfHeld(hint, hint.move.card, most + 1) === 'bust',
  savesRescues: (hint, reason) =>
    isSafe(hint) && !RESCUES.includes(hint.move.card) && reason.before === hint.state.total && areKept(hint, reason),
  bestTotal: (hint, { total }) => isSafe(hint) && after(hint).state.total === total,

  trap(hint, { card, total }) {
    const move = hint.moves.find((each) => each.card === card);
    return card !== hint.move.card && lossOf(hint, move) !== null && after(hint, move).state.total === total;
  },
  lastLife: (hint, { seat }) => after(hint).seat === seat && hint.state.lives[seat] === 1,
  shortHand: (hint, { seat, count }) => count < 5 && after(hint).state.hands[seat].length === count,
  keeps: (hint, aside) => areKept(hint, aside) && after(hint).state.total < 70,
  reserve: areKept,
  lastRescue: (hint) => RESCUES.includes(hint.move.card) && rescuesLeft(hint).length === 0,

  sum(hint, { before, amount, total }) {
    const counted = outcomeOf(hint, hint.move).events.find(({ type }) => type === 'counted');
    return counted.call === total && counted.total === total && counted.before === before && before + amount === total;
  },
  drawNow: (hint) => slotsLost(hint) > 0,
  drawIsSafe: (hint) => hint.view.hand.length === 0 && slotsLost(hint) === 0,
};

import { seatsUpTo } from '../../src/rules/lists';
import { isMonster } from '../../src/rules/skull-king/cards';
import { playingOrder } from '../../src/rules/skull-king/order';
import { judgeTrick } from '../../src/rules/skull-king/trick';
import { percent } from '../../src/text/numbers';
import { outcomeOf } from '../rules/random-positions';
import { ASIDE_CLAIMS } from './aside-claims';
import { LOBO_CLAIMS } from './lobo-claims';

/** Whether any play at all, by everyone and with the true hands, ends the round with this seat's bid made. */
function canMakeBid({ game, seat }, state): boolean {
  if (state.phase === 'scored' || state.phase === 'over') return state.bids[seat] === state.won[seat];
  const [mover] = state.waiting;
  return game.moves(state, mover).some((move) => canMakeBid({ game, seat }, game.play(state, mover, move)));
}

const needOf = ({ view, seat }) => view.bids[seat] - view.won[seat];
const standing = ({ view, seat, move }) =>
  judgeTrick([...view.trick, { seat, card: move.card }], view.options, view.handSizes.length);
/** No card follows this one, and no Plank is left to choose. */
function playsLast(hint) {
  const [, next] = outcomeOf(hint, hint.move).events;
  return next?.type === 'trickEnded' || next?.type === 'walked';
}
const shown = (chance) => Number(percent(chance).replace('<1', '0').replace('>99', '100').replace('%', ''));
const chanceOf = ({ seat }, { fails }) => 1 - fails[seat];

/** Playing last, the card's fate is known. Otherwise only the forecast can speak for it. */
const shouldLose = (hint) =>
  playsLast(hint) ? standing(hint).winner !== hint.seat : hint.appraisal.best.takesTrick < 0.4;
const shouldWin = (hint) => standing(hint).winner === hint.seat && hint.appraisal.best.takesTrick > 0.6;

/** A chance of making the bid is none when too many tricks are won, or too few are left even for a Quartermaster. */
function isPossibleChance(hint, { chance }) {
  const { view, seat, move, appraisal } = hint;
  const { state } = outcomeOf(hint, move);
  const need = state.bids[seat] - state.won[seat];
  const tricksLeft = state.hands[seat].length + Number(state.trick.some((played) => played.seat === seat));
  const isHopeless = Math.abs(need - tricksLeft / 2) > tricksLeft / 2 + Number(view.options.powers);
  return chance === chanceOf(hint, appraisal.best) && (!isHopeless || percent(chance) === '<1%');
}

/** By reason: what its sentence says, put to the rules, or to the forecast where it speaks of chances. */
export const CLAIMS = {
  ...ASIDE_CLAIMS,
  onlyMove: ({ moves }) => moves.length === 1,
  likeliestBid: (hint, { chance }) =>
    hint.appraisal.others.every((other) => shown(chanceOf(hint, other)) <= shown(chance)),
  bestPayingBid: (hint, { chance }) =>
    hint.appraisal.others.some((other) => shown(chanceOf(hint, other)) > shown(chance)) &&
    hint.appraisal.others.every(({ score }) => score <= hint.appraisal.best.score),
  bidForTheWin: ({ appraisal: { best, others } }) => others.every(({ wins }) => wins <= best.wins),
  closeBid: ({ appraisal: { best, others } }) => others.every(({ wins }) => wins < best.wins + 0.02),
  longShot: (hint) => [hint.appraisal.best, ...hint.appraisal.others].every((each) => chanceOf(hint, each) < 0.1),
  forTheWin: ({ appraisal: { best, others } }) =>
    others.some(({ score }) => score > best.score) && others.every(({ wins }) => wins <= best.wins) && best.wins > 0,
  takeTrick: (hint, { need, chance }) =>
    need > 0 && need === needOf(hint) && standing(hint).winner === hint.seat && (!playsLast(hint) || chance === 1),
  takeBonus: (hint, { points }) =>
    needOf(hint) > 0 &&
    shouldWin(hint) &&
    standing(hint).bonuses.reduce((all, each) => all + each.points, 0) === points,
  duck: (hint) => needOf(hint) === 0 && shouldLose(hint),
  shedDanger: (hint) =>
    shouldLose(hint) &&
    needOf(hint) < hint.view.hand.length &&
    hint.view.hand.length > 1 &&
    !['escape', 'loot', 'kraken', 'whale', 'stingray', 'locker', 'plank', 'volley'].includes(hint.move.card) &&
    !(hint.view.options.powers && hint.move.card === 'quartermaster'),
  waitForBetter: (hint, { need }) =>
    need > 0 && need === needOf(hint) && need < hint.view.hand.length && shouldLose(hint),
  lockMonsters: (hint, { points }) =>
    hint.move.card === 'locker' &&
    points === 20 * hint.view.trick.filter(({ card }) => isMonster(card)).length &&
    points > 0 &&
    needOf(hint) >= 0 &&
    needOf(hint) < hint.view.hand.length,
  playLast: (hint, reason) =>
    hint.move.card === 'volley' &&
    playingOrder(hint.game.view(outcomeOf(hint, hint.move).state, null)).at(-1) === hint.seat &&
    hint.view.hand.length > 1 &&
    isPossibleChance(hint, reason),
  breakBid: ({ view, seat, appraisal: { best, others } }, reason) =>
    seatsUpTo(view.seats).includes(reason.seat) &&
    reason.seat !== seat &&
    others.some(({ fails }) => fails[reason.seat] < best.fails[reason.seat]),
  limitLoss: (hint) => !canMakeBid(hint, hint.state),
  needsQuartermaster: (hint) =>
    hint.view.options.powers &&
    needOf(hint) - 1 === hint.view.hand.length &&
    hint.view.hand.some((card) => ['quartermaster', 'smuggler', 'mate'].includes(card)),
  bestChance: isPossibleChance,
  worthTheRisk: (hint, reason) => Boolean(hint.move.allOrNothing || hint.move.points) && isPossibleChance(hint, reason),
  notWorthTheRisk: (hint, reason) => !(hint.move.allOrNothing || hint.move.points) && isPossibleChance(hint, reason),

  ...LOBO_CLAIMS,
};

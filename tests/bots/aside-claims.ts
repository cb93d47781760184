import { without } from '../../src/rules/lists';
import { cardOf, isMonster, kindOf, suitOf } from '../../src/rules/skull-king/cards';
import { deckOf } from '../../src/rules/skull-king/deck';
import { facesIn, follows } from '../../src/rules/skull-king/follow';
import { playingOrder } from '../../src/rules/skull-king/order';
import { judgeTrick, plankVictims } from '../../src/rules/skull-king/trick';

/** Every way in which these hands can finish the trick after this play, whether or not they follow suit. */
function endings(view, hands, play) {
  const trick = [...view.trick, play];
  const left = hands.with(play.seat, without(hands[play.seat], [cardOf(play.card)]));
  const table = { ...view, trick, handSizes: left.map(({ length }) => length) };
  const seat = playingOrder(table)[trick.length];
  if (seat === undefined) return [trick];
  const faces = left[seat].flatMap((card) => facesIn(trick, card, view.options));
  return faces.flatMap((card) => endings(table, left, { seat, card }));
}

const lostEndings = ({ view, state, seat, move }) =>
  endings(view, state.hands, { seat, card: move.card }).filter((cards) =>
    [null, ...plankVictims(cards)].some(
      (walks) => judgeTrick(cards, view.options, state.hands.length, walks).winner !== seat,
    ),
  );

function isOf(threat, card) {
  if (threat === 'pirate') return card === 'tigress' || kindOf(card) === 'pirate';
  return threat === 'monster' ? isMonster(card) : card === threat;
}

function onlyThreats(hint, { threats }) {
  const { view } = hint;
  const unseen = without(deckOf(view.options, view.seats), [
    ...view.hand,
    ...view.trick.map(({ card }) => cardOf(card)),
  ]);
  const isThreat = ({ card }) => threats.some((threat) => isOf(threat, cardOf(card)));
  return (
    threats.every((threat) => unseen.some((card) => isOf(threat, card))) &&
    lostEndings(hint).every((cards) => cards.slice(view.trick.length + 1).some(isThreat))
  );
}

/** The cards that the move leaves, with the forecast's chance that each takes a trick. */
function kept({ view, move, appraisal }) {
  const played = move.card ? view.hand.lastIndexOf(cardOf(move.card)) : -1;
  return view.hand.flatMap((card, place) => (place === played ? [] : { card, wins: appraisal.best.cardWins[place] }));
}

const winsOf = (hint, card) => kept(hint).find((each) => each.card === card)?.wins ?? -1;
const likelyWinners = (hint) => kept(hint).filter(({ wins }) => wins > 0.5);
const wanted = ({ view, seat, move, appraisal }) =>
  move.tricks ?? view.bids[seat] - view.won[seat] - Number(appraisal.best.takesTrick >= 0.5);

const shouldWin = (hint, { cards }) =>
  cards.length > 0 && cards.length <= wanted(hint) && cards.every((card) => winsOf(hint, card) > 0.5);
const bestHope = (hint, { card }) =>
  wanted(hint) > 0 && winsOf(hint, card) > 0 && kept(hint).every(({ wins }) => wins <= winsOf(hint, card));
const shouldLose = (hint) => wanted(hint) === 0 && kept(hint).every(({ wins }) => wins < 0.1);
const after = (type, claim) => (hint, aside) => hint.move.type === type && claim(hint, aside);

/** What Skull King's asides say, put to the rules with the true hands, or to the forecast where they speak of chances. */
export const ASIDE_CLAIMS = {
  sureToWin: (hint) => lostEndings(hint).length === 0,
  onlyThreats,
  mayTrump: ({ view, state, move }, { seat }) =>
    playingOrder(view).lastIndexOf(seat) > view.trick.length &&
    !['black', null].includes(suitOf(move.card)) &&
    !state.hands[seat].some((card) => follows(card, suitOf(move.card))),
  shouldWin: after('bid', shouldWin),
  shouldWinLater: after('play', shouldWin),
  bestHope: after('bid', bestHope),
  bestHopeLater: after('play', bestHope),
  oneTooMany: (hint, { card }) =>
    winsOf(hint, card) > 0.05 && likelyWinners(hint).filter((each) => each.card !== card).length >= wanted(hint),
  allShouldLose: after('bid', shouldLose),
  restShouldLose: after('play', shouldLose),
};

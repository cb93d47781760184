import type { NameOf } from '../../../tables/presenter';
import { loboHints, loboMoves, loboReview } from '../text';
import { cardName } from '../text/card-name';
import type { Aside, CardReason, Point } from './reasons';

/** The point, and each aside that the caption still has room for. */
export function hintWords(reason: CardReason, nameOf: NameOf): string {
  let words = sentence(reason, nameOf);
  for (const aside of reason.asides) {
    const longer = `${words} ${sentence(aside, nameOf)}`;
    if (longer.length <= loboMoves().reasonRoom) words = longer;
  }
  return words;
}

export function reviewWords(reason: CardReason, nameOf: NameOf): string {
  // The opening says as much as that point does.
  const facts = reason.type === 'bestTotal' ? reason.asides : [reason, ...reason.asides];
  return [loboReview().better(cardName(reason.best)), ...facts.map((fact) => sentence(fact, nameOf))].join(' ');
}

function sentence(fact: Point | Aside, nameOf: NameOf): string {
  const text = loboHints();
  switch (fact.type) {
    case 'goesOut':
    case 'endsRound':
    case 'onlySafeCard':
    case 'noNumber':
      return text[fact.type](fact.before);
    case 'playsOn':
      return text.playsOn(fact.before, fact.total);
    case 'opensFor':
      return text.opensFor(fact.total, cardName(fact.card));
    case 'doubles':
      return text.doubles(nameOf(fact.seat), fact.total, fact.count);
    case 'tight':
      return text.tight(nameOf(fact.seat), fact.total, fact.most);
    case 'turns':
    case 'brink':
    case 'corner':
      return text[fact.type](nameOf(fact.seat), fact.total);
    case 'shedHigh':
      return text.shedHigh(fact.most);
    case 'savesRescues':
      return text.savesRescues(fact.before, fact.cards.map(cardName));
    case 'bestTotal':
      return text.bestTotal(fact.total);
    case 'trap':
      return text.trap(cardName(fact.card), fact.total);
    case 'lastLife':
      return text.lastLife(nameOf(fact.seat));
    case 'shortHand':
      return text.shortHand(nameOf(fact.seat), fact.count);
    case 'keeps':
    case 'reserve':
      return text[fact.type](fact.cards.map(cardName));
    case 'lastRescue':
      return text.lastRescue;
  }
}

import { amountOf, type Card, isElevens } from '../../rules/lobo-77/cards';
import type { Event, View } from '../../rules/lobo-77/types';
import { cardName } from '../../text/cards';
import { loboStory } from '../../text/lobo-story';
import { loboTable } from '../../text/lobo-table';
import { numeral } from '../../text/numbers';
import type { NameOf, Telling } from '../presenter';

export function sumOf(total: number, card: Card): string {
  const amount = amountOf(card);
  return `${numeral(total)} ${amount < 0 ? '−' : '+'} ${Math.abs(amount)}`;
}

export function tell(event: Event, view: View, nameOf: NameOf): Telling {
  const story = loboStory();
  switch (event.type) {
    case 'dealt':
      return { caption: story.dealt(event.round, nameOf(event.opener)), banner: loboTable().round(event.round) };
    case 'played':
      return { caption: story.played(nameOf(event.seat), cardName('lobo-77', event.card)) };
    case 'counted': {
      const { seat, before, card, total, call } = event;
      const [name, sum] = [nameOf(seat), sumOf(before, card)];
      if (call === total) return { caption: story.counted(name, sum, total) };
      return {
        caption: call === null ? story.tooSlow(name, sum, total) : story.miscounted(name, sum, total, call),
        tone: 'bad',
      };
    }
    case 'lifeLost':
      return tellLoss(event, nameOf(event.seat));
    case 'reversed':
      return { caption: story.reversed(event.direction === 1), banner: story.banners.reverse };
    case 'doubled':
      return { caption: story.doubled(nameOf(event.seat), event.owes), banner: cardName('lobo-77', 'x2') };
    case 'drew':
      return event.seat === view.seat ? { caption: story.drew(nameOf(event.seat), event.count), quiet: true } : {};
    case 'drawForgotten':
      return { caption: story.forgot(nameOf(event.seat), event.lost), banner: story.banners.forgot, tone: 'bad' };
    case 'refilled':
      return { caption: story.refilled, quiet: true };
    default:
      return {};
  }
}

function tellLoss({ why, total, lives }: Extract<Event, { type: 'lifeLost' }>, name: string): Telling {
  const story = loboStory();
  const fate = (lives === 0 ? story.isOut : lives === 1 ? story.swims : story.losesLife)(name);
  const banner = why === 'bust' || why === 'wrongCall' ? story.banners[why] : `${total}!`;
  return {
    caption: `${story.why[why](total)} ${fate}`,
    banner: lives === 0 && why !== 'bust' ? story.banners.out : banner,
    tone: 'bad',
    // The sum that was miscounted is the reason, and stays up.
    quiet: why === 'wrongCall',
  };
}

export function explain(face: string): string {
  const { cards } = loboStory();
  const named: Record<string, string> = {
    '0': cards.zero,
    '-10': cards.minus,
    x2: cards.double,
    reverse: cards.reverse,
  };
  const amount = amountOf(face as Card);
  return named[face] ?? (isElevens(amount) ? cards.elevens(amount) : cards.adds(amount));
}

import { leadersOf } from '../../../rules/lists';
import { amountOf, type Card, isNumber, LIMIT } from '../../../rules/lobo-77/cards';
import type { Event, View } from '../../../rules/lobo-77/types';
import type { Occasion as AnyOccasion, CaptainsPart } from '../../../tables/captains';
import { captainRemarks, captainStyles } from '../text';

type Occasion = AnyOccasion & { name: keyof ReturnType<typeof captainRemarks> };

/** From here most cards cost a life. */
const TIGHT = LIMIT - 7;

function ofLoss({ seat, why, lives }: Extract<Event, { type: 'lifeLost' }>, view: View): Occasion[] {
  const own = lives === 0 ? 'out' : why === 'wrongCall' ? 'miscounted' : lives === 1 ? 'swimming' : 'lifeLost';
  const before = view.players.map((player, each) => player.lives + Number(each === seat));
  const [leader, level] = leadersOf(before);
  const others = lives === 0 ? 'rivalOut' : leader === seat && level === undefined ? 'leaderHit' : null;
  const onlookers = before.flatMap((left, each): Occasion[] =>
    others && each !== seat && left > 0 ? [{ seat: each, name: others }] : [],
  );
  return [{ seat, name: own, isMishap: true }, ...onlookers];
}

/** A card is remarked on at its turn's end, when it is known what the turn cost. */
function ofTurn({ type }: Event, card: Card, total: number): Occasion['name'] | false {
  if (type === 'doubled') return 'doubled';
  if (type === 'reversed') return total >= TIGHT ? 'dodged' : 'reversed';
  if (type !== 'turnPassed' || !isNumber(card)) return false;
  if (card === '-10') return total - amountOf(card) >= TIGHT && 'eased';
  if (card === '0') return total >= TIGHT && 'dodged';
  return total === LIMIT - 1 && 'brink';
}

export const captains: CaptainsPart<View, Event> = {
  styles: captainStyles,
  lines: captainRemarks,
  occasions(event, view): Occasion[] {
    if (event.type === 'lifeLost') return ofLoss(event, view);
    if (event.type === 'drawForgotten') return [{ seat: event.seat, name: 'forgotDraw', isMishap: true }];
    const last = view.plays.at(-1);
    const name = last && ofTurn(event, last.card, view.total);
    return name ? [{ seat: last.seat, name }] : [];
  },
};

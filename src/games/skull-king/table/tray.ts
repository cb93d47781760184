import type { Seat } from '../../../rules/game';
import { copies } from '../../../rules/lists';
import { bonusesOf, captureBonus } from '../../../rules/skull-king/bonuses';
import type { Options } from '../../../rules/skull-king/options';
import { scoreOf, tallyBonuses } from '../../../rules/skull-king/score';
import { cardsLeft } from '../../../rules/skull-king/trick';
import type { Bonus, FinishedTrick, View } from '../../../rules/skull-king/types';
import type { PieceLook, PieceModel, TrayModel } from '../../../tables/model';
import { canMakeBid, leastMiss } from './progress';
import { monstersIn } from './reasons';

export function tray(view: View, seat: Seat): TrayModel {
  const bid = view.bids[seat] ?? null;
  if (bid === null) return { row: [] };
  const isPaid = view.phase === 'scored' || view.phase === 'over';
  return { row: sockets(view, seat, bid).map((look) => ({ look })), coins: isPaid ? [] : coins(view, seat, bid) };
}

function sockets(view: View, seat: Seat, bid: number): PieceLook[] {
  const won = view.won[seat];
  const isLost = !canMakeBid(view, seat);
  const spilt = copies<PieceLook>('spilt', Math.max(0, won - bid));
  if (bid === 0) return [won === 0 ? 'seal' : 'brokenSeal', ...spilt];
  if (won === bid) return copies('met', bid);
  return [
    ...copies<PieceLook>('filled', Math.min(won, bid)),
    ...copies<PieceLook>(isLost ? 'cracked' : 'open', Math.max(0, bid - won)),
    ...spilt,
  ];
}

/** Each bonus that a trick gave a seat, with the seat whose card paid it. */
function bonusesFrom(trick: FinishedTrick, seat: Seat, options: Options): { bonus: Bonus; from: Seat }[] {
  const { cards, outcome } = trick;
  const paying = cardsLeft(cards, outcome).filter(({ card }) => captureBonus(card, outcome.why, options));
  const sources = [...(outcome.locker?.seat === seat ? monstersIn(trick) : []), ...paying];
  return bonusesOf(outcome, seat).map((bonus, at) => ({ bonus, from: sources[at].seat }));
}

/** One for each bonus that the seat has captured this round and may still be paid, with the sum so far. With none, those that it has lost. */
function coins(view: View, seat: Seat, bid: number): PieceModel[] {
  const { options, dealt } = view;
  const allOrNothing = view.allOrNothing[seat] ?? false;
  const atBest = { bid, won: bid + leastMiss(view, seat, bid), size: dealt, dealt, allOrNothing };
  const captured = view.tricks.flatMap((trick) => bonusesFrom(trick, seat, options));
  const payable = captured.filter(({ bonus }) => scoreOf({ ...atBest, ...tallyBonuses([bonus]) }, options).forBonuses);
  const [look, stack] = payable.length > 0 ? (['coin', payable] as const) : (['lostCoin', captured] as const);
  let value = 0;
  return stack.map(({ bonus, from }) => {
    value += bonus.points;
    return { look, value, from };
  });
}

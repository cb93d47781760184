import type { Seat } from '../../../rules/game';
import { copies } from '../../../rules/lists';
import { numberBonus } from '../../../rules/skull-king/bonuses';
import { kindOf } from '../../../rules/skull-king/cards';
import { scoreOf } from '../../../rules/skull-king/score';
import type { View } from '../../../rules/skull-king/types';
import type { PieceLook, PieceModel, TrayModel } from '../../../tables/model';
import { canMakeBid, leastMiss } from './progress';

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

/** One for each bonus that the seat has captured this round, with the sum so far. */
function coins(view: View, seat: Seat, bid: number): PieceModel[] {
  const { options, dealt } = view;
  const allOrNothing = view.allOrNothing[seat] ?? false;
  const atBest = { bid, won: bid + leastMiss(view, seat, bid), size: dealt, dealt, bonus: 1, allOrNothing };
  const look = scoreOf(atBest, options).forBonuses > 0 ? 'coin' : 'lostCoin';
  let value = 0;
  return view.tricks.flatMap(({ cards, outcome }) => {
    const uncounted = [...cards];
    return (outcome.winner === seat ? outcome.bonuses : []).map((bonus): PieceModel => {
      const at = uncounted.findIndex(({ card }) => (numberBonus(card, options)?.for ?? kindOf(card)) === bonus.for);
      const [captured] = uncounted.splice(at, 1);
      value += bonus.points;
      return { look, value, from: captured.seat };
    });
  });
}

import { bonusPoints } from '../../../rules/skull-king/bonuses';
import type { RoundScore, View } from '../../../rules/skull-king/types';
import { byTotal } from '../../../tables/parts';
import type { NameOf, PastPlay, Sheet, SheetCell } from '../../../tables/presenter';
import { numeral } from '../../../text/numbers';
import { skullKingTable } from '../text';
import { tellTrick } from './tell';

type Item = SheetCell['items'][number];

export function sheet(view: View): Sheet {
  const text = skullKingTable().sheet;
  return {
    legend: text.legend,
    rounds: view.sheet.map((round) => round.map(cell)),
    totals: view.totals,
    order: byTotal(view.totals),
    long: text.points,
    short: numeral,
  };
}

function cell(score: RoundScore): SheetCell {
  const text = skullKingTable().sheet;
  const { bid, won, bidShift, forLoot, forStake } = score;
  const items = [bidItem(score)];
  if (bidShift !== 0) items.push({ label: text.shifted(bid - bidShift, bid), points: 0 });
  items.push(...bonusItems(score));
  if (forLoot !== 0) items.push({ label: text.loot, points: forLoot });
  if (forStake !== 0) items.push({ label: text.stake, points: forStake });
  return {
    summary: `${won}/${bid}`,
    tone: won === bid ? 'good' : 'bad',
    change: score.points,
    total: score.total,
    items,
  };
}

function bidItem({ bid, won, forBid, allOrNothing }: RoundScore): Item {
  const text = skullKingTable().sheet;
  const label = won === bid ? text.made(bid) : (forBid > 0 ? text.oneOff : text.missed)(bid, won);
  return { label: allOrNothing ? text.allIn(label) : label, points: forBid };
}

/** Every capture at its full worth, then whatever of it went unpaid, so that the items add up. */
function bonusItems({ captured, forBonuses }: RoundScore): Item[] {
  const text = skullKingTable().sheet;
  const items = [...new Set(captured.map((bonus) => bonus.for))].map((kind) => {
    const alike = captured.filter((bonus) => bonus.for === kind);
    return { label: text.captured(text.bonuses[kind], alike.length), points: bonusPoints(alike) };
  });
  const unpaid = bonusPoints(captured) - forBonuses;
  return unpaid > 0
    ? [...items, { label: forBonuses > 0 ? text.bonusHalved : text.bonusLost, points: -unpaid }]
    : items;
}

export function past(view: View, nameOf: NameOf): PastPlay[] {
  const tricks = view.tricks.map((trick, index) => ({
    title: `${index + 1}. ${tellTrick(trick, nameOf)}`,
    cards: trick.cards.map(({ seat, card }) => ({ seat, face: card, winning: seat === trick.outcome.winner })),
  }));
  const seen = view.seen?.map((face) => ({ seat: null, face, winning: false }));
  return seen ? [...tricks, { title: seenTitle(view, nameOf), cards: seen }] : tricks;
}

/** A Smuggler who comes after the Seer takes some of what she saw. */
function seenTitle({ seen, undealtCount, smuggler }: View, nameOf: NameOf): string {
  const { ask, sheet } = skullKingTable();
  const taken = (seen?.length ?? 0) - undealtCount;
  return smuggler && taken > 0 ? sheet.seenThenTaken(nameOf(smuggler.seat), taken) : ask.look;
}

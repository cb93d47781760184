import { bonusPoints } from '../../../rules/skull-king/bonuses';
import { tallyBonuses } from '../../../rules/skull-king/score';
import type { RoundScore, View } from '../../../rules/skull-king/types';
import { byTotal } from '../../../tables/parts';
import type { NameOf, PastPlay, Sheet, SheetCell } from '../../../tables/presenter';
import { numeral } from '../../../text/numbers';
import { skullKingTable } from '../text';
import { markedCards, retellTrick } from './reasons';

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
function bonusItems({ bid, won, captured, forBid }: RoundScore): Item[] {
  const text = skullKingTable().sheet;
  const items = [...new Set(captured.map((bonus) => bonus.for))].map((kind) => {
    const alike = captured.filter((bonus) => bonus.for === kind);
    return { label: text.captured(text.bonuses[kind], alike.length), points: bonusPoints(alike) };
  });
  if (bid === won) return items;
  const { bonus, exactBonus } = tallyBonuses(captured);
  // A miss scores for its bid only when it is paid in half.
  const [halved, lost] = forBid > 0 ? [bonus / 2, exactBonus] : [0, bonus + exactBonus];
  const unpaid = [
    { label: text.bonusHalved, points: -halved },
    { label: lost < 0 ? text.penaltyDropped : text.bonusLost, points: -lost },
  ];
  return [...items, ...unpaid.filter(({ points }) => points !== 0)];
}

export function past(view: View, nameOf: NameOf): PastPlay[] {
  const tricks = view.tricks.map((trick, index) => ({
    title: `${index + 1}. ${retellTrick(trick, view.options, nameOf)}`,
    cards: markedCards(trick),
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

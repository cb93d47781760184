import type { Emblem } from '../../../art/emblems';
import type { Seat } from '../../../rules/game';
import { placesOf, seatsUpTo, sum } from '../../../rules/lists';
import { bonusPoints } from '../../../rules/skull-king/bonuses';
import type { Bonus, RoundScore, View } from '../../../rules/skull-king/types';
import { longestRun } from '../../../tables/awards';
import type { Contest } from '../../../tables/recap';
import { tableText } from '../../../text';
import { awardText } from '../text';

/** The places of the first rounds are mostly luck, so a comeback starts after them. */
const SETTLED_ROUND = 3;

const isMade = ({ bid, won }: RoundScore): boolean => bid === won;

/** All are read from the score sheet, which every seat has whole, whoever hosted. The ghost has no column in it. */
export function contests({ sheet, seats }: View): Contest<Emblem>[] {
  const text = awardText();
  const columns = seatsUpTo(seats).map((seat) => sheet.map((round) => round[seat]));
  const total = (of: (score: RoundScore) => number | boolean): number[] =>
    columns.map((column) => sum(column.map((score) => Number(of(score)))));
  const captures = (what: Bonus['for']): number[] =>
    total(({ captured }) => captured.filter((bonus) => bonus.for === what).length);
  const points = columns.map((column) => column.map((score) => score.points));
  const roundOf = (seat: Seat, scored: number): number => points[seat].lastIndexOf(scored) + 1;

  return [
    {
      id: 'exact',
      emblem: 'compass',
      least: 3,
      counts: total(isMade),
      words: (made) => text.exact(made, sheet.length),
    },
    {
      id: 'streak',
      emblem: 'ship',
      least: 4,
      counts: columns.map((column) => longestRun(column.map(isMade))),
      words: text.streak,
    },
    { id: 'zeros', emblem: 'ghost', least: 2, counts: total(({ bid, won }) => bid + won === 0), words: text.zeros },
    { id: 'tricks', emblem: 'jollyRoger', least: 8, counts: total(({ won }) => won), words: text.tricks },
    { id: 'kings', emblem: 'mermaid', least: 1, counts: captures('king'), words: text.kings },
    { id: 'pirates', emblem: 'king', least: 2, counts: captures('pirate'), words: text.pirates },
    { id: 'bonuses', emblem: 'map', least: 60, counts: total(({ forBonuses }) => forBonuses), words: text.bonuses },
    {
      id: 'haul',
      emblem: 'chest',
      least: 60,
      counts: points.map((column) => Math.max(...column)),
      words: (best, seat) => text.haul(best, roundOf(seat, best)),
    },
    comeback(sheet, seats),
    {
      id: 'wreck',
      emblem: 'kraken',
      least: 30,
      mishap: true,
      counts: points.map((column) => Math.max(0, -Math.min(...column))),
      words: (lost, seat) => text.wreck(lost, roundOf(seat, -lost)),
    },
    {
      id: 'unpaid',
      emblem: 'whale',
      least: 50,
      mishap: true,
      counts: total(({ captured, forBonuses }) => bonusPoints(captured) - forBonuses),
      words: text.unpaid,
    },
    {
      id: 'over',
      emblem: 'sack',
      least: 4,
      mishap: true,
      counts: total(({ bid, won }) => Math.max(0, won - bid)),
      words: text.over,
    },
    {
      id: 'under',
      emblem: 'parrot',
      least: 4,
      mishap: true,
      counts: total(({ bid, won }) => Math.max(0, bid - won)),
      words: text.under,
    },
  ];
}

function comeback(sheet: View['sheet'], seats: number): Contest<Emblem> {
  const byRound = sheet.map((round) => placesOf(round.map(({ total }) => total)));
  const places = seatsUpTo(seats).map((seat) => byRound.map((round) => round[seat]));
  const final = byRound[byRound.length - 1];
  return {
    id: 'comeback',
    emblem: 'lifeBuoy',
    least: Math.max(2, Math.ceil(seats * 0.6)),
    counts: final.map((place, seat) => Math.max(place, ...places[seat].slice(SETTLED_ROUND - 1)) - place),
    words(climbed, seat) {
      const { place } = tableText();
      const lowest = final[seat] + climbed;
      return awardText().comeback(place(lowest), places[seat].lastIndexOf(lowest) + 1, place(final[seat]));
    },
  };
}

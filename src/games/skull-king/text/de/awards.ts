import { often } from '../../../../text/de/grammar';
import type * as en from '../en/awards';
import { NAME } from '../name';

export const awards: typeof en.awards = {
  exact: (made, rounds) => [
    'Punktlandung',
    made === rounds ? `Alle ${rounds} Ansagen erfüllt` : `${made} von ${rounds} Ansagen erfüllt`,
  ],
  streak: (bids) => ['Rückenwind', `${bids} Ansagen in Folge erfüllt`],
  zeros: (bids) => ['Geisterschiff', `${bids} Nullansagen erfüllt`],
  tricks: (tricks) => ['Schrecken der Meere', `${tricks} Stiche gemacht`],
  kings: (count) => ['Sirenengesang', `Den ${NAME.de} ${often(count)} mit einer Meerjungfrau gefangen`],
  pirates: (count) => ['Großer Fang', `${count} Piraten mit dem ${NAME.de} gefangen`],
  bonuses: (points) => ['Schatzsuche', `${points} Punkte mit gefangenen Karten geholt`],
  haul: (points, round) => ['Goldader', `${points} Punkte in Runde ${round} geholt`],
  comeback: (from, round, to) => [
    'Aufgetaucht',
    `Nach Runde ${round} auf dem ${from} Platz, am Ende auf dem ${to} Platz`,
  ],
  wreck: (points, round) => ['Fischfutter', `${points} Punkte in Runde ${round} verloren`],
  unpaid: (points) => ['Durch die Lappen', `${points} Bonuspunkte durch verfehlte Ansagen verloren`],
  over: (tricks) => ['Langfinger', `${tricks} Stiche zu viel gemacht`],
  under: (tricks) => ['Seemannsgarn', `${tricks} Stiche angesagt, die nie kamen`],
};

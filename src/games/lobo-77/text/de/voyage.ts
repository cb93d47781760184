import { often } from '../../../../text/de/grammar';
import type * as en from '../en/voyage';

export const sea: typeof en.sea = {
  shallows: { name: 'Seichtes Wasser', twist: 'Die Summe wird angezeigt, und du ziehst automatisch nach.' },
  fog: { name: 'Die Nebelbank', twist: 'Du rechnest im Kopf, sagst jede Summe an und ziehst selbst nach.' },
  rocks: { name: 'Die elf Klippen', twist: 'Auch wer auf einer Schnapszahl bleibt, verliert ein Leben.' },
  storm: { name: 'Kap der Stürme', twist: 'Nach einer ×2 sind zwei beliebige Karten erlaubt, sogar zwei weitere ×2.' },
  den: { name: 'Wolfsinsel', twist: 'Die Verlagsregeln, bei denen du selbst nachziehst, gegen drei starke Kapitäne.' },
};

export const goal: typeof en.goal = {
  avoidElevens: [
    'Verliere kein Leben an eine Schnapszahl',
    'Rechne vor jeder Karte nach, und behalte verschiedene Zahlen auf der Hand.',
  ],
  keepWits: ['Sag nie falsch an und vergiss nie das Nachziehen', 'Legen, ansagen, ziehen: Bleib in diesem Takt.'],
  saveMinusTen: (from) => [
    `Spiel eine −10 bei einer Summe ab ${from}`,
    'Werde große Zahlen früh los, und heb die −10 auf, bis nichts anderes mehr geht.',
  ],
  reach: (total) => [
    `Bring die Summe auf genau ${total}`,
    'Dann hilft der nächsten Person nur noch 0, −10, ×2 oder Wende.',
  ],
  causeBusts: (count) => [
    `Treib die nächste Person ${often(count)} auf 77 oder mehr`,
    'Treib die Summe hoch, solange du noch eine Karte hast, die nichts addiert.',
  ],
  bustByDouble: [
    'Treib die nächste Person mit einer ×2 auf 77 oder mehr',
    'Heb sie auf, bis keine zwei Karten mehr passen.',
  ],
  keepTokens: (count) => [
    `Beende die Partie mit mindestens ${count} Chips`,
    'Behalte für das Ende jeder Runde eine Karte, die nichts addiert.',
  ],
};

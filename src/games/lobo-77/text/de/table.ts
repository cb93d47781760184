import { cards, counted } from '../../../../text/de/grammar';
import { numeral } from '../../../../text/numbers';
import type * as en from '../en/table';

const chips = (count: number): string => counted(count, 'Chip', 'Chips');

export const table: typeof en.table = {
  round: (round) => `Runde ${round}`,
  direction: (clockwise) => (clockwise ? 'Im Uhrzeigersinn' : 'Andersherum'),
  total: 'Summe',
  totalIs: (total) => `Die Summe ist ${numeral(total)}.`,
  calling: (name, sum) => `${name} rechnet ${sum}.`,
  swimming: 'Schwimmt',
  out: 'Raus',
  tags: {
    owes: (count) => `Legt ${count}`,
    draws: (count) => `Zieht ${count}`,
    lostSlots: (count) => `Hand −${count}`,
    assists: (sums, draws) => (sums && draws ? 'Auto' : sums ? 'Auto +' : 'Autoziehen'),
  },
  spoken: {
    crowned: 'Hat die meisten Leben.',
    tokens: (count) => `Noch ${chips(count)}.`,
    swimming: 'Schwimmt und ist beim nächsten Verlust raus.',
    out: 'Ausgeschieden.',
    lostSlots: (count) => `${cards(count)} durch vergessenes Nachziehen verloren.`,
    sums: 'Rechnet automatisch.',
    draws: 'Zieht automatisch nach.',
  },
  ask: {
    play: 'Du bist dran! Bleib unter 77, meide 11, 22, 33…',
    playDoubled: (count) => `×2! Du musst ${cards(count)} nacheinander spielen.`,
    playMore: (count) => (count > 1 ? `Spiel noch ${count} Karten.` : 'Spiel noch eine Karte.'),
    confirmPlay: 'Spielen',
    call: 'Sag die neue Summe an.',
    confirmCall: 'Fertig',
    draw: (count) => (count > 1 ? `Zieh ${count}` : 'Ziehen'),
  },
  refusals: {
    notNow: 'Das geht gerade nicht.',
    notYourTurn: 'Du bist noch nicht dran.',
    notInHand: 'Diese Karte hast du nicht.',
    callFirst: 'Sag zuerst die Summe an.',
    nothingToDraw: 'Du hast nichts nachzuziehen.',
    needsNumber: 'Nach ×2 muss mindestens eine deiner Karten eine Zahl sein.',
    noDoubleFirst: 'Nach ×2 darf deine erste Karte keine ×2 sein.',
  },
  sheet: {
    legend: 'Übrige Chips. Bei 0 schwimmst du, ✕ heißt raus.',
    tokens: chips,
    lost: 'Verlorene Leben',
    pile: 'Seit dem letzten Mischen gespielt',
  },
};

export const story: typeof en.story = {
  dealt: (round, opener) => `Runde ${round}: ${opener} beginnt.`,
  played: (name, card) => `${name} spielt die ${card}.`,
  counted: (name, sum, total) => `${name}: ${sum} = ${numeral(total)}`,
  miscounted: (sum, total, call) => `${sum} = ${numeral(total)}, nicht ${numeral(call)}.`,
  tooSlow: (sum, total) => `Die Zeit ist um: ${sum} = ${numeral(total)}.`,
  why: {
    bust: (total) => `${total} ist 77 oder mehr.`,
    elevens: (total) => `${total} ist eine Schnapszahl.`,
    standing: (total) => `Die Summe bleibt auf der Schnapszahl ${total}.`,
  },
  losesLife: (name) => `${name} verliert ein Leben.`,
  swims: (name) => `${name} verliert den letzten Chip und schwimmt.`,
  isOut: (name) => `${name} ist raus.`,
  banners: { wrongCall: 'Verrechnet!', tooSlow: 'Zu langsam!', forgot: 'Nicht gezogen!' },
  moments: {
    eleven: 'Schnapszahl!',
    bust: 'Geplatzt!',
    out: 'Raus!',
    losesToken: 'Verliert einen Chip',
    swims: 'Verliert den letzten Chip und schwimmt',
    noToken: 'Hat keinen Chip mehr zu verlieren',
    isOut: 'Geht unter und scheidet aus',
  },
  reversed: (clockwise) => `Jetzt geht es ${clockwise ? 'im' : 'gegen den'} Uhrzeigersinn.`,
  doubled: (name, owes) => `×2! ${name} muss ${cards(owes)} spielen.`,
  drew: (name, count) => `${name} zieht ${cards(count)}.`,
  forgot: (name, lost, forGood) =>
    `${name} hat nicht nachgezogen: ${cards(lost)} weniger für den Rest der ${forGood ? 'Partie' : 'Runde'}.`,
  refilled: 'Die gespielten Karten werden zum neuen Stapel gemischt.',
  cards: {
    adds: (amount) => `Erhöht die Summe um ${amount}.`,
    elevens: (amount) =>
      `Plus ${amount}. Nur die Summe zählt: Sie darf keine Schnapszahl sein und muss unter 77 bleiben.`,
    zero: 'Zählt nichts. Eine Zahlenkarte, gut kurz vor 77.',
    minus: 'Zieht 10 von der Summe ab. Vorsicht: Aus 76 wird 66.',
    double: 'Zählt nichts. Wer nach dir kommt, spielt zwei Karten pro ×2.',
    reverse: 'Zählt nichts und wechselt die Richtung.',
    reverseForTwo: 'Zählt nichts. Zu zweit ist trotzdem dein Gegenüber dran.',
    standing: 'Auf 11, 22 … 66 kostet sie ein Leben.',
  },
};

export const timeout: typeof en.timeout = {
  played: 'Die Zeit ist um, also wurde eine Karte für dich gespielt.',
  lateCall: 'Die Zeit ist um. Das gilt als falsche Ansage.',
  stillOwed: {
    play: 'Du musst noch einmal spielen.',
    call: 'Ansagen musst du noch selbst.',
    draw: 'Niemand zieht für dich nach.',
  },
};

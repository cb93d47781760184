import { cards } from '../../../../text/de/grammar';
import { numeral, percent, sum } from '../../../../text/numbers';
import type * as en from '../en/advice';

export const moves: typeof en.moves = {
  call: (total) => [`${numeral(total)} ansagen`, `Sag ${numeral(total)} an.`],
  draw: ['Nachziehen', 'Zieh jetzt nach.'],
  total: (total, owed) => `Die Summe war ${numeral(total)}${owed > 1 ? `, und ${owed} Karten waren zu spielen` : ''}.`,
};

export const hints: typeof en.hints = {
  onlySafeCard: 'Jede andere erlaubte Karte würde ein Leben kosten.',
  noSafeCard: 'Jede erlaubte Karte kostet ein Leben, und keine ist besser.',
  lesserEvil: 'Das kostet jetzt ein Leben, eine sichere Karte aber wohl mehr.',
  worthALife: 'Das kostet ein Leben, lässt dir aber die beste Siegchance.',
  shedHigh: 'Das ist deine höchste sichere Zahl, und später wirst du sie schwerer los.',
  keepRescue: 'Das ist sicher und spart eine rettende Karte für später.',
  pressure: (name) => `Das ist sicher, und ${name} verliert so eher ein Leben.`,
  staySafe: 'Das ist sicher und für den Rest der Runde am besten.',
  sum: (before, amount, total) => `${sum(before, amount, total)}.`,
  drawNow: 'Liegt die nächste Karte zuerst, bleibt deine Hand kleiner.',
  drawIsSafe: 'Deine Hand ist leer, also bekommst du diese Karte auch verspätet.',
};

export const review: typeof en.review = {
  odds: (risk) => `${percent(risk)} Risiko, in dieser Runde ein Leben zu verlieren`,
  reasons: {
    onlySafeCard: 'Nur eine der erlaubten Karten war sicher.',
    noSafeCard: 'Keine erlaubte Karte war sicher, aber die bessere verliert danach weniger.',
    lesserEvil: 'Die bessere Karte kostet sofort ein Leben, aber die sichere kostet im Schnitt mehr.',
    worthALife: 'Die bessere Karte kostet sofort ein Leben, verliert aber über die Runde weniger.',
    shedHigh: 'Die bessere Karte war die höchste sichere Zahl und später schwerer loszuwerden.',
    keepRescue: 'Die bessere Karte war sicher und spart eine rettende Karte für später.',
    pressure: (name) => `Die bessere Karte war sicher, und ${name} verliert so eher ein Leben.`,
    staySafe: 'Die bessere Karte war sicher und kostet über die Runde weniger Leben.',
    sum: (before, amount, total) => `${sum(before, amount, total)}, und eine falsche Ansage kostet ein Leben.`,
  },
  forgotDraw: {
    game: (lost) => `Das Nachziehen wurde vergessen: ${cards(lost)} weniger für den Rest der Partie.`,
    round: (lost) => `Das Nachziehen wurde vergessen: ${cards(lost)} weniger für den Rest der Runde.`,
  },
  costALife: {
    elevens: (before, amount, total) => `${sum(before, amount, total)}, eine Schnapszahl. Das kostete ein Leben.`,
    bust: (before, amount, total) => `${sum(before, amount, total)}, und 77 oder mehr kostet ein Leben.`,
    standing: (before) => `Die Summe blieb auf der Schnapszahl ${before}. Das kostete ein Leben.`,
  },
};

export const tips: typeof en.tips = {
  draw: 'Schnell, tippe auf den Stapel! Zieh, bevor die nächste Karte liegt.',
  drewForYou: 'Diesmal habe ich für dich gezogen. Tippe nach jedem Zug auf den Stapel!',
  play: 'Leg eine Karte zur Summe: Bleib unter 77 und meide 11, 22, 33…',
  call: 'Rechne und sag die neue Summe an. Ein Fehler kostet ein Leben.',
  elevens: 'Vorsicht: Eine deiner Karten würde eine Schnapszahl ergeben.',
  bust: '77 oder mehr kostet ein Leben und beendet die Runde.',
  minus: 'Vorsicht: Mit der −10 landest du auf einer Schnapszahl.',
  standing: 'Auf einer Schnapszahl kosten auch 0, ×2 und Wende ein Leben.',
  double: 'Nach ×2 spielst du zwei Karten, und jede zählt für sich.',
  swimming: 'Du schwimmst: Verlierst du noch ein Leben, bist du raus.',
};

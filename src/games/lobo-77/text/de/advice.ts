import { cards, listed } from '../../../../text/de/grammar';
import { numeral, percent, sum } from '../../../../text/numbers';
import type * as en from '../en/advice';

export const moves: typeof en.moves = {
  call: (total) => [`${numeral(total)} ansagen`, `Sag ${numeral(total)} an.`],
  draw: ['Nachziehen', 'Zieh jetzt nach.'],
  total: (total, owed) => `Die Summe war ${numeral(total)}${owed > 1 ? `, und ${owed} Karten waren zu spielen` : ''}.`,
  reasonRoom: 78,
};

export const hints: typeof en.hints = {
  goesOut: (before) => `Bei ${before} ist kein Zug sicher: Das letzte Leben geht so oder so verloren.`,
  endsRound: (before) => `Bei ${before} ist kein Zug sicher. Das Rundenende kostet nur ein Leben.`,
  playsOn: (before, total) => `Bei ${before} ist nichts sicher. Auch ${total} kostet ein Leben, doch es geht weiter.`,
  onlySafeCard: (before) => `Bei ${numeral(before)} ist kein anderer Zug sicher.`,
  opensFor: (total, card) => `Dann steht es ${numeral(total)}, und die ${card} kann sicher folgen.`,
  doubles: (name, total, count) => `${name} muss dann bei ${numeral(total)} gleich ${cards(count)} spielen.`,
  turns: (name, total) => `So geht die ${numeral(total)} andersherum an ${name}.`,
  tight: (name, total, most) => `${name} bekommt ${total} und darf höchstens ${most} drauflegen.`,
  brink: (name, total) => `${name} bekommt ${total}: Schon eine 2 ist zu viel.`,
  corner: (name, total) => `${name} bekommt ${total}: Selbst die −10 kostet ein Leben.`,
  noNumber: (before) => `Bei ${numeral(before)} kostet jede Handkarte, die erhöht, ein Leben.`,
  shedHigh: (most) => `Am besten jetzt weg damit: Über ${most} passt sie nicht mehr.`,
  savesRescues: (before, names) => `Bei ${numeral(before)} reicht eine Zahl. Das spart ${listed(names)} für später.`,
  bestTotal: (total) => `Mit der Summe ${numeral(total)} ist die Chance auf den Sieg am größten.`,
  trap: (card, total) => `Die ${card} ergäbe ${total}.`,
  lastLife: (name) => `${name} hat nur noch ein Leben.`,
  shortHand: (name, count) => `${name} hat nur ${cards(count)}.`,
  keeps: (names) => `Für die 70er: ${names.join(', ')}.`,
  reserve: (names) => `In Reserve: ${names.join(', ')}.`,
  lastRescue: 'Danach fehlt eine rettende Karte.',
  sum: (before, amount, total) => `${sum(before, amount, total)}.`,
  drawNow: 'Liegt die nächste Karte zuerst, bleibt deine Hand kleiner.',
  drawIsSafe: 'Deine Hand ist leer, also bekommst du diese Karte auch verspätet.',
};

export const review: typeof en.review = {
  odds: (risk) => `${percent(risk)} Risiko, in dieser Runde ein Leben zu verlieren`,
  better: (card) => `Die ${card} gibt die bessere Chance, die Partie zu gewinnen.`,
  wrongCall: (before, amount, total) => `${sum(before, amount, total)}, und eine falsche Ansage kostet ein Leben.`,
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

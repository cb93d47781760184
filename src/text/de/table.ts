import type * as en from '../en/table';
import { aCard, listed } from './grammar';
import { PRODUCT } from './product';

export const table: typeof en.table = {
  seats: 'Am Tisch',
  onTable: 'Karten auf dem Tisch',
  hand: 'Deine Hand',
  controls: 'Dein Zug',
  you: 'Du',
  winning: 'Führt',
  playedBy: (name, card) => `${name}: ${card}`,
  yourHand: (cards) => `Deine Hand: ${cards.join(', ')}.`,
  newCard: 'Neu',
  newCards: (cards) => `Neu auf deiner Hand: ${cards.join(', ')}.`,
  cannotPlay: (card) => `${card}, nicht spielbar`,
  lostSlot: 'Ein Platz in deiner Hand, durch vergessenes Nachziehen verloren',
  toPlay: 'Ist dran.',
  presence: { bot: 'Bot', away: 'Weg', covered: 'Bot spielt' },
  waitingFor: (who) => `Warten auf ${who.length > 2 ? `${who.length} andere` : listed(who)}…`,
  turnTitle: `Du bist dran! · ${PRODUCT}`,
  deck: 'Stapel',
  keypad: { typed: 'Deine Ansage', minus: 'Minus', erase: 'Löschen' },
  picked: (count, of) => `${count} von ${of} gewählt`,
  ready: 'Nächste Runde',
  roundOver: 'Die Runde ist vorbei.',
  roundResult: (round) => `Runde ${round}`,
  scores: 'Spielstand',
  thisRound: 'Diese Runde',
  nothingYet: 'Noch nichts.',
  round: 'Runde',
  total: 'Gesamt',
  log: 'Protokoll',
  menu: 'Menü',
  settings: 'Einstellungen',
  keys: (hasDeck) =>
    `Tasten: ← → wählen, Enter spielt, Ziffern geben eine Zahl ein, ${hasDeck ? 'D zieht nach, ' : ''}S zeigt den Spielstand, H gibt einen Tipp, wenn Tipps erlaubt sind.`,
  standings: 'Endstand',
  wins: (who) => (who.length > 1 ? `${listed(who)} teilen sich den Sieg!` : `${who[0]} gewinnt!`),
  youWin: 'Du gewinnst!',
  place: (place) => `${place}.`,
  chart: 'Spielstand nach Runden',
};

export const move: typeof en.move = {
  play: (card) => [`${card} spielen`, `Spiel ${aCard(card)}.`],
  goOn: ['Weiter', 'Mach weiter.'],
  round: (round) => `Runde ${round}`,
};

export const hint: typeof en.hint = {
  hint: 'Tipp',
  notNow: 'Einen Tipp gibt es, wenn du dran bist.',
  aim: 'Ein Tipp ist der Zug mit der besten Chance auf den Sieg, nur nach dem, was du siehst.',
  onlyMove: 'Du hast keine andere Wahl.',
};

export const reference: typeof en.reference = {
  title: (game) => `Regeln für ${game}`,
  game: 'Spiel',
  inForce: 'Geltende Optionen',
  unused: 'Ausgeschaltete Regeln',
};

import type * as en from '../en/table';
import { aCard, listed } from './grammar';
import { PRODUCT } from './product';

export const table: typeof en.table = {
  seats: 'À la table',
  onTable: 'Cartes sur la table',
  hand: 'Ta main',
  controls: 'Ton coup',
  you: 'Toi',
  winning: 'En tête',
  playedBy: (name, card) => `${name} : ${card}`,
  yourHand: (cards) => `Ta main : ${cards.join(', ')}.`,
  newCard: 'Piochée',
  newCards: (cards) => `Nouveau dans ta main : ${cards.join(', ')}.`,
  cannotPlay: (card) => `${card}, impossible à jouer`,
  lostSlot: 'Une place dans ta main, perdue en oubliant de piocher',
  toPlay: 'Doit jouer.',
  presence: { bot: 'Bot', away: 'Ailleurs', covered: 'Un bot joue' },
  waitingFor: (who) => `On attend ${who.length > 2 ? `${who.length} personnes` : listed(who)}…`,
  turnTitle: `À toi ! · ${PRODUCT}`,
  deck: 'Pioche',
  keypad: { typed: 'Ton annonce', minus: 'Moins', erase: 'Effacer' },
  picked: (count, of) => `${count} sur ${of}`,
  ready: 'Manche suivante',
  roundOver: 'La manche est finie.',
  roundResult: (round) => `Manche ${round}`,
  scores: 'Scores',
  thisRound: 'Cette manche',
  nothingYet: 'Rien pour l’instant.',
  round: 'Manche',
  total: 'Total',
  log: 'Journal',
  menu: 'Menu',
  settings: 'Réglages',
  keys: (hasDeck) =>
    `Touches : ← → choisissent, Entrée joue, les chiffres tapent un nombre, ${hasDeck ? 'D pioche, ' : ''}S ouvre les scores, H donne un conseil s’ils sont autorisés.`,
  standings: 'Classement final',
  wins: (who) => (who.length > 1 ? `${listed(who)} se partagent la victoire !` : `${who[0]} gagne !`),
  youWin: 'Tu gagnes !',
  // It agrees with "place", and so with any player.
  place: (place) => (place === 1 ? '1re' : `${place}e`),
  chart: 'Scores par manche',
};

export const move: typeof en.move = {
  play: (card) => [`Jouer ${card}`, `Joue ${aCard(card)}.`],
  goOn: ['Continuer', 'Continue.'],
  round: (round) => `Manche ${round}`,
};

export const hint: typeof en.hint = {
  hint: 'Conseil',
  notNow: 'Demande un conseil quand c’est à toi.',
  aim: 'Un conseil est le coup qui a le plus de chances de gagner la partie, d’après ce que tu vois.',
  onlyMove: 'Tu n’as pas d’autre choix.',
};

export const reference: typeof en.reference = {
  title: (game) => `Règles de ${game}`,
  game: 'Jeu',
  inForce: 'Options en vigueur',
  unused: 'Règles désactivées',
};

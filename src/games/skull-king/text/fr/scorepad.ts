import { counted, elided } from '../../../../text/fr/grammar';
import { numeral, signed } from '../../../../text/numbers';
import type * as en from '../en/scorepad';
import { NAME } from '../name';
import { The } from './articles';

export const tile: typeof en.tile = {
  captured: 'Captures',
  captures: {
    pirate: `Pirate, par le ${NAME.fr}`,
    fleeingTigress: `Tigresse en fuite, par le ${NAME.fr}`,
    mermaid: 'Sirène, par un Pirate',
    king: `${NAME.fr}, par une Sirène`,
    mate: 'Second, par King ou Sirène',
    secondSeven: '7 à malus',
    secondEight: '8 à bonus',
    monster: 'Monstre, dans le Coffre',
  },
  alliances: 'Butin capturé',
  lootOf: (name) => `Butin ${elided('de', name)}`,
  each: (points) => `+${points} chacun`,
  powers: 'Pouvoirs des Pirates',
  stake: (points) => `Le Flambeur mise ${points}`,
  shift: (by) => `Pari ${signed(by)}`,
  risk: 'Choisi après les paris',
  allOrNothing: 'Tout ou rien',
  orNothing: (points) => `${points} ou 0`,
};

export const deck: typeof en.deck = {
  voided: 'Plis annulés, par exemple par un monstre',
  cannotVoid: 'Un monstre a coulé un pli ? Ajoute-le dans le menu, sous « Changer les règles ».',
  onlyOne: (card, name) => `${The(card)} n’existe qu’une fois, et ${name} a déjà capturé cette carte.`,
  usedOnce: (card, name) => `${The(card)} n’existe qu’une fois, et ${name} a déjà utilisé son pouvoir.`,
  atMost: {
    pirate: (count) => `Le paquet n’a que ${count} Pirates, Tigresse comprise.`,
    mermaid: (count) => `Le paquet n’a que ${count} Sirènes.`,
    secondSeven: (count) => `Le paquet n’a que ${count} exemplaires du 7 à malus.`,
    secondEight: (count) => `Le paquet n’a que ${count} exemplaires du 8 à bonus.`,
    monster: (count) => `Le paquet n’a que ${counted(count, 'monstre')}.`,
    loot: (count) => `Le paquet n’a que ${count} Butins.`,
  },
  kingBothWays: `Le ${NAME.fr} n’est que dans un pli : il ne peut pas à la fois capturer des Pirates et être capturé.`,
  mermaidBothWays: `La Sirène qui a capturé le ${NAME.fr} ne peut pas être aussi capturée par un Pirate.`,
  tooManyPirates: (count) =>
    `Il faudrait plus que les ${count} Pirates du paquet, en comptant la Tigresse et ceux qui ont capturé une Sirène.`,
  monsterBothWays: 'Un monstre dans le Coffre n’annule aucun pli, et le paquet n’en a pas assez pour les deux.',
  trickTooSmall: (most) =>
    `Le pli du ${NAME.fr} n’a de place que pour ${counted(most, 'autre carte', 'autres cartes')}.`,
  noTrick: (name) => `${name} n’a fait aucun pli, et n’a donc ni capture ni pouvoir de Pirate.`,
  tooFewTricks: (name, needed, won) => `Ces captures demandent au moins ${needed} plis, mais ${name} en a fait ${won}.`,
  shiftedOut: (name, bid, cards) =>
    `L’Intendant ne peut pas passer le pari ${elided('de', name)} à ${numeral(bid)} : un pari va de 0 à ${cards}.`,
};

export const trick: typeof en.trick = {
  player: (place) => `Joueur ${place}`,
  specials: 'Autres',
  bonus: (points, items) => `Bonus si le pari réussit : ${signed(points)} (${items}).`,
  noBonus: 'Ce pli ne donne pas de bonus.',
  plank: 'Qui passe à la Planche ?',
  volley: 'Qui a joué la dernière carte ?',
  volleyChoices: ['Qui a joué la Salve', 'La personne suivante'],
};

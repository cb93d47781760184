import type * as en from '../en/big-screen';
import { counted } from './grammar';
import { PRODUCT } from './product';

export const bigScreen: typeof en.bigScreen = {
  about:
    'Pour jouer dans la même pièce. Cet écran montre la table, jamais une main, et tout le monde joue sur son téléphone.',
  openRoom: 'Créer un nouveau salon',
  showRoom: 'Afficher un salon ouvert',
  scan: 'Scanne pour entrer',
  scanForGame: 'Scanne, puis tape le code',
  type: `Dans ${PRODUCT}, touche « Rejoindre » et tape le code`,
  orTypeAt: (address) => `Ou tape le code sur ${address}`,
  locked: 'Le salon est verrouillé',
  nobodyYet: 'La première personne à entrer choisit le jeu et le lance.',
  arranges: (name) => `${name} choisit le jeu et le lance.`,
  knocks: (name) => `${name} peut ouvrir.`,
  tooFew: (present, people) =>
    present === 0
      ? 'On attend que tout le monde revienne.'
      : `Il y a seulement ${counted(present, 'personne')} sur ${people} en ligne.`,
  needsPress: 'Appuie sur une touche pour le son',
  fullScreen: 'Plein écran',
  silent: 'Le grand écran ne répond pas.',
  hosts: 'Le grand écran est de nouveau l’hôte.',
  joined: 'Un grand écran a rejoint le salon.',
  left: 'Le grand écran a quitté le salon.',
  wantsIn: 'Un grand écran veut entrer.',
  organising: 'C’est maintenant toi qui choisis et lances les parties.',
  heirs: (order) => `Si le grand écran disparaît, la relève revient dans l’ordre à : ${order}.`,
  suggestion:
    'Vous êtes dans la même pièce ? Choisis « Grand écran » sur un ordinateur ou une télé, et tapes-y ce code.',
  handOnly: 'Ma main seule',
  handOnlyHint: 'Pour qui voit le grand écran. Cet appareil ne sonne alors qu’à ton tour.',
  wholeTable: 'Toute la table',
};

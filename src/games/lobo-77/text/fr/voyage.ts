import { often } from '../../../../text/fr/grammar';
import type * as en from '../en/voyage';

export const sea: typeof en.sea = {
  shallows: { name: 'Les Hauts-fonds', twist: 'Le total est affiché, et la pioche est automatique.' },
  fog: { name: 'Le Banc de brume', twist: 'Tu calcules de tête, tu annonces chaque total et tu pioches toi-même.' },
  rocks: { name: 'Les Onze Écueils', twist: 'Rester sur un multiple de 11 coûte aussi une vie.' },
  storm: {
    name: 'Le Cap des tempêtes',
    twist: 'Après un ×2, deux cartes au choix peuvent suivre, même deux autres ×2.',
  },
  den: {
    name: 'L’Île aux loups',
    twist: 'Les règles de l’éditeur, où tu pioches toi-même, contre trois capitaines redoutables.',
  },
};

export const goal: typeof en.goal = {
  avoidElevens: [
    'Ne perds aucune vie sur un multiple de 11',
    'Vérifie où chaque carte mène le total, et garde des nombres variés.',
  ],
  keepWits: [
    'Ne te trompe jamais de total et n’oublie jamais de piocher',
    'Jouer, annoncer, piocher : garde ce rythme.',
  ],
  saveMinusTen: (from) => [
    `Joue un −10 sur un total de ${from} ou plus`,
    'Joue tôt tes grands nombres, et garde le −10 pour quand plus rien ne passe.',
  ],
  reach: (total) => [
    `Amène le total à ${total} tout juste`,
    'Il faut alors un 0, un −10, un ×2 ou un Demi-tour pour s’en sortir.',
  ],
  causeBusts: (count) => [
    `Pousse ${often(count)} la personne suivante à 77 ou plus`,
    'Fais monter le total tant qu’il te reste une carte qui n’ajoute rien.',
  ],
  bustByDouble: [
    'Pousse la personne suivante à 77 ou plus avec un ×2',
    'Garde-le jusqu’à ce que deux cartes ne passent plus.',
  ],
  keepTokens: (count) => [
    `Termine la partie avec au moins ${count} jetons`,
    'Garde pour la fin de chaque manche une carte qui n’ajoute rien.',
  ],
};

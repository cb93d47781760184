import type * as en from '../en/voyage';
import { counted } from './grammar';

export const voyage: typeof en.voyage = {
  about:
    'Chaque mer est une courte partie avec sa particularité, redistribuée à chaque essai. Prends-les dans l’ordre que tu veux. Une étoile gagnée reste à toi, quel que soit l’essai.',
  chart: 'Carte marine',
  stars: (earned, all) => `${counted(earned, 'étoile')} sur ${all}`,
  sea: (number) => `Mer ${number}`,
  nextUp: 'Prochain cap',
  underWay: 'En cours',
  allCrossed: 'Tu as traversé les onze mers !',
  goals: 'Objectifs',
  pass: (place) => (place === 1 ? 'Termine en tête' : `Termine aux ${place} premières places`),
  passTip: 'C’est ce qui fait traverser la mer. Une place partagée compte.',
  earned: 'Gagnée',
  notEarned: 'Pas gagnée',
  earnedEarlier: 'déjà gagnée',
  setSail: 'Lever l’ancre',
  newDeal: 'Nouvelle donne',
  giveUpTitle: 'Recommencer cette mer ?',
  giveUpBody: 'Ta partie en cours ici sera abandonnée. Tu gardes tes étoiles.',
  crossed: (sea) => `${sea} : traversée réussie !`,
  missed: (sea) => `${sea} : pas cette fois.`,
  nextSea: 'Mer suivante',
  again: 'Réessayer',
  saved: 'Ta partie est enregistrée. Tu pourras la reprendre depuis l’accueil, sous « Voyage ».',
};

export const prize: typeof en.prize = {
  title: 'Récompenses',
  about: 'Les autres voient ton visage. Ton dos de carte et ta table ne sont que sur ton écran.',
  kinds: { back: 'Dos de carte', table: 'Table', face: 'Visage' },
  own: 'D’origine',
  names: {
    galleon: 'Galion',
    scales: 'Écailles de sirène',
    tentacles: 'Tentacules',
    crown: 'Couronne',
    deck: 'Pont du navire',
    lagoon: 'Lagon',
    night: 'Carte du ciel',
    cabin: 'Cabine du capitaine',
  },
  needs: (stars) => `Il faut ${counted(stars, 'étoile')}`,
  won: (count) => (count === 1 ? 'Nouvelle récompense !' : 'Nouvelles récompenses !'),
};

import type * as en from '../en/progress';
import { counted } from './grammar';

const rivals = { easy: 'Bots faciles', normal: 'Bots normaux', hard: 'Bots difficiles', people: 'Amis' };
const puzzles = (count: number): string => counted(count, 'exercice');

export const progress: typeof en.progress = {
  title: 'Progrès',
  standing: (against, wins, games) =>
    `${counted(wins, 'victoire')} sur ${games} contre des ${rivals[against].toLowerCase()}`,
  against: 'Contre',
  rivals,
  winsOf: (wins, games) => `${wins} sur ${games}`,
  lost: { points: 'Points perdus sur erreur, par manche', lives: 'Vies perdues sur erreur, par manche' },
  last: (value) => `Dernière partie : ${value}.`,
  halves: (games, now, before) => `Les ${games} dernières parties : ${now}. Les ${games} d’avant : ${before}.`,
  oldestFirst: 'Tes dernières parties, de la plus ancienne à la plus récente',
  basis: 'D’après tes parties enregistrées. Si les bots sont de plusieurs niveaux, c’est le plus facile qui compte.',
};

export const puzzle: typeof en.puzzle = {
  title: 'Exercices',
  about: 'Des positions de tes propres parties. Trouveras-tu mieux cette fois ?',
  none: 'Aucun exercice. Quand un coup te coûte nettement dans une partie, il revient ici.',
  later: (count) =>
    `Fini pour aujourd’hui. ${puzzles(count)} ${count === 1 ? 'reviendra' : 'reviendront'} ces prochains jours.`,
  reviewing: (games) => `Analyse de tes parties : encore ${games}…`,
  solve: (count) => `Résoudre ${puzzles(count)}`,
  waiting: puzzles,
  count: (at, of) => `Exercice ${at} sur ${of}`,
  solved: 'Résolu',
  missed: 'Il y a mieux',
  answer: 'Ta réponse',
  isBest: 'C’est le meilleur coup.',
  isFine: (best) => `C’est à peu près aussi bon que le meilleur coup, « ${best} ».`,
  inGame: (move) => `Dans la partie : ${move}`,
  next: 'Exercice suivant',
  done: 'Terminé',
};

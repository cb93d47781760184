import type * as en from '../en/glance';

export const glance: typeof en.glance = {
  lastTrick: 'Dernier pli',
  noLastTrick: 'Aucun pli n’a encore été fait dans cette manche.',
  led: 'Entame',
  won: 'Gagne',
  recent: 'Ce qui vient de se passer',
  seen: 'Cartes spéciales vues',
  seenShort: 'Vues',
  seenMeans: 'Jouées dans cette manche, dans ta main ou connues pour être hors jeu :',
  seenOf: (name, seen, of) => `${name} ${seen} sur ${of}`,
  keys: { lastTrick: 'L montre le dernier pli.', seen: 'C compte les cartes spéciales vues.' },
};

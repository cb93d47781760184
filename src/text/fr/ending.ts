import type * as en from '../en/ending';

export const ending: typeof en.ending = {
  sharedBy: (winners) => `Victoire partagée à ${winners} !`,
  awards: 'Trophées',
  turningPoint: 'Le tournant',
  turned: {
    forGood: (round, isLast, name) =>
      `${name} a pris la tête pour de bon à ${isLast ? 'la toute dernière manche' : `la manche ${round}`}.`,
    roundEnds: (round, isLast, name) =>
      isLast
        ? `La dernière manche a laissé ${name} devant tout le monde.`
        : `Dès la manche ${round}, ${name} a fini chaque manche en tête.`,
    throughout: (_round, _isLast, name) => `${name} a fini chaque manche en tête, dès la première.`,
    stretched: (round, _isLast, name) =>
      `${name} a fini chaque manche en tête. La manche ${round} a le plus creusé l’écart.`,
    level: (round, isLast) =>
      isLast
        ? 'La dernière manche a laissé les vainqueurs à égalité.'
        : `Dès la manche ${round}, les vainqueurs ont fini chaque manche à égalité.`,
  },
  watch: 'Voir',
  watchLabel: 'Voir le tournant',
  more: 'Le récit de la partie',
  picture: 'Image',
  pictureTitle: 'Une image du résultat',
  painting: 'Impression…',
  notPainted: 'Ce navigateur n’a pas pu créer l’image. Une capture d’écran du classement fera l’affaire.',
  date: (timestamp) => new Date(timestamp).toLocaleDateString('fr', { dateStyle: 'long' }).replace(/^1 /, '1er '),
  share: 'Partager',
  save: 'Enregistrer',
  notShared: 'Le partage n’est pas autorisé ici.',
  byTouch: 'Si rien ne s’enregistre, appuie longuement sur l’image ou fais une capture d’écran.',
  byMouse: 'Si rien ne s’enregistre, fais un clic droit sur l’image pour l’enregistrer ou la copier.',
};

import { often } from '../../../../text/fr/grammar';
import type * as en from '../en/awards';
import { NAME } from '../name';

export const awards: typeof en.awards = {
  exact: (made, rounds) => [
    'Compas dans l’œil',
    made === rounds ? `A réussi ses ${rounds} paris` : `A réussi ${made} paris sur ${rounds}`,
  ],
  streak: (bids) => ['Vent en poupe', `A réussi ${bids} paris de suite`],
  zeros: (bids) => ['Vaisseau fantôme', `A réussi ${bids} paris à zéro`],
  tricks: (tricks) => ['Terreur des mers', `A remporté ${tricks} plis`],
  kings: (count) => ['Chant des Sirènes', `A capturé ${often(count)} le ${NAME.fr} avec une Sirène`],
  pirates: (count) => ['Coup de filet', `A capturé ${count} Pirates avec le ${NAME.fr}`],
  bonuses: (points) => ['Chasse au trésor', `A gagné ${points} points en captures`],
  haul: (points, round) => ['Le bon filon', `A marqué ${points} points à la manche ${round}`],
  comeback: (from, round, to) => [
    'Retour des abysses',
    `À la ${from} place après la manche ${round}, finit à la ${to}`,
  ],
  wreck: (points, round) => ['Aux requins', `A perdu ${points} points à la manche ${round}`],
  unpaid: (points) => ['Sous le nez', `A perdu ${points} points de bonus en ratant ses paris`],
  over: (tricks) => ['Main leste', `A remporté ${tricks} plis de trop`],
  under: (tricks) => ['Que du vent', `A parié ${tricks} plis jamais venus`],
};

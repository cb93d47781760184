import { counted } from '../../../../text/fr/grammar';
import { numeral, percent, sum } from '../../../../text/numbers';
import type * as en from '../en/advice';

export const moves: typeof en.moves = {
  call: (total) => [`Annoncer ${numeral(total)}`, `Annonce ${numeral(total)}.`],
  draw: ['Piocher', 'Pioche maintenant.'],
  total: (total, owed) => `Le total était de ${numeral(total)}${owed > 1 ? `, avec ${owed} cartes à jouer` : ''}.`,
};

export const hints: typeof en.hints = {
  onlySafeCard: 'Toute autre carte permise te coûterait une vie.',
  noSafeCard: 'Chaque carte permise coûte une vie, et aucune ne fait mieux.',
  lesserEvil: 'Cela coûte une vie, mais une carte sûre coûterait sans doute plus.',
  worthALife: 'Cela coûte une vie, mais te laisse les meilleures chances de gagner.',
  shedHigh: 'C’est ton plus gros nombre sûr, et il sera plus dur à placer ensuite.',
  keepRescue: 'C’est sûr, et tu gardes une carte de secours pour plus tard.',
  pressure: (name) => `C’est sûr, et ${name} risque davantage de perdre une vie.`,
  staySafe: 'C’est sûr, et c’est le mieux pour la suite de la manche.',
  sum: (before, amount, total) => `${sum(before, amount, total)}.`,
  drawNow: 'Si la carte suivante tombe avant, ta main reste plus petite.',
  drawIsSafe: 'Ta main est vide : cette carte te revient, même en retard.',
};

export const review: typeof en.review = {
  odds: (risk) => `${percent(risk)} de risque de perdre une vie dans la manche`,
  reasons: {
    onlySafeCard: 'Une seule des cartes permises était sûre.',
    noSafeCard: 'Aucune carte permise n’était sûre, mais la meilleure perd moins ensuite.',
    lesserEvil: 'La meilleure carte coûte une vie tout de suite, mais la carte sûre coûte plus en moyenne.',
    worthALife: 'La meilleure carte coûte une vie tout de suite, mais perd moins sur la manche.',
    shedHigh: 'La meilleure carte était le plus gros nombre sûr, plus dur à placer ensuite.',
    keepRescue: 'La meilleure carte était sûre, et garde une carte de secours pour plus tard.',
    pressure: (name) => `La meilleure carte était sûre, et ${name} risquait davantage de perdre une vie.`,
    staySafe: 'La meilleure carte était sûre, et perd moins de vies sur la manche.',
    sum: (before, amount, total) => `${sum(before, amount, total)}, et une annonce fausse coûte une vie.`,
  },
  forgotDraw: {
    game: (lost) => `La pioche a été oubliée : ${counted(lost, 'carte')} de moins jusqu’à la fin de la partie.`,
    round: (lost) => `La pioche a été oubliée : ${counted(lost, 'carte')} de moins jusqu’à la fin de la manche.`,
  },
  costALife: {
    elevens: (before, amount, total) => `${sum(before, amount, total)}, un multiple de 11, ce qui a coûté une vie.`,
    bust: (before, amount, total) => `${sum(before, amount, total)}, et 77 ou plus coûte une vie.`,
    standing: (before) => `Le total est resté à ${before}, un multiple de 11, ce qui a coûté une vie.`,
  },
};

export const tips: typeof en.tips = {
  draw: 'Vite, touche la pioche avant que la carte suivante ne tombe !',
  drewForYou: 'J’ai pioché pour toi cette fois. Touche la pioche après chaque tour !',
  play: 'Ajoute une carte au total : reste sous 77 et évite 11, 22, 33…',
  call: 'Calcule et annonce le nouveau total : une erreur coûte une vie.',
  elevens: 'Attention : une de tes cartes donnerait un multiple de 11.',
  bust: '77 ou plus coûte une vie et met fin à la manche.',
  minus: 'Attention : le −10 tomberait sur un multiple de 11.',
  standing: 'Sur un multiple de 11, même un 0, un ×2 ou un Demi-tour coûte une vie.',
  double: 'Après un ×2, tu joues deux cartes, et chacune compte à part.',
  swimming: 'Tu nages : encore une vie perdue, et tu es hors jeu.',
};

import { counted, listed } from '../../../../text/fr/grammar';
import { numeral, percent, sum } from '../../../../text/numbers';
import type * as en from '../en/advice';

export const moves: typeof en.moves = {
  call: (total) => [`Annoncer ${numeral(total)}`, `Annonce ${numeral(total)}.`],
  draw: ['Piocher', 'Pioche maintenant.'],
  total: (total, owed) => `Le total était de ${numeral(total)}${owed > 1 ? `, avec ${owed} cartes à jouer` : ''}.`,
  reasonRoom: 74,
};

export const hints: typeof en.hints = {
  goesOut: (before) => `À ${before}, aucun coup n’est sûr : la dernière vie est perdue de toute façon.`,
  endsRound: (before) => `À ${before}, aucun coup n’est sûr. Finir la manche ne coûte qu’une vie.`,
  playsOn: (before, total) => `À ${before}, rien n’est sûr. ${total} coûte aussi une vie, mais la manche continue.`,
  onlySafeCard: (before) => `À ${numeral(before)}, aucun autre coup n’est sûr.`,
  opensFor: (total, card) => `Le total est alors de ${numeral(total)}, et le ${card} peut suivre sans risque.`,
  doubles: (name, total, count) => `${name} devra jouer ${count} cartes à partir de ${numeral(total)}.`,
  turns: (name, total) => `Cela renvoie ${numeral(total)} vers ${name}.`,
  tight: (name, total, most) => `${name} reçoit ${total} et ne peut ajouter plus de ${most}.`,
  brink: (name, total) => `${name} reçoit ${total} : même un 2 est de trop.`,
  corner: (name, total) => `${name} reçoit ${total} : même un −10 coûte une vie.`,
  noNumber: (before) => `À ${numeral(before)}, toute carte en main qui ajoute coûte une vie.`,
  shedHigh: (most) => `C’est le moment : au-delà de ${most}, il ne passe plus.`,
  savesRescues: (before, cards) => `À ${numeral(before)}, un nombre suffit, et on garde ${listed(cards)}.`,
  bestTotal: (total) => `Laisser ${numeral(total)} donne le plus de chances de gagner la partie.`,
  trap: (card, total) => `Le ${card} ferait ${total}.`,
  lastLife: (name) => `${name} n’a plus qu’une vie.`,
  shortHand: (name, count) => `${name} n’a que ${counted(count, 'carte')}.`,
  keeps: (cards) => `Gardé pour 70 et plus : ${cards.join(', ')}.`,
  reserve: (cards) => `En réserve : ${cards.join(', ')}.`,
  lastRescue: 'Plus de carte de secours ensuite.',
  sum: (before, amount, total) => `${sum(before, amount, total)}.`,
  drawNow: 'Si la carte suivante tombe avant, ta main reste plus petite.',
  drawIsSafe: 'Ta main est vide : cette carte te revient, même en retard.',
};

export const review: typeof en.review = {
  odds: (risk) => `${percent(risk)} de risque de perdre une vie dans la manche`,
  better: (card) => `Le ${card} donne plus de chances de gagner la partie.`,
  wrongCall: (before, amount, total) => `${sum(before, amount, total)}, et une annonce fausse coûte une vie.`,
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

import { counted } from '../../../../text/fr/grammar';
import { numeral } from '../../../../text/numbers';
import type * as en from '../en/table';

export const table: typeof en.table = {
  round: (round) => `Manche ${round}`,
  direction: (clockwise) => (clockwise ? 'Sens horaire' : 'Sens antihoraire'),
  total: 'Total',
  totalIs: (total) => `Le total est de ${numeral(total)}.`,
  calling: (name, sum) => `${name} calcule ${sum}.`,
  swimming: 'Nage',
  out: 'Hors jeu',
  tags: {
    owes: (count) => `Joue ${count}`,
    draws: (count) => `Pioche ${count}`,
    lostSlots: (count) => `Main −${count}`,
    assists: (sums, draws) => (sums && draws ? 'Auto' : sums ? 'Auto +' : 'Pioche auto'),
  },
  spoken: {
    crowned: 'A le plus de vies.',
    tokens: (count) => `Encore ${counted(count, 'jeton')}.`,
    swimming: 'Nage : la prochaine perte l’élimine.',
    out: 'Hors jeu.',
    lostSlots: (count) => `${counted(count, 'carte perdue', 'cartes perdues')} en oubliant de piocher.`,
    sums: 'Le calcul est automatique.',
    draws: 'La pioche est automatique.',
  },
  ask: {
    play: 'À toi ! Reste sous 77 et évite 11, 22, 33…',
    playDoubled: (count) => `×2 ! Tu dois jouer ${counted(count, 'carte')}, une par une.`,
    playMore: (count) => (count > 1 ? `Encore ${count} cartes à jouer.` : 'Encore une carte à jouer.'),
    confirmPlay: 'Jouer',
    call: 'Annonce le nouveau total.',
    confirmCall: 'OK',
    draw: (count) => (count > 1 ? `Pioche ${count}` : 'Pioche'),
  },
  refusals: {
    notNow: 'Ce n’est pas possible pour l’instant.',
    notYourTurn: 'Ce n’est pas encore à toi.',
    notInHand: 'Tu n’as pas cette carte.',
    callFirst: 'Annonce d’abord le total.',
    nothingToDraw: 'Tu n’as rien à piocher.',
    needsNumber: 'Après un ×2, au moins une de tes cartes doit être un nombre.',
    noDoubleFirst: 'Après un ×2, ta première carte ne peut pas être un autre ×2.',
  },
  sheet: {
    legend: 'Jetons restants. À 0 tu nages, et ✕ veut dire hors jeu.',
    tokens: (count) => counted(count, 'jeton'),
    lost: 'Vies perdues',
    pile: 'Jouées depuis le dernier mélange',
  },
};

export const story: typeof en.story = {
  dealt: (round, opener) => `Manche ${round} : ${opener} commence.`,
  played: (name, card) => `${name} joue un ${card}.`,
  counted: (name, sum, total) => `${name} : ${sum} = ${numeral(total)}`,
  miscounted: (sum, total, call) => `${sum} = ${numeral(total)}, pas ${numeral(call)}.`,
  tooSlow: (sum, total) => `Temps écoulé : ${sum} = ${numeral(total)}.`,
  why: {
    bust: (total) => `${total}, c’est 77 ou plus.`,
    elevens: (total) => `${total} est un multiple de 11.`,
    standing: (total) => `Le total reste à ${total}, un multiple de 11.`,
  },
  losesLife: (name) => `${name} perd une vie.`,
  swims: (name) => `${name} perd son dernier jeton et nage.`,
  isOut: (name) => `${name} est hors jeu.`,
  banners: { wrongCall: 'Faux !', tooSlow: 'Trop tard !', forgot: 'Pas pioché !' },
  moments: {
    eleven: 'Multiple de 11 !',
    bust: 'Ça saute !',
    out: 'Hors jeu !',
    losesToken: 'Perd un jeton',
    swims: 'Perd son dernier jeton et nage',
    noToken: 'N’a plus de jeton à perdre',
    isOut: 'Coule et quitte la partie',
  },
  reversed: (clockwise) => `On joue maintenant dans le sens ${clockwise ? 'horaire' : 'antihoraire'}.`,
  doubled: (name, owes) => `×2 ! ${name} doit jouer ${counted(owes, 'carte')}.`,
  drew: (name, count) => `${name} pioche ${counted(count, 'carte')}.`,
  forgot: (name, lost, forGood) =>
    `${name} a oublié de piocher : ${counted(lost, 'carte')} de moins pour toute la ${forGood ? 'partie' : 'manche'}.`,
  refilled: 'Les cartes jouées sont mélangées pour refaire la pioche.',
  cards: {
    adds: (amount) => `Ajoute ${amount} au total.`,
    elevens: (amount) => `Ajoute ${amount}. Seul le total compte : il doit rester sous 77 et hors des multiples de 11.`,
    zero: 'N’ajoute rien. Un nombre, utile près de 77.',
    minus: 'Retire 10 du total. Attention : 76 devient 66.',
    double: 'N’ajoute rien. La personne suivante joue deux cartes par ×2.',
    reverse: 'N’ajoute rien, et change le sens du jeu.',
    reverseForTwo: 'N’ajoute rien. À deux, c’est quand même à l’autre.',
    standing: 'Sur 11, 22… 66, coûte une vie.',
  },
};

export const timeout: typeof en.timeout = {
  played: 'Temps écoulé : une carte a été jouée pour toi.',
  lateCall: 'Temps écoulé : cela compte comme une annonce fausse.',
  stillOwed: {
    play: 'Tu dois encore jouer.',
    call: 'C’est encore à toi d’annoncer.',
    draw: 'Personne ne pioche pour toi.',
  },
};

import { numeral } from '../../../../text/numbers';
import type * as en from '../en/course';

export const quickStart: typeof en.quickStart = {
  turn: {
    title: 'Jouer un tour',
    play: 'Les cartes s’ajoutent à un total, qui doit rester sous 77 : joue le 6.',
    draw: 'Termine chaque tour en piochant une carte.',
    test: 'Joue un tour entier sans aide.',
    done: 'Voilà un tour : pioche vite, sinon tu perds la carte.',
  },
  elevens: {
    title: 'Multiples de 11',
    trySeven: 'Le total est de 48 : joue un 7 pour voir.',
    notThat: 'Celle-là est sûre, mais regarde d’abord ce que fait le 7.',
    lost: 'Aïe ! 55 est un multiple de 11 : tu perds une vie, un de tes trois jetons.',
    goesOn: 'Le jeu continue à partir de 55.',
    find: 'Encore 48 : cette fois, trouve la carte sûre.',
    rule: 'Ouf ! Évite les repères du cadran : 11, 22, 33, 44, 55 et 66.',
    test: 'Trouve la carte sûre.',
    done: 'Oui : le 22 est sûr et pas le 10, car seul le total compte.',
  },
  bust: {
    title: 'À 77, c’est fini',
    stuck: 'À 70, rien ne passe, mais tu dois jouer.',
    rule: '77 ou plus coûte une vie et met fin à la manche.',
    test: 'Trouve la carte sûre.',
    done: 'Oui : un Demi-tour n’ajoute rien, et change le sens du jeu.',
  },
  double: {
    title: 'La carte ×2',
    play: 'Un ×2 n’ajoute rien et attaque la personne suivante : joue-le.',
    notThat: 'C’est sûr, mais cette leçon porte sur le ×2.',
    rule: 'La personne suivante doit maintenant jouer deux cartes.',
    watch: 'Chacune des deux compte à part.',
    test: 'À toi de subir un ×2 : joue deux cartes sûres.',
    done: 'Oui ! Tu en as joué deux, donc un seul geste en pioche deux.',
  },
  swimming: {
    title: 'Jetons et victoire',
    last: 'Il te reste un jeton, et chaque carte fait 33.',
    swims: 'Sans jeton, tu nages : tu es encore en jeu.',
    stuck: 'Tu nages, et rien ne passe.',
    out: 'Qui perd une vie en nageant est hors jeu.',
    test: 'Reste en jeu.',
    done: 'Oui ! La dernière personne en jeu gagne, même à la nage.',
  },
};

export const further: typeof en.further = {
  total: {
    title: 'Le total compte',
    open: 'Tu ouvres à 0 : essaie le 22.',
    notThat: 'C’est sûr, mais regarde ce que fait la grosse carte.',
    lost: 'Le total passe à 22, et cela coûte une vie.',
    again: 'Le total est maintenant de 24 : ose jouer le 33.',
    safe: '57 est sûr : c’est le total qui compte, jamais la carte.',
    test: 'Trouve la carte sûre.',
    done: 'Oui : le 22 était sûr, et le petit 7 était le piège.',
  },
  brink: {
    title: 'L’impasse à 76',
    tryMinus: 'À 76, le −10 a l’air d’une issue : essaie-le.',
    notThat: 'Bonne idée, mais regarde d’abord ce que fait le −10.',
    lost: 'Un piège ! 66 est un multiple de 11.',
    zero: 'Encore 76 : trouve une carte qui n’ajoute rien.',
    safe: 'Le 0 refile le problème à la personne suivante.',
    test: 'Trouve la carte sûre.',
    done: 'Oui : un Demi-tour n’ajoute rien, et renvoie le 76 d’où il vient.',
  },
  slips: {
    title: 'Deux faux pas',
    stand: 'Le total est déjà de 44 : essaie le 0.',
    notThat: 'C’est sûr, mais regarde d’abord ce que fait le 0.',
    stood: 'Rester sur un multiple de 11 coûte une vie, même avec ×2 ou Demi-tour.',
    play: 'Joue le 9, puis trompe-toi exprès dans le calcul.',
    miscall: 'Annonce n’importe quel total faux.',
    tooGood: 'C’était juste ! Pour une fois, annonce un total faux.',
    miscalled: 'Une annonce fausse coûte une vie, et le vrai total reste.',
    playAgain: 'Maintenant, joue le 3.',
    dawdle: 'Cette fois, ne pioche pas : regarde.',
    forgot: 'La carte suivante est tombée avant : il te manque une carte.',
    test: 'Joue un tour entier sans faux pas.',
    done: 'Oui ! À une vraie table, tu n’as que trois secondes pour piocher.',
  },
};

export const coach: typeof en.coach = {
  call: 'Calcule, tape le nouveau total et annonce-le.',
  draw: 'Maintenant pioche, avant la carte suivante.',
  oneMore: 'Et d’une ! Encore une.',
  forgot: 'Trop tard : tu n’as pas pioché, donc il te manque une carte.',
  miscalled: (sum, total) => `${sum} font ${numeral(total)}, et une annonce fausse coûte une vie.`,
  lost: {
    elevens: (sum, total) => `${sum} = ${total}, un multiple de 11 : cela coûte une vie.`,
    bust: (sum, total) => `${sum} = ${total}, et 77 ou plus coûte une vie.`,
    standing: (_sum, total) => `Avec ces règles, laisser le total à ${total} coûte une vie.`,
  },
  shortGame: 'Elle s’arrête à la première élimination. Qui a le plus de vies gagne.',
};

export const drill: typeof en.drill = {
  title: 'La carte sûre',
  which: 'Joue une carte qui ne coûte pas de vie.',
  right: 'Bien vu !',
};

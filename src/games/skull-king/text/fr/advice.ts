import { counted, elided, listed } from '../../../../text/fr/grammar';
import { percent } from '../../../../text/numbers';
import type * as en from '../en/advice';
import { NAME } from '../name';
import { The, the } from './articles';

export const moves: typeof en.moves = {
  discard: (cards) => [`Défausser ${listed(cards)}`, `Jette ${listed(cards.map(the))}.`],
  bid: (tricks) => [`Parier ${tricks}`, `Parie ${tricks}.`],
  keepBid: (bid) => [`Rester à ${bid}`, `Reste à ${bid}.`],
  shiftBid: (bid) => [`Passer le pari à ${bid}`, `Passe à ${bid}.`],
  allIn: ['Tout ou rien', 'Joue tout ou rien.'],
  playSafe: ['Assurer', 'Assure.'],
  stake: (points) => [`Miser ${points}`, `Mise ${points}.`],
  noStake: ['Ne rien miser', 'Ne mise rien.'],
  leadYourself: ['Garder l’entame', 'Garde l’entame.'],
  giveLead: (name) => [`${name} entame`, `Laisse ${name} entamer.`],
  walk: (pirate) => [`Retirer ${the(pirate)}`, `Retire ${the(pirate)}.`],
  force: (name) => [`Forcer la carte ${elided('de', name)}`, `Désigne ${name}.`],
  trick: (round, trick) => `Manche ${round}, pli ${trick}`,
  beforeBids: (hands, leader) =>
    leader === null
      ? `Table de ${hands}, avec la première entame.`
      : `Table de ${hands}. ${leader} entamait en premier.`,
  tally: (bid, won) => `Le pari était de ${bid}, avec ${counted(won, 'pli')} jusque-là.`,
};

export const hints: typeof en.hints = {
  likeliestBid: (chance) => `Aucun pari n’est plus facile : tu as ${chance} de chances.`,
  bestPayingBid: (chance) => `Avec ${chance}, ce n’est pas le plus sûr, mais le plus payant en moyenne.`,
  bidForTheWin: (chance) => `Réussi dans ${chance} des cas, c’est ta meilleure chance de gagner.`,
  closeBid: (chance) => `Choix serré : il réussit à ${chance}, et aucun autre ne vaut mieux pour gagner.`,
  breakBid: (name) => `${name} risque ainsi davantage de rater son pari.`,
  takeTrick: (need, chance) => `Il te manque ${counted(need, 'pli')}, et tu as ${chance} de chances de faire celui-ci.`,
  takeBonus: (points) => `Tu devrais faire un pli qu’il te faut, avec ${points} points de bonus.`,
  duck: 'Tu ne veux plus de pli, et tu devrais perdre celui-ci.',
  shedDanger: 'La carte devrait perdre ici. Gardée, elle risque un pli de trop.',
  waitForBetter: (need) => `Laisse ce pli et garde tes cartes : il t’en faut encore ${need}.`,
  forTheWin: 'Cela rapporte moins en moyenne, mais c’est ta meilleure chance de gagner.',
  longShot: 'Ton pari est presque perdu, et cela limite les dégâts.',
  limitLoss: 'Ton pari est hors d’atteinte, et cela limite les dégâts.',
  needsQuartermaster: 'Il te faut tous les plis restants, et l’Intendant pour baisser ton pari.',
  bestChance: (chance) => `Ton pari réussit alors dans ${chance} des cas.`,
  worthTheRisk: (chance) => `Avec ${chance} de chances de réussir ton pari, le risque en vaut la peine.`,
  notWorthTheRisk: (chance) => `Avec ${chance} de chances de réussir ton pari, le risque est trop grand.`,
  lockMonsters: (points) => `Il vide le pli de ses monstres : ${points} points si ton pari réussit.`,
  playLast: (chance) => `Tu joues alors en dernier, et ton pari réussit dans ${chance} des cas.`,
};

export const review: typeof en.review = {
  odds: (risk) => `Pari réussi à ${percent(1 - risk)}`,
  reasons: {
    likeliestBid: () => 'Avec ces cartes, ce pari réussit plus souvent.',
    bestPayingBid: () => 'Ce pari réussit moins souvent, mais rapporte plus en moyenne.',
    takeTrick: (need, chance) =>
      `Il manquait ${counted(need, 'pli')} au pari, et la meilleure carte avait ${chance} de chances de faire celui-ci.`,
    takeBonus: (points) => `La meilleure carte devrait faire un pli nécessaire, avec ${points} points de bonus.`,
    duck: 'Le pari ne demandait plus de pli, et la meilleure carte devrait perdre celui-ci.',
    shedDanger: 'La meilleure carte devrait perdre ici. Gardée, elle risque de faire un pli de trop.',
    waitForBetter: (need) => `Mieux valait laisser ce pli et garder ses cartes : il en fallait encore ${need}.`,
    longShot: 'Avec les deux cartes, le pari était presque perdu, et la meilleure rapporte plus en moyenne.',
    limitLoss: 'Le pari était hors d’atteinte, et la meilleure carte rapporte plus en moyenne.',
    needsQuartermaster: 'Il fallait tous les plis restants, et le pouvoir de l’Intendant pour baisser le pari.',
    bestChance: (chance) => `Le meilleur coup rapporte plus en moyenne, et réussit le pari dans ${chance} des cas.`,
    worthTheRisk: (chance) => `Avec ${chance} de chances de réussir le pari, le risque en valait la peine.`,
    notWorthTheRisk: (chance) => `Avec ${chance} de chances de réussir le pari, le risque était trop grand.`,
    lockMonsters: (points) => `Le Coffre aurait rapporté ${points} points avec un pari réussi.`,
    playLast: (chance) => `La Salve permet de jouer en dernier, et réussit le pari dans ${chance} des cas.`,
  },
  betterPayingBid: 'Ce pari réussit à peu près aussi souvent, et rapporte plus en moyenne.',
  betterLater:
    'Les deux cartes avaient à peu près autant de chances de faire ce pli, mais le gain vient de la suite de la manche.',
  betterLost: 'Mieux valait perdre ce pli, et la carte jouée risquait bien plus de le faire.',
};

export const tips: typeof en.tips = {
  bid: 'Parie combien de plis tu feras : le but est de tomber juste.',
  play: 'À toi : touche une carte, puis « Jouer ».',
  leadSuit: 'Pour l’instant, la plus forte carte de la couleur demandée mène.',
  follow: 'Tu as la couleur demandée : suis, ou joue une carte spéciale.',
  black: 'Tu ne peux pas suivre : tu peux couper en noir, qui bat les autres couleurs.',
  offSuit: 'Tu ne peux pas suivre : tout est permis, mais tes nombres perdront.',
  noSuit: (card) => `${The(card)} précède tout nombre : pas de couleur à suivre.`,
  made: 'Tu as autant de plis que parié. Maintenant, essaie de perdre !',
  circle: `Le Pirate bat la Sirène, qui bat le ${NAME.fr}, qui bat le Pirate.`,
  escape: 'La Fuite est la plus faible : joue-la sur un pli dont tu ne veux pas.',
  tigress: 'La Tigresse est un Pirate ou une Fuite : tu choisis en la jouant.',
  kraken: 'Avec le Kraken dans un pli, personne ne le remporte.',
  whale: 'Avec la Baleine, le plus grand nombre gagne, quelle que soit sa couleur.',
  monsters: 'Kraken : pli perdu. Baleine : le plus grand gagne. Le dernier joué agit.',
  stingray: 'Avec la Raie, le plus petit nombre gagne, quelle que soit sa couleur.',
  locker: 'Le Coffre retire tous les monstres de son pli, et ne gagne jamais.',
  plank: 'La Planche retire un Pirate après la dernière carte, et ne gagne jamais.',
  volley: 'Avec la Salve, tu rejoues après les autres, mais tu passes le dernier pli.',
  mate: `Le Second bat les Pirates, mais pas le ${NAME.fr} ni les Sirènes.`,
  wild: 'Le Joker 15 est le plus fort vert, jaune ou violet, mais jamais noir.',
  zeroOrTop: 'Un 0/14 est un 0 ou un 14 : tu choisis en le jouant.',
  fives: 'Une carte marquée −5 ou +5 vaut cela à qui la prend, si son pari réussit.',
  loot: 'Le Butin perd, et vaut 20 à toi et à qui gagne si vos paris réussissent.',
  power: 'Gagne avec ton Pirate pour son pouvoir. Maintiens une carte pour la lire.',
  risk: 'Tout ou rien paie 15 par carte au lieu de 10, si le pari est juste.',
  ghost: 'Le fantôme retourne sa première carte, sans suivre, et peut gagner.',
};

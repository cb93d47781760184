import { bonusValues } from '../../../../rules/skull-king/bonuses';
import type * as en from '../en/box';
import { NAME } from '../name';

const schmidt = bonusValues({ bonuses: 'schmidt' });

export const box: typeof en.box = {
  blurb: 'Parie tes plis',
  presetsNote: '« Éditeur » suit la boîte. « Maison » : pas de 14, un zéro plus doux. « Schmidt » : moins de bonus.',
  conflicts: {
    ghostNeedsTwo: 'Le fantôme ne se joue qu’à deux.',
    ghostWithoutLoot: 'Le fantôme ne se joue pas avec le Butin.',
    allOrNothingNeedsEvenStakes: 'Le tout ou rien demande le décompte à enjeu fixe.',
    expansionNeedsFourteen: 'L’extension demande les cartes de 1 à 14.',
  },
  addFourteens: 'Ajouter les 14',
  atMost: (players, cards) => `À ${players}, on reçoit au plus ${cards} cartes par personne.`,
  cleanRounds: 'Paris réussis',
};

export const card: typeof en.card = {
  suits: { green: 'Vert', yellow: 'Jaune', purple: 'Violet', black: 'Noir' },
  numbered: (suit, number) => `${number} ${suit.toLowerCase()}`,
  specials: {
    escape: 'Fuite',
    loot: 'Butin',
    mermaid: 'Sirène',
    navigator: 'Navigateur',
    smuggler: 'Trafiquant',
    gambler: 'Flambeur',
    seer: 'Voyante',
    quartermaster: 'Intendant',
    king: NAME.fr,
    tigress: 'Tigresse',
    'tigress:pirate': 'Tigresse (Pirate)',
    'tigress:escape': 'Tigresse (Fuite)',
    whale: 'Baleine blanche',
    kraken: 'Kraken',
    enforcer: 'Geôlière',
    mate: 'Second',
    stingray: 'Raie',
    locker: 'Coffre',
    plank: 'Planche',
    volley: 'Salve',
    wild: 'Joker 15',
  },
  variants: {
    second: (name, points) => `${name} (${points})`,
    declared: (name) => `${name} (choisi)`,
    wild: (suit) => `Joker 15 (${suit.toLowerCase()})`,
  },
  pirate: 'Pirate',
};

export const option: typeof en.option = {
  schedule: {
    label: 'Cartes par manche',
    values: {
      '1-10': 'De 1 à 10',
      '1-5': 'De 1 à 5',
      even: '2, 4, 6, 8, 10',
      '6-10': 'De 6 à 10',
      fives: 'Cinq manches de 5',
      tens: 'Dix manches de 10',
      falling: '9, 7, 5, 3, 1',
      single: 'Une manche de 1',
    },
  },
  topNumber: { label: 'Cartes numérotées', values: { 13: 'De 1 à 13', 14: 'De 1 à 14' } },
  loot: { label: 'Butin', hint: 'T’allie à qui remporte le pli : 20 par personne si vos deux paris réussissent.' },
  kraken: { label: 'Kraken', hint: 'Engloutit le pli : personne ne le remporte.' },
  whale: {
    label: 'Baleine blanche',
    hint: 'Couleurs et cartes spéciales ne comptent plus : le plus grand nombre gagne.',
  },
  powers: {
    label: 'Pouvoirs des Pirates',
    hint: 'Remporte un pli avec un Pirate, sauf la Tigresse, pour utiliser son pouvoir.',
  },
  ghost: { label: 'Fantôme', hint: 'À deux : une troisième main joue à l’aveugle, sans parier ni marquer.' },
  expansion: {
    label: 'Extension de 2025',
    hint: 'Ajoute 19 cartes : d’autres nombres, un sixième Pirate, le Second, la Raie, le Coffre, la Planche et la Salve. À deux, on en retire six.',
  },
  bonuses: {
    label: 'Bonus',
    values: {
      standard: 'Les plus grands nombres, et la capture des Pirates, des Sirènes et du King',
      schmidt: `Seulement ${schmidt.pirate} au King par Pirate ou Tigresse, et ${schmidt.king} à la Sirène qui le capture`,
    },
  },
  suitSetBy: {
    label: 'Si un personnage entame',
    values: {
      firstCard: 'Il n’y a pas de couleur à suivre',
      firstNumber: 'Le premier nombre fixe quand même la couleur',
    },
  },
  scoring: {
    label: 'Décompte',
    values: {
      classic: 'Classique : 20 par pli si c’est juste, sinon −10 par pli d’écart',
      evenStakes: 'Enjeu fixe : 10 par carte distribuée si c’est juste, la moitié à un pli près',
    },
  },
  allOrNothing: {
    label: 'Tout ou rien',
    hint: 'À enjeu fixe, joue en secret pour 15 par carte distribuée si c’est juste, et rien sinon.',
  },
  zeroMade: {
    label: 'Pari à zéro réussi',
    values: {
      roundSize: '10 × la taille de la manche, même avec moins de cartes',
      cardsDealt: '10 par carte distribuée',
    },
  },
  zeroFailed: {
    label: 'Pari à zéro raté',
    values: { tricksWon: '−10 par pli remporté', cardsDealt: '−10 par carte distribuée' },
  },
  firstLead: {
    label: 'Qui ouvre une manche',
    values: {
      lastTrick: 'Qui entamerait après le dernier pli',
      rotates: 'La place suivante à chaque manche, en sens horaire',
    },
  },
  krakenLead: {
    label: 'Qui entame après le Kraken',
    values: { nextPlayer: 'La personne après celle qui l’a joué', wouldHaveWon: 'Qui aurait remporté le pli' },
  },
  tie: { label: 'Égalité en tête', values: { shared: 'La victoire est partagée', extraRound: 'On rejoue une manche' } },
};

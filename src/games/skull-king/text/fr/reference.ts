import { counted } from '../../../../text/fr/grammar';
import { signed } from '../../../../text/numbers';
import type * as en from '../en/reference';
import { NAME } from '../name';
import { sizes } from '../sizes';

export const reference: typeof en.reference = {
  aim: 'À chaque manche, parie le nombre de plis que tu feras, puis fais-en exactement autant.',
  game: 'Le jeu',
  deals: (cards) => `${counted(cards.length, 'manche')}. Cartes en main : ${sizes(cards)}.`,
  bids: 'Tout le monde parie en secret, de 0 au nombre de cartes en main. Puis les paris sont révélés en même temps.',
  opener: {
    lastTrick: 'Le sort désigne qui ouvre la première manche. Ensuite, c’est à qui entamerait après le dernier pli.',
    rotates: 'Le sort désigne qui ouvre la première manche. Ensuite, on tourne d’une place en sens horaire.',
    ghost: 'Le sort désigne qui ouvre la première manche. Ensuite, vous alternez, et le fantôme n’ouvre jamais.',
  },
  winner: {
    shared: 'Le plus haut total après la dernière manche gagne. En cas d’égalité, la victoire est partagée.',
    extraRound:
      'Le plus haut total après la dernière manche gagne. En cas d’égalité en tête, tout le monde rejoue une manche.',
  },
  ranking: 'Qui remporte le pli',
  rankingNote:
    'Du plus fort au plus faible. À force égale, la première carte jouée gagne, et qui remporte le pli entame le suivant.',
  unlessKraken: 'Le Kraken annule cet ordre.',
  unlessWhale: 'Avec la Baleine blanche, seuls les nombres comptent.',
  king: `${NAME.fr} : bat les Pirates et tous les nombres. Perd contre une Sirène.`,
  pirates: 'Pirates : battent les Sirènes et tous les nombres.',
  mermaid: `Sirènes : battent tous les nombres, et le ${NAME.fr} même en présence d’un Pirate.`,
  black: 'Le noir, l’atout : le plus fort bat les autres couleurs.',
  leadSuit: 'La couleur demandée : son plus grand nombre.',
  offSuit: 'Les autres couleurs ne peuvent pas gagner.',
  escape: 'Fuites : perdent, sauf s’il n’y a que des Fuites.',
  escapeOrLoot: 'Fuites et Butins : perdent, sauf s’il n’y a rien d’autre.',
  following: 'Ce que tu peux jouer',
  sets: 'La première carte numérotée fixe la couleur demandée.',
  mustFollow: 'Si tu as cette couleur, joue-la, ou joue une carte spéciale. Le noir ne fait pas exception.',
  cannotFollow: 'Si tu n’en as pas, joue ce que tu veux.',
  open: 'Une Fuite laisse la carte suivante fixer la couleur.',
  openWithLoot: 'Une Fuite ou un Butin laisse la carte suivante fixer la couleur.',
  noSuit: 'Toute autre carte spéciale avant le premier nombre : pas de couleur à suivre.',
  alwaysSets: 'Elle la fixe même après un personnage ou une autre carte spéciale.',
  score: 'Décompte',
  exact: 'Pari de 1 ou plus, réussi : +20 par pli.',
  missed: 'Pari de 1 ou plus, raté : −10 par pli en trop ou en moins.',
  evenStakes: 'Enjeu fixe',
  evenExact: 'Pari juste : 10 par carte distribuée, plus les bonus.',
  oneOff: 'À un pli près : la moitié du tout. Plus loin : 0.',
  allIn:
    'Après les paris, choisis en secret : tout ou rien rapporte 15 par carte distribuée, plus les bonus, si c’est juste, et sinon 0.',
  bonuses: 'Bonus',
  bonusNote: 'Pour les cartes des plis que tu remportes. Ils ne comptent que si ton pari réussit.',
  evenBonusNote: 'Pour les cartes des plis que tu remportes. Ils sont payés dans la même proportion que le pari.',
  top: (top, points, black) => `Chaque ${top} : +${points}. Le noir : +${black}.`,
  kingBonus: (points) => `Pli fait avec le ${NAME.fr} : +${points} par Pirate.`,
  tigressBonus: (points) => `La Tigresse lui rapporte ${points}, même en Fuite.`,
  pirateBonus: (points) => `Pli fait avec un Pirate : +${points} par Sirène.`,
  mermaidBonus: (points) => `Pli fait avec une Sirène : +${points} pour le ${NAME.fr}.`,
  whaleBonus: 'Avec la Baleine blanche, seules les cartes numérotées rapportent, pas les personnages.',
  noWhaleBonus: 'Avec la Baleine blanche, rien ne rapporte.',
  noAlliance: 'Chaque Butin forme sa propre alliance. Il n’y en a pas si le Butin lui-même gagne.',
  noAllianceUnderMonster: 'Il n’y en a pas non plus dans un pli où un monstre agit.',
  krakenLead: {
    nextPlayer: 'Ses bonus coulent aussi. La personne après celle qui l’a joué entame.',
    wouldHaveWon: 'Ses bonus coulent aussi. Qui aurait remporté le pli entame.',
  },
  whaleNoNumber:
    'À nombre égal, le premier gagne. Sans nombre dans le pli, personne ne gagne, et qui a joué la Baleine entame.',
  stake: 'Un pari réussi gagne la mise, un pari raté la perd.',
  monsters: 'Si les deux monstres sont joués, seul le dernier agit.',
  powersNote:
    'Ils s’utilisent aussitôt. Après le dernier pli, seul celui de l’Intendant agit, et la Tigresse n’en a pas.',
  ghostPlays:
    'Une troisième main, face cachée, retourne sa première carte, quelle que soit la couleur. Le fantôme joue en deuxième ; quand il entame, la personne qui a ouvert la manche joue après lui.',
  ghostScores: 'Il fait des plis, mais ne parie ni ne marque. Sa Tigresse est une Fuite.',
  ghostPowers: 'Il n’utilise aucun pouvoir, mais le Navigateur peut lui donner l’entame.',
  expansion: {
    note: 'Nous connaissons ces cartes de seconde main. Là où les sources divergent, nous avons tranché.',
    unlessStingray: 'Avec la Raie, le plus petit nombre gagne.',
    mateRank: `Second : bat les Pirates et tous les nombres. Perd contre le ${NAME.fr}, et contre une Sirène même en présence d’un Pirate.`,
    escapes: (withLoot) => `${withLoot ? 'Fuites et Butins' : 'Fuites'} : perdent contre tout ce qui précède.`,
    neverWin:
      'Les autres cartes spéciales de l’extension ne gagnent jamais. Si aucune carte ne peut gagner, la même personne entame de nouveau.',
    open: 'Les cartes spéciales de l’extension aussi, sauf ses deux personnages.',
    fives: (seven, eight) =>
      `Chaque couleur a un second 7 et un second 8. Leur force ne change pas, et ils valent ${signed(seven)} et ${signed(eight)} à qui les prend.`,
    zeroOrTop:
      'Chaque couleur a un 0/14 : tu annonces sa valeur en le jouant. Il ne donne jamais de bonus, et même en 0 il bat une Fuite.',
    wild: 'Joker 15 : il prend la couleur demandée, vert, jaune ou violet, et t’oblige donc à suivre. Si rien n’est demandé, tu choisis l’une des trois. Si le noir est demandé, il n’a pas de couleur.',
    enforcer: 'Geôlière : un sixième Pirate, de même force que les autres.',
    forcedCard:
      'Tu peux te désigner. Seule la personne visée voit la carte, qui doit être jouée quelle que soit la couleur et ne peut pas être défaussée.',
    mate: 'Il ne gagne aucun bonus pour les Pirates.',
    matePowers: 'Il utilise les pouvoirs dans l’ordre de jeu.',
    stingray:
      'À nombre égal, le premier gagne. Sans nombre dans le pli, personne ne gagne, et qui a joué la Raie entame.',
    lastMonster: 'S’il y a plusieurs monstres, seul le dernier agit.',
    plank: 'Une Tigresse jouée en Pirate compte, mais pas le Second. La carte retirée ne gagne ni ne rapporte rien.',
    volley:
      'La carte ajoutée doit suivre la couleur, comme d’habitude. Au dernier pli, la Salve ne fait rien. Qui doit entamer sans carte passe l’entame en sens horaire.',
    ghostVolley: 'Après sa Salve, le fantôme retourne une seconde carte.',
    order:
      'D’abord la carte de la Salve, puis les cartes qui en retirent d’autres, puis le monstre qui reste, et enfin la carte gagnante.',
    twoPlayers: 'À deux, on retire le Joker 15, la Planche et les 0/14.',
    mateBonus: (points) => `Pli fait avec le ${NAME.fr} ou une Sirène : +${points} pour le Second.`,
    fivesBonus: (seven, eight) => `Chaque second 7 : ${signed(seven)}. Chaque second 8 : ${signed(eight)}.`,
    exactOnly:
      'Les bonus de l’extension, y compris celui du Coffre, ne sont jamais divisés : ils ne comptent que si le pari réussit.',
    stingrayBonus: 'Avec la Raie, seules les cartes numérotées rapportent, pas les personnages.',
  },
};

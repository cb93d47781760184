import type * as en from '../en/scorepad';
import { counted, elided } from './grammar';

export const pad: typeof en.pad = {
  undo: 'Annuler',
  undone: {
    score: 'La manche est rouverte.',
    players: 'Le changement à la table est annulé.',
    rules: 'Le changement de règles est annulé.',
    stop: 'La partie continue.',
  },
  sheetHint: 'Touche une manche pour voir ses scores ou la corriger.',
  correct: (number) => `Corriger la manche ${number}`,
  uncounted: (number) =>
    `Depuis une correction, la manche ${number} décide de la partie. Les suivantes ne comptent pas.`,
  changeRules: 'Changer les règles',
  changeRulesBody: 'Elles valent pour toute la partie, donc les manches précédentes sont recomptées.',
  useRules: 'Appliquer ces règles',
  stop: 'Arrêter la partie',
  stopBody: (number) => `Les scores après la manche ${number} deviennent le classement final. Tu pourras annuler.`,
  stopped: (number) => `Partie arrêtée après la manche ${number}.`,
  resume: 'Continuer',
  newGame: 'Autre partie',
  newGameBody: 'Cette partie reste dans l’historique, d’où tu pourras la reprendre.',
  newGameBodyEmpty: 'Aucune manche n’a encore été comptée, donc cette partie ne sera pas gardée.',
  mayDim: 'Ici, ce navigateur ne garde pas l’écran allumé. S’il s’éteint, rien n’est perdu.',
  stale: 'Un autre onglet a modifié ce carnet. Il est maintenant à jour : recommence.',
  history: 'Avec de vraies cartes',
  historyNote: (most) => `Jusqu’à ${most} carnets sont gardés. Ils ne comptent pas dans tes statistiques.`,
  unfinished: (number) => `À la manche ${number}`,
  open: 'Ouvrir le carnet',
  deleteBody: 'Ses scores seront perdus.',
};

export const setup: typeof en.setup = {
  lead: (game) => `Pour ${game} avec de vraies cartes. Inscris les noms dans l’ordre de la table, en sens horaire.`,
  name: (place) => `Joueur ${place}`,
  remove: (name) => `Retirer ${name}`,
  add: 'Ajouter quelqu’un',
  known: 'Ont déjà joué',
  summary: (people, rules, rounds) => `${people} joueurs · ${rules} · ${counted(rounds, 'manche')}`,
};

export const round: typeof en.round = {
  title: (number, of) => `Manche ${number} sur ${of}`,
  tieBreak: 'Départage',
  correcting: (number) => `Correction : manche ${number}`,
  cards: (count) => `${counted(count, 'carte')} en main`,
  capped: (count, people) => `${counted(count, 'carte')} en main (à ${people})`,
  dealsAndLeads: (dealer, leader) => `${dealer} donne, ${leader} entame`,
  lastWinnerLeads: 'Qui a fait le dernier pli entame, et la personne à sa droite donne',
  lastTrickDecides: 'Le dernier pli désigne qui entame, et la personne à sa droite donne',
  whoLeads: 'Qui ouvre cette manche ?',
  whoLeadsHint: 'La personne à sa droite donne.',
  fields: { bids: 'Pari', won: 'Plis' },
  bonus: 'Bonus',
  sittingOut: 'En pause',
  satOut: 'N’a pas joué cette manche',
  cell: (name, field, tricks) => `${name}, ${field} : ${tricks ?? 'à remplir'}`,
  ask: { bids: (name) => `${name} parie…`, won: (name) => `${name} a fait…` },
  bidsSum: (bids, count) => `Total : ${bids} sur ${count}`,
  left: (tricks) => `Encore ${counted(tricks, 'pli')}`,
  score: (number) => `Compter la manche ${number}`,
  save: 'Valider',
  bonusesOf: (name) => `Bonus ${elided('de', name)}`,
  bonusHint: 'Touche ce qui a été capturé, une fois par carte.',
  takeBack: (what) => `En retirer un : ${what}`,
  done: 'Terminé',
  fewerVoided: 'Un pli annulé de moins',
  moreVoided: 'Un pli annulé de plus',
  howToMend: 'Touche un nombre ou un bonus pour le changer.',
  voidIt: (tricks) => (tricks === 1 ? 'L’autre pli est annulé' : `Les ${tricks} autres sont annulés`),
};

export const fault: typeof en.fault = {
  sum: (won, voided, count) => {
    const written =
      voided > 0
        ? `Avec ${counted(won, 'pli fait', 'plis faits')} et ${counted(voided, 'annulé')}, le total est de ${won + voided}`
        : `Le total des plis est de ${won}`;
    return `${written}, mais cette manche en compte ${count}.`;
  },
  otherDeal: (number, dealt, due) =>
    `La manche ${number} s’est jouée à ${counted(dealt, 'carte')}, mais ces règles en donnent ${due}.`,
  otherHands: (number) => `Ces règles et la manche ${number} ne s’accordent pas sur la présence du fantôme.`,
  lostVoid: (number) => `La manche ${number} a plus de plis annulés que ces règles n’en permettent.`,
  lostMark: (number, bonus) => `Ces règles n’ont pas de « ${bonus} ». Corrige d’abord la manche ${number}.`,
  inRound: (number, reason) => `La manche ${number} ne colle pas avec ces règles. ${reason}`,
};

export const players: typeof en.players = {
  rename: 'Changer les noms',
  latecomer: 'Ajouter un retardataire',
  sitOut: 'Départ ou pause',
  sitOutBody: (number) =>
    `Qui joue à partir de la manche ${number} ? Une personne en pause garde son score et peut revenir.`,
  tooFew: (least) => `Il faut au moins ${least} personnes pour une manche.`,
  name: 'Nom',
  sitsAfter: 'S’assoit à gauche de',
  joins: (number) => `Cette personne entre à la manche ${number}, avec le score alors le plus bas.`,
  joinsAtStart: 'Cette personne joue dès la première manche.',
  onlyTieBreak: 'La dernière manche a commencé : cette personne ne jouera qu’en cas de départage.',
  caps: (people, count) => `À ${people}, personne ne reçoit plus de ${counted(count, 'carte')}.`,
  replacesGhost: 'Elle remplace le fantôme.',
  waiting: (name, number) => `${name} entre à la manche ${number}.`,
  full: (most) => `À ${most}, la table est complète.`,
  add: 'Ajouter',
};

export const judge: typeof en.judge = {
  title: 'Qui remporte ce pli ?',
  short: 'Qui gagne ?',
  hint: 'Touche les cartes dans l’ordre où elles ont été jouées.',
  trick: 'Le pli',
  heaps: 'Type de carte',
  takeBack: 'Reprendre',
  clear: 'Nouveau pli',
};

import type * as en from '../en/history';
import { signed, tenths, timeIn } from '../numbers';
import { counted, elided } from './grammar';
import { PRODUCT } from './product';

export const history: typeof en.history = {
  games: 'Parties jouées',
  progress: 'Progrès et exercices',
  noGames: 'Pas encore de partie',
  noGamesHint: 'Chaque partie terminée est gardée ici, pour la revoir cartes sur table et l’analyser.',
  limits: (games) =>
    `Ce navigateur garde jusqu’à ${games} parties, moins si elles sont longues. Tes statistiques leur survivent.`,
  when: (timestamp) => timeIn('fr', timestamp),
  watched: 'Regardée',
  imported: 'Importée',
  wins: 'Victoires',
  winCount: (wins) => String(wins),
  ofGames: (games, share) => `sur ${games} (${share})`,
  ofRounds: (clean, rounds) => `(${clean} sur ${rounds})`,
  bestScore: 'Meilleur score',
  bestStreak: 'Victoires d’affilée',
  streakNow: (streak) => `(${streak} en cours)`,
  rules: 'Règles jouées',
  replay: 'Revoir',
  unfinished: 'Tu as quitté le jeu sans voir la fin de cette partie : impossible de la revoir.',
  recordLost: 'Ce navigateur n’a plus les coups de cette partie : son stockage était plein, ou a été vidé.',
  delete: 'Supprimer',
  deleteTitle: 'Supprimer cette partie ?',
  deleteBody: 'Tu ne pourras plus la revoir ni l’analyser. Tes statistiques ne changent pas.',
  export: 'Exporter',
  exportTitle: 'Exporter cette partie',
  exportHint:
    'Quiconque l’importe voit tous les noms et toutes les mains. Si aucun fichier n’apparaît, copie le texte.',
  asText: 'L’enregistrement',
  saveFile: 'Télécharger',
  import: 'Importer',
  importTitle: 'Importer une partie',
  chooseFile: 'Choisir un fichier',
  paste: 'Ou colle un enregistrement',
  openPasted: 'Ouvrir',
  fullTitle: 'Ton historique est plein',
  fullBody: (games, oldest) =>
    games === 1
      ? `Garder cette partie supprime la dernière de ta liste : ${oldest}.`
      : `Garder cette partie supprime les ${games} dernières de ta liste, jusqu’à ${oldest}.`,
  onlyLook: 'Ouvrir sans garder',
  deleteAndKeep: 'Supprimer et garder',
  known: 'Cette partie était déjà dans ton historique.',
  tooLong: 'Cette partie est trop longue pour être gardée ici, mais tu peux la revoir maintenant.',
};

export const replay: typeof en.replay = {
  hands: 'Toutes les mains',
  unknownCards: (count) => counted(count, 'carte inconnue', 'cartes inconnues'),
  controls: 'Revoir la partie',
  play: 'Lecture',
  pause: 'Pause',
  back: 'Étape précédente',
  forward: 'Étape suivante',
  backRound: 'Manche précédente',
  forwardRound: 'Manche suivante',
  position: 'Position dans la partie',
  step: (step, steps) => `Étape ${step} sur ${steps}`,
  rate: (rate) => `Vitesse ${rate.toLocaleString('fr')}×`,
  close: 'Fermer la lecture',
  keys: 'Touches : ← → changent d’étape, Page préc. et Page suiv. de manche, Espace lance la lecture, S ouvre les scores.',
  witnessed: 'Cette partie a changé d’hôte. Jusque-là, les cartes jamais vues de cette place restent cachées.',
  newHost: 'Ici, la partie a changé d’hôte.',
  resumed: 'L’enregistrement reprend ici.',
};

export const review: typeof en.review = {
  title: 'Analyse',
  working: 'Examen des décisions…',
  found: (count, who) =>
    [
      who === null ? 'Aucune erreur nette' : `Aucune erreur nette ${elided('de', who)}`,
      who === null ? 'Une seule décision t’a coûté cher' : `Une seule décision a coûté cher à ${who}`,
      who === null ? 'Seules deux décisions t’ont coûté cher' : `Seules deux décisions ont coûté cher à ${who}`,
      who === null
        ? 'Tes trois décisions les plus coûteuses'
        : `Les trois décisions les plus coûteuses ${elided('de', who)}`,
    ][count],
  wellPlayed: 'Aucune erreur nette. Bien joué !',
  nothingToJudge: 'Aucune décision à analyser',
  method: 'Seul compte ce qui était visible de cette place, en moyenne sur les mains que les autres pouvaient avoir.',
  leftOut: (moves) => `Hors analyse : ${counted(moves, 'coup joué', 'coups joués')} par le chrono ou par un bot.`,
  unmarked: 'Les enregistrements ne signalent pas tous les coups du chrono ou d’un bot : il peut y en avoir un ici.',
  cost: {
    points: (amount) => `A coûté environ ${counted(Math.round(amount), 'point')}`,
    lives: (amount) => `A coûté ${amount === 1 ? '' : 'environ '}${counted(tenths(amount), 'vie')}`,
    cards: (amount) => `A coûté ${counted(amount, 'carte')}`,
  },
  onTable: 'Sur la table',
  hand: 'En main',
  made: 'Dans la partie',
  letPass: 'Trop tard',
  better: 'Mieux',
  retry: 'Réessayer d’ici',
  watch: 'Voir',
  onceMore: 'Recommencer cet essai',
  backToReview: 'Retour à l’analyse',
  compared: {
    points: (now, before) =>
      `Cet essai : ${signed(now)} ${Math.abs(now) < 2 ? 'point' : 'points'}. Dans la partie : ${signed(before)}.`,
    lives: (now, before) =>
      `Cet essai : ${counted(Math.abs(now), 'vie perdue', 'vies perdues')} sur la fin de la manche. Dans la partie : ${Math.abs(before)}.`,
  },
};

export const fault: typeof en.fault = {
  unreadable: 'Le navigateur n’a pas pu lire ce fichier. Il a peut-être été déplacé, ou n’est pas encore téléchargé.',
  empty: 'Il n’y a rien dedans. Exporte de nouveau la partie.',
  tooLarge: (size, most) =>
    `C’est trop gros : ${size.toLocaleString('fr')} Mo, alors qu’un enregistrement fait au plus ${most} Mo.`,
  notARecord: `Ce n’est pas l’enregistrement d’une partie d’${PRODUCT}.`,
  otherKind:
    'C’est une sauvegarde, pas une seule partie. Restaure-la dans les réglages, sous « Sauvegarde et stockage ».',
  notUnicode: 'Son encodage rend les noms illisibles. Enregistre-le en UTF-8, ou exporte de nouveau la partie.',
  cutShort: 'L’enregistrement est tronqué. Les messageries coupent les longs messages : envoie-le en fichier.',
  notJson: 'L’enregistrement est abîmé : ce n’est plus du JSON valide. Exporte de nouveau la partie.',
  newerVersion: 'Il vient d’une version plus récente du jeu. Recharge la page pour mettre à jour, puis réessaie.',
  malformed: (path) => `L’enregistrement est abîmé : « ${path} » manque ou est incorrect.`,
  conflictingOptions: 'L’enregistrement est abîmé : ses règles sont incompatibles.',
  badStart: 'L’enregistrement est abîmé : il part d’une position qui n’appartient pas à son jeu.',
  illegalMove: (move) => `L’enregistrement est abîmé : le coup ${move} enfreint les règles.`,
  unfinished: 'L’enregistrement s’arrête avant la fin de la partie.',
  altered: 'L’enregistrement a été modifié après son export : ses coups ne concordent pas avec sa somme de contrôle.',
};

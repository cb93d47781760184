import type * as en from '../en/backup';
import { counted } from './grammar';
import { PRODUCT } from './product';

export const backup: typeof en.backup = {
  full: 'Le stockage de ce navigateur est plein : ce que tu joues maintenant peut disparaître à la fermeture de la page.',
  nothingToDelete:
    'Aucune ancienne partie ne prend la place. C’est peut-être une autre page de ce site, ou l’appareil est plein.',
  deleteOldest: (games, all) => {
    if (games === all)
      return all === 1 ? 'Supprimer ta seule ancienne partie' : `Supprimer les ${all} anciennes parties`;
    return games === 1 ? 'Supprimer la plus ancienne partie' : `Supprimer les ${games} plus anciennes parties`;
  },
  deleteBody:
    'Sans sauvegarde, tu ne pourras plus revoir ni analyser les parties supprimées. Tes statistiques restent.',
  savedAgain: 'Il y a de nouveau de la place, et tout est enregistré.',
  stillFull: 'Il n’y a toujours pas assez de place.',
  blocked: 'Ce navigateur n’enregistre rien. Fais une sauvegarde avant de fermer la page.',
  about:
    'Une sauvegarde réunit dans un fichier ton historique, tes statistiques, ta partie en solo, tes donnes du jour, ton voyage, tes variantes, tes leçons et tes réglages. Elle sert à changer d’appareil, ou si ce navigateur les oublie.',
  save: 'Faire une sauvegarde',
  noFile: 'Pas de fichier ? Copier le texte',
  asText: 'La sauvegarde',
  restoreTitle: 'Restaurer une sauvegarde',
  notInRoom: 'Pour en restaurer une, reviens d’abord à l’accueil.',
  paste: 'Ou colle une sauvegarde',
  questionTitle: 'Restaurer cette sauvegarde ?',
  madeAt: (when) => `Faite le ${when}`,
  adds: 'Elle ajoute à ce que tu as ici :',
  addsNothing: 'Elle n’ajoute ni partie, ni variante, ni leçon à ce que tu as ici.',
  gains: {
    games: (count) => counted(count, 'partie jouée', 'parties jouées'),
    counted: (count) => `${counted(count, 'partie')} dans tes statistiques`,
    results: (count) => `${counted(count, 'résultat')} de donnes du jour et de défis`,
    stars: (count) => `${counted(count, 'étoile')} du voyage`,
    sets: (count) => counted(count, 'variante'),
    lessons: (count) => counted(count, 'leçon terminée', 'leçons terminées'),
  },
  leftOut: (count) =>
    `Ton historique n’a pas de place pour ${counted(count, 'partie plus ancienne', 'parties plus anciennes')} de cette sauvegarde.`,
  takeSettings: 'Reprendre son nom et ses réglages',
  replacesSettings: 'Ils remplacent ceux de ce navigateur.',
  takeSolo: (game) => `Reprendre sa partie de ${game}`,
  replacesSolo: (game) => `Elle remplace ta partie de ${game} enregistrée.`,
  restore: 'Restaurer',
  restored: 'La sauvegarde est restaurée.',
  restoredUnsaved: 'C’est restauré, mais le navigateur n’a pas pu tout enregistrer. Garde le fichier.',
};

export const backupFault: typeof en.backupFault = {
  unreadable: 'Le navigateur n’a pas pu lire ce fichier. Il a peut-être été déplacé, ou n’est pas encore téléchargé.',
  empty: 'Il n’y a rien dedans. Refais la sauvegarde.',
  tooLarge: (size, most) =>
    `C’est trop gros : ${size.toLocaleString('fr')} Mo, alors qu’une sauvegarde fait au plus ${most} Mo.`,
  notARecord: `Ce n’est pas une sauvegarde d’${PRODUCT}.`,
  otherKind: 'C’est une seule partie, pas une sauvegarde. Importe-la depuis « Parties ».',
  notUnicode: 'Elle a été réenregistrée dans un encodage qui la rend illisible. Utilise le fichier d’origine.',
  cutShort: 'La sauvegarde est tronquée. Les messageries coupent les longs messages : envoie-la en fichier.',
  notJson: 'La sauvegarde est abîmée : ce n’est plus du JSON valide. Utilise le fichier d’origine.',
  newerVersion: 'Elle vient d’une version plus récente du jeu. Recharge la page pour mettre à jour, puis réessaie.',
  malformed: (path) => `La sauvegarde est abîmée : « ${path} » manque ou est incorrect.`,
  altered:
    'La sauvegarde a été modifiée après coup : sa somme de contrôle ne concorde pas. Utilise le fichier d’origine.',
};

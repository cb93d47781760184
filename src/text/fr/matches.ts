import type * as en from '../en/matches';
import { counted, elided } from './grammar';
import { PRODUCT } from './product';

export const match: typeof en.match = {
  play: 'Jouer',
  goOn: 'Reprendre',
  practise: 'M’entraîner',
  result: 'Résultat',
  share: 'Partager',
  message: 'À coller dans une discussion',
  shareRefused: 'Le navigateur a refusé de partager. Copie plutôt le texte.',
  hardBot: 'Bot difficile',
  thinking: 'Joue encore…',
  firstTry: 'Premier essai',
  thisTry: 'Cet essai',
  hints: (count) => counted(count, 'conseil'),
  placeOf: (place, seats) => `${place} place sur ${seats}`,
  cleanRounds: (clean, rounds) => `${counted(clean, 'manche réussie', 'manches réussies')} sur ${rounds}`,
  againstBot: {
    better: 'Tu bats le bot difficile !',
    level: 'Égalité avec le bot difficile.',
    worse: 'Le bot difficile a fait mieux.',
  },
  againstFriend: {
    better: (name) => `Tu bats ${name} !`,
    level: (name) => `Égalité avec ${name}.`,
    worse: (name) => `${name} a fait mieux.`,
  },
  wasPractice: 'Simple entraînement : seul le premier essai compte.',
  unplayed: 'Pas encore joué',
  unfinished: 'En cours',
  firstTryLost: 'Ton premier essai n’est plus enregistré. Les suivants ne sont que de l’entraînement.',
  counting:
    'Ton premier essai compte, et il t’attend si tu t’en vas. Les conseils sont permis et s’affichent à côté de ton résultat.',
  table: 'Adversaires et règles',
  saved: 'Ta partie est enregistrée. Tu pourras la reprendre depuis l’accueil, sous « Donne du jour ».',
  elsewhere: 'Cette partie y a été reprise, donc elle s’est arrêtée ici.',
  inRoom: 'Quitte d’abord ce salon, puis rouvre le lien.',
};

export const daily: typeof en.daily = {
  about:
    'Tout le monde reçoit les mêmes cartes, et les bots répondent de la même façon aux mêmes coups. Une partie dure environ cinq minutes. Tu vois ensuite ce que le bot difficile a obtenu à ta place.',
  streakRule:
    'Une donne par jour prolonge la série. Elle compte si tu la commences tant que sa date a encore cours quelque part sur Terre.',
  day: 'Jour',
  today: 'Aujourd’hui',
  earlier: 'Semaine précédente',
  later: 'Semaine suivante',
  played: (games) => counted(games, 'partie jouée', 'parties jouées'),
  bestStreak: (days) => `Meilleure série : ${counted(days, 'jour')}`,
  stillCounts: 'Ce jour compte encore pour une série.',
  tooLate: 'Une donne de ce jour commencée maintenant ne compte plus pour une série.',
  notOut: 'Cette donne n’est pas encore sortie. Si elle devrait l’être, vérifie la date de ton appareil.',
  badLink: 'La date de ce lien est coupée ou fausse. Tu peux choisir le jour ici.',
  unfinished: 'Donnes en cours',
};

export const challenge: typeof en.challenge = {
  title: 'Défi',
  list: 'Défis',
  about: 'Toute partie finie en solo peut être envoyée en défi, depuis son classement ou depuis ton historique.',
  paste: 'Colle un code ou un lien',
  open: 'Ouvrir',
  remove: (name) => `Retirer le défi ${elided('de', name)}`,
  from: (name) => `${name} te lance un défi.`,
  own: 'Ce défi est le tien. Envoie-le à tes amis.',
  explains: 'Qui relève le défi joue à ta place, avec le même mélange, les mêmes règles et les mêmes bots.',
  sendBack: 'Renvoie ton résultat pour que vous puissiez comparer tous les deux.',
  invitation: (game, result) => `${PRODUCT} · ${game}, mon résultat : ${result}. Feras-tu mieux ?`,
  whereToPaste: 'Dans le jeu, ouvre « Donne du jour » et colle ce code :',
  same: 'Le mélange, ta place et les règles sont identiques, et les bots répondent de la même façon aux mêmes coups.',
  otherEdition:
    'Le mélange, ta place et les règles sont identiques. Mais la version du jeu n’était pas la même, donc les bots peuvent répondre autrement.',
  ordinary:
    'Le mélange, ta place, les règles et les adversaires sont identiques. Mais un bot peut répondre autrement que dans la partie d’origine, où les conseils n’ont peut-être pas été comptés.',
  laterDeals: 'Les donnes suivantes peuvent dépendre du déroulement des manches précédentes.',
};

export const codeFault: typeof en.codeFault = {
  empty: 'Colle le code ou le lien qu’on t’a envoyé.',
  notACode: 'Ce texte ne contient aucun défi. Un code commence par « seas1z ».',
  cutShort: 'Il manque la fin du code. Copie le message en entier, ou redemande-le.',
  damaged: 'Des caractères du code ont changé ou manquent. Copie-le de nouveau, ou redemande-le.',
  newer: 'Ce défi vient d’une version plus récente du jeu. Recharge la page pour mettre à jour, puis réessaie.',
  invalid: 'Le code est complet, mais il décrit une partie impossible à jouer. Demandes-en un autre.',
  several: 'Ce texte contient plusieurs défis. Colle-les un par un.',
};

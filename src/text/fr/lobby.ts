import type * as en from '../en/lobby';
import { elided } from './grammar';
import { PRODUCT } from './product';

export const lobby: typeof en.lobby = {
  title: 'Salon',
  crew: (count, most) => `Équipage ${count}/${most}`,
  addBot: 'Ajouter un bot',
  pickName: 'Choisis ton nom',
  watching: 'Public',
  start: 'Commencer',
  needsTwo: 'Invite quelqu’un ou ajoute un bot.',
  rulesClash: 'Certaines règles sont incompatibles.',
  waitingFor: (host) => `On attend ${elided('que', host)} lance la partie…`,
  sit: 'Prendre place',
  stand: 'Juste regarder',
  takeSeat: 'Prendre cette place',
  seat: (number) => `Place ${number}`,
  earlier: 'Avancer d’une place',
  later: 'Reculer d’une place',
  mute: 'Masquer',
  muteHint: 'Tu ne verras plus ses messages, ses réactions ni ses relances.',
  remove: 'Exclure',
  removeTitle: (name) => `Exclure ${name} ?`,
  removeBody: 'Cette personne ne pourra pas revenir dans ce salon. En cours de partie, un bot prend sa place.',
  turnTimer: 'Temps par tour',
  turnTimerHint:
    'Une fois le temps écoulé, un bot joue ce coup-là. Une annonce en retard est fausse, et personne ne pioche pour toi.',
  noTimer: 'Libre',
  seconds: (seconds) => `${seconds} s`,
  hints: 'Autoriser les conseils',
  hintsHint:
    'Suggère le meilleur coup pour gagner la partie. Dans un jeu de plis, compte aussi les cartes spéciales vues dans la manche.',
  lock: 'Verrouiller le salon',
  lockHint: 'Plus personne ne peut entrer.',
  facts: {
    timer: (seconds) => (seconds ? `${seconds} s par tour` : 'Temps libre'),
    hints: (allowed) => (allowed ? 'Avec conseils' : 'Sans conseils'),
    locked: 'Verrouillé',
  },
  heirs: (order) => `Si l’hôte disparaît, la relève revient dans l’ordre à : ${order}.`,
  evening: 'Classement du soir',
  eveningColumns: { player: 'Nom', games: 'Parties', wins: 'Vict.', points: 'Points' },
  eveningHint:
    'Un point par personne que tu devances, et aucun si tu quittes la table. Une partie compte si tu en as joué au moins la moitié.',
};

export const invite: typeof en.invite = {
  code: 'Code du salon',
  opening: 'Ouverture du salon…',
  invite: 'Inviter',
  title: 'Inviter des amis',
  share: 'Partager',
  shareRefused: 'Le navigateur a refusé de partager. Copie plutôt l’invitation.',
  serversByHand: 'Ce salon utilise ses propres serveurs. Tes amis doivent les saisir dans leurs réglages de connexion.',
  invitation: 'Invitation',
  qr: 'QR code de l’invitation',
  scanHint: 'À scanner avec un téléphone pour entrer.',
  typeHint: 'Tes amis ouvrent le jeu, touchent « Rejoindre » et tapent ce code.',
  comeBack: 'Après l’envoi, reviens ici : tes amis ne peuvent entrer que si cette page est ouverte.',
  carriesServers: 'Le lien contient les serveurs de ce salon, avec leur mot de passe.',
  message: (game, code, address) =>
    `Viens jouer à ${game} sur ${PRODUCT} !\nCode du salon : ${code}\n${address}`.trim(),
  howToJoin: 'Ouvre le jeu, touche « Rejoindre » et tape le code.',
  brokerTrouble: {
    brokerUnreachable: 'Le serveur de connexion ne répond pas, donc personne ne peut entrer par code. On réessaie.',
    taken: 'Le serveur de connexion n’a pas encore libéré ce code. Cela peut prendre une ou deux minutes.',
  },
};

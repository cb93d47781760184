import type * as en from '../en/room';
import { counted, elided, listed } from './grammar';

export const room: typeof en.room = {
  dealing: 'On mélange…',
  people: 'Équipage et salon',
  joined: (name) => `${name} monte à bord.`,
  left: (name) => `${name} a quitté le salon.`,
  sat: (name) => `${name} a maintenant une place.`,
  youSat: 'Tu as maintenant une place.',
  stood: (name) => `${name} laisse sa place pour regarder.`,
  reseated: (seat) => `L’hôte t’a donné la place ${seat}.`,
  renamed: (name) => `Ce nom est déjà pris ici, donc tu t’appelles « ${name} ».`,
  gameEnded: 'L’hôte a mis fin à la partie.',
  nudge: (name) => `Relancer ${name}`,
  nudged: (name) => `${name} t’attend !`,
  secondsLeft: (seconds) => `Encore ${counted(seconds, 'seconde')}`,
  yourTurn: 'C’est à toi.',
  slowDown: 'Doucement ! Attends un instant et renvoie-le.',
  knocks: (name) => `${name} veut entrer.`,
  admit: 'Ouvrir',
  decline: 'Plus tard',
  watching: 'Tu regardes.',
  seatAfterGame: 'Après cette partie, tu auras une place s’il en reste une.',
  noSeat: 'Toutes les places sont prises, donc tu regardes. Tu en auras une dès qu’elle se libère.',
  watchers: (names) => `Dans le public, et pas dans la prochaine partie : ${names}`,
  takeBotSeat: 'Remplacer un bot',
  onlyBots: 'Il ne reste que des bots.',
  skip: 'Passer à la fin',
  review: 'Analyse',
  challenge: 'Défier un ami',
  replay: 'Revoir',
  noReview: 'L’enregistrement de l’hôte enfreint les règles : impossible de revoir cette partie.',
  rematch: 'Rejouer',
  switchTo: (game) => game,
  toLobby: 'Autres règles',
  waitingForRematch: (host) => `${host} choisit la prochaine partie.`,
  leave: 'Quitter',
  stay: 'Rester',
  leaveTitle: 'Quitter la table ?',
  leaveRoomTitle: 'Quitter le salon ?',
  otherRoomTitle: (code) => `Quitter ce salon pour le salon ${code} ?`,
  leaveAndJoin: 'Changer de salon',
  leaveBodies: {
    solo: 'Ta partie est enregistrée. Tu pourras la reprendre depuis l’accueil.',
    nothingKept: 'Tu reviens à l’accueil.',
    guestPlaying: 'Un bot jouera à ta place.',
    hostPlaying: 'La personne suivante devient l’hôte et la partie continue, avec un bot à ta place.',
    hostAlone: 'Personne ici ne peut prendre la relève : si tu pars, la partie s’arrête.',
    lastPlayer: 'Il ne reste que toi à la table : si tu pars, la partie s’arrête.',
    guest: 'Tu peux revenir avec le même code.',
    guestOut: 'Tu es hors jeu, et ton résultat est dans ton historique. Les autres continuent.',
    guestWatching: 'Pour revenir pendant cette partie, il faudra que l’hôte t’ouvre.',
    guestLockedOut: 'Le salon est verrouillé : tu ne pourras revenir que si l’hôte le déverrouille.',
    guestWithoutBroker: 'Pour revenir, il faudra de nouveau échanger les codes avec l’hôte.',
    host: 'La personne suivante devient l’hôte.',
    last: 'Personne ici ne peut prendre la relève, donc le salon ferme.',
  },
  saveAndLeave: 'Enregistrer et quitter',
  stepAway: 'M’absenter',
  stepAwayHint: 'Si tu ne fais que t’absenter, tu pourras reprendre depuis l’accueil.',
  endGame: 'Arrêter la partie',
  endGameTitle: 'Arrêter cette partie ?',
  endGameBody: 'Tout le monde revient au salon, et cette partie ne compte pas dans le classement du soir.',
  timedOut: 'Temps écoulé : ce coup a été joué pour toi.',
};

export const chat: typeof en.chat = {
  title: 'Discussion',
  unread: (count) => `Discussion, ${counted(count, 'message non lu', 'messages non lus')}`,
  empty: 'Pas encore de message. Lance un « Ohé » !',
  message: 'Message',
  send: 'Envoyer',
  react: 'Réagir',
  reactionsLabel: 'Réactions',
  reactions: { cheer: 'Bravo !', laugh: 'Ha ha !', wow: 'Waouh !', cry: 'Oh non…', angry: 'Grrr !', think: 'Hmm…' },
  mute: (name) => `Masquer ${name}`,
  unmute: (name) => `Ne plus masquer ${name}`,
};

export const takeover: typeof en.takeover = {
  reconnecting: 'Connexion perdue. Reconnexion…',
  noHeir: 'L’hôte ne répond pas, et le public ne peut pas prendre la relève.',
  cutOff: {
    noPath: { title: 'Ce réseau n’atteint pas l’hôte.', next: 'Passe du Wi-Fi aux données mobiles, ou l’inverse.' },
    brokerUnreachable: {
      title: 'Le serveur de connexion est injoignable.',
      next: 'On réessaie. Vérifie ton accès à Internet.',
    },
  },
  mayPlayOn: 'Les autres continuent peut-être, avec un bot à ta place jusqu’à ton retour.',
  apartWithBots: 'Continuer à part, avec des bots',
  hostSilent: 'L’hôte ne répond pas.',
  heirIn: (name, seconds) => `${name} prend la relève dans ${seconds} s.`,
  youIn: (seconds) => `Tu prends la relève dans ${seconds} s.`,
  waitingFor: (seconds) => `On l’attend encore ${seconds} s.`,
  waitLonger: 'Attendre encore',
  changingHost: 'On désigne l’hôte…',
  regrouping: 'On attend que les autres se reconnectent…',
  paused: 'La partie est en pause.',
  tooFew: (present, people) =>
    `${present === 0 ? 'Aucune des personnes encore en jeu n’est joignable' : `Il y a seulement ${counted(present, 'personne')} sur ${people} en ligne`}. Attends les autres, ou continue sans eux dans une partie à part.`,
  withBots: 'Continuer avec des bots',
  newHost: (name) => `${name} est maintenant l’hôte.`,
  youHost: 'Tu es maintenant l’hôte. Garde cette page ouverte.',
  nothingShuffled: 'Rien n’a été remélangé.',
  deckShuffled: 'Les cartes non distribuées ont été remélangées. Aucune main n’a changé.',
  handsShuffled: (names) =>
    `Les cartes non distribuées ont été remélangées, avec celles ${elided('de', listed(names))}.`,
  understood: 'OK',
};

export const verdict: typeof en.verdict = {
  titles: { verified: 'Donne vérifiée', unverified: 'Donne non vérifiée', mismatch: 'La donne ne concorde pas' },
  verified:
    'Ton appareil a rejoué toute la partie à partir du secret de l’hôte et du hasard fourni par tous. Chaque carte et chaque coup concordent.',
  unverified: {
    hostLost: 'L’hôte a disparu avec le secret de ses mélanges, donc ce passage de la partie ne peut pas être vérifié.',
    noPart: 'Tu n’étais pas là pour ajouter du hasard à cette donne, donc rien ne te la garantit.',
  },
  mismatch: {
    secret: 'Le secret révélé par l’hôte n’est pas celui de son engagement.',
    randomness: 'Le hasard de l’enregistrement n’est pas celui que la table a fourni.',
    deal: 'La donne ne découle pas du secret, du hasard et des règles annoncées.',
  },
  record: (move) => `Le coup ${move} de l’enregistrement manque ou enfreint les règles.`,
  ownMove: (move) => `Le coup ${move} de l’enregistrement n’est pas celui que tu as joué.`,
  shown: (move, fields) =>
    `Ce que tu as vu ${move === 0 ? 'à la donne' : `au coup ${move}`} diffère de la partie rejouée (${fields}).`,
  limit: 'La vérification repère un paquet truqué ou un coup modifié. Elle ne dit pas si l’hôte a regardé les mains.',
};

export const storage: typeof en.storage = {
  elsewhere: 'Ta partie en solo y a été reprise ou remplacée, donc elle s’est arrêtée ici.',
  continueHere: 'Continuer ici',
  unsaved: {
    full: 'Le stockage de ce navigateur est plein. Tu peux revenir tant que cette page reste ouverte, mais la fermer peut effacer la partie.',
    blocked:
      'Ce navigateur n’enregistre rien. Tu peux revenir tant que cette page reste ouverte, mais la fermer efface la partie.',
  },
};

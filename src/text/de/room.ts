import type * as en from '../en/room';
import { listed } from './grammar';

export const room: typeof en.room = {
  dealing: 'Es wird gemischt…',
  people: 'Crew und Raum',
  joined: (name) => `${name} ist da.`,
  left: (name) => `${name} ist gegangen.`,
  sat: (name) => `${name} hat jetzt einen Platz.`,
  youSat: 'Du hast jetzt einen Platz.',
  stood: (name) => `${name} macht den Platz frei und schaut zu.`,
  reseated: (seat) => `Der Host hat dich auf Platz ${seat} gesetzt.`,
  renamed: (name) => `Der Name ist hier schon vergeben, also heißt du „${name}“.`,
  gameEnded: 'Der Host hat die Partie beendet.',
  nudge: (name) => `${name} anstupsen`,
  nudged: (name) => `${name} wartet auf dich!`,
  secondsLeft: (seconds) => (seconds === 1 ? 'Noch 1 Sekunde' : `Noch ${seconds} Sekunden`),
  yourTurn: 'Du bist dran.',
  slowDown: 'Nicht so schnell! Warte kurz und schick es noch einmal.',
  knocks: (name) => `${name} möchte dazukommen.`,
  admit: 'Reinlassen',
  decline: 'Jetzt nicht',
  watching: 'Du schaust zu.',
  seatAfterGame: 'Nach dieser Partie bekommst du einen Platz, falls einer frei ist.',
  noSeat: 'Alle Plätze sind besetzt, also schaust du zu. Wird einer frei, bekommst du ihn.',
  watchers: (names) => `Im Publikum und nicht in der nächsten Partie: ${names}`,
  takeBotSeat: 'Einen Bot ablösen',
  onlyBots: 'Es spielen nur noch Bots.',
  skip: 'Zum Ende springen',
  review: 'Analyse',
  challenge: 'Freunde herausfordern',
  replay: 'Replay',
  noReview: 'Die Aufzeichnung des Hosts verstößt gegen die Regeln und lässt sich nicht abspielen.',
  rematch: 'Revanche',
  switchTo: (game) => `Zu ${game}`,
  toLobby: 'Regeln ändern',
  waitingForRematch: (host) => `${host} wählt das nächste Spiel.`,
  leave: 'Verlassen',
  stay: 'Bleiben',
  leaveTitle: 'Den Tisch verlassen?',
  leaveRoomTitle: 'Den Raum verlassen?',
  otherRoomTitle: (code) => `In den Raum ${code} wechseln?`,
  leaveAndJoin: 'Wechseln',
  leaveBodies: {
    solo: 'Deine Partie ist gespeichert. Auf der Startseite kannst du weiterspielen.',
    nothingKept: 'Du kehrst zur Startseite zurück.',
    guestPlaying: 'Ein Bot spielt für dich weiter.',
    hostPlaying: 'Die nächste Person wird Host, und die Partie geht mit einem Bot an deinem Platz weiter.',
    hostAlone: 'Hier kann niemand übernehmen. Wenn du gehst, endet die Partie.',
    lastPlayer: 'Außer dir spielt hier niemand mehr. Wenn du gehst, endet die Partie.',
    guest: 'Mit demselben Code kannst du zurückkommen.',
    guestOut: 'Du bist raus, und dein Ergebnis steht in deinem Verlauf. Die anderen spielen weiter.',
    guestWatching: 'Willst du während dieser Partie zurück, muss der Host dich hereinlassen.',
    guestLockedOut: 'Der Raum ist gesperrt. Du kommst nur zurück, wenn der Host ihn entsperrt.',
    guestWithoutBroker: 'Um zurückzukommen, musst du noch einmal Codes mit dem Host tauschen.',
    host: 'Die nächste Person wird Host.',
    last: 'Hier kann niemand übernehmen, also wird der Raum geschlossen.',
  },
  saveAndLeave: 'Speichern und gehen',
  stepAway: 'Kurz weg',
  stepAwayHint: 'Bist du nur kurz weg, kannst du von der Startseite aus weitermachen.',
  endGame: 'Partie beenden',
  endGameTitle: 'Diese Partie beenden?',
  endGameBody: 'Alle kehren in die Lobby zurück, und die Partie zählt nicht für den Stand des Abends.',
  timedOut: 'Die Zeit ist um, also wurde dieser Zug für dich gemacht.',
};

export const chat: typeof en.chat = {
  title: 'Chat',
  unread: (count) => `Chat, ${count} ungelesen`,
  empty: 'Noch keine Nachrichten. Sag Ahoi!',
  message: 'Nachricht',
  send: 'Senden',
  react: 'Emoji',
  reactionsLabel: 'Reaktionen',
  reactions: { cheer: 'Stark!', laugh: 'Haha!', wow: 'Wow!', cry: 'Oh nein…', angry: 'Arrr!', think: 'Hmm…' },
  mute: (name) => `${name} stummschalten`,
  unmute: (name) => `${name} nicht mehr stummschalten`,
};

export const takeover: typeof en.takeover = {
  reconnecting: 'Verbindung verloren. Neuer Versuch…',
  noHeir: 'Der Host antwortet nicht, und wer zuschaut, kann nicht übernehmen.',
  cutOff: {
    noPath: { title: 'Dieses Netz erreicht den Host nicht.', next: 'Wechsle zwischen WLAN und mobilen Daten.' },
    brokerUnreachable: {
      title: 'Der Verbindungsserver ist nicht erreichbar.',
      next: 'Wir versuchen es weiter. Prüfe dein Internet.',
    },
  },
  mayPlayOn: 'Die anderen spielen vielleicht weiter, mit einem Bot an deinem Platz, bis du zurück bist.',
  apartWithBots: 'Getrennt mit Bots weiterspielen',
  hostSilent: 'Der Host antwortet nicht.',
  heirIn: (name, seconds) => `${name} übernimmt in ${seconds} s.`,
  youIn: (seconds) => `Du übernimmst in ${seconds} s.`,
  waitingFor: (seconds) => `Wir warten noch ${seconds} s.`,
  waitLonger: 'Länger warten',
  changingHost: 'Ein neuer Host wird bestimmt…',
  regrouping: 'Warten, bis die anderen wieder da sind…',
  paused: 'Die Partie ist unterbrochen.',
  tooFew: (present, people) =>
    `${present === 0 ? 'Niemand, der noch mitspielt, ist' : `Nur ${present} von ${people} Personen ${present === 1 ? 'ist' : 'sind'}`} verbunden. Warte auf die anderen oder spiel ohne sie als eigene Partie weiter.`,
  withBots: 'Mit Bots weiterspielen',
  newHost: (name) => `${name} ist jetzt Host.`,
  youHost: 'Du bist jetzt Host. Lass diese Seite offen.',
  nothingShuffled: 'Nichts wurde neu gemischt.',
  deckShuffled: 'Der Reststapel wurde neu gemischt. Alle behalten ihre Karten.',
  handsShuffled: (names) => `Der Reststapel wurde neu gemischt, zusammen mit den Karten von ${listed(names)}.`,
  understood: 'OK',
};

export const verdict: typeof en.verdict = {
  titles: {
    verified: 'Fair gemischt',
    unverified: 'Mischen nicht geprüft',
    mismatch: 'Beim Mischen stimmt etwas nicht',
  },
  verified:
    'Dein Gerät hat die ganze Partie aus dem Geheimnis des Hosts und den Zufallswerten aller nachgespielt. Jede Karte und jeder Zug stimmen.',
  unverified: {
    hostLost:
      'Ein Host ist mit dem Geheimnis hinter dem Mischen verschwunden. Dieser Teil der Partie lässt sich nicht prüfen.',
    noPart: 'Du warst nicht dabei, um Zufall zum Mischen beizusteuern, und kannst dir deshalb nicht sicher sein.',
  },
  mismatch: {
    secret: 'Das aufgedeckte Geheimnis ist nicht das, auf das sich der Host festgelegt hatte.',
    randomness: 'Die Zufallswerte in der Aufzeichnung sind nicht die, die alle beigesteuert haben.',
    deal: 'Die Verteilung folgt nicht aus dem Geheimnis, den Zufallswerten und den angekündigten Regeln.',
  },
  record: (move) => `Zug ${move} der Aufzeichnung fehlt oder verstößt gegen die Regeln.`,
  ownMove: (move) => `Zug ${move} der Aufzeichnung ist nicht der Zug, den du gemacht hast.`,
  shown: (move, fields) =>
    `Was du ${move === 0 ? 'beim Geben' : `bei Zug ${move}`} gesehen hast, weicht vom Replay ab (${fields}).`,
  limit:
    'Die Prüfung erkennt gelegte Karten und veränderte Züge. Ob ein Host in die Karten geschaut hat, erkennt sie nicht.',
};

export const storage: typeof en.storage = {
  elsewhere: 'Deine Solopartie wurde dort fortgesetzt oder ersetzt und ist deshalb hier angehalten.',
  continueHere: 'Hier weiterspielen',
  unsaved: {
    full: 'Der Speicher dieses Browsers ist voll. Solange die Seite offen bleibt, kannst du zurück. Schließt du sie, kann die Partie verloren gehen.',
    blocked:
      'Dieser Browser speichert nichts. Solange die Seite offen bleibt, kannst du zurück. Schließt du sie, geht die Partie verloren.',
  },
};

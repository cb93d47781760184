import type * as en from '../en/lobby';
import { PRODUCT } from './product';

export const lobby: typeof en.lobby = {
  title: 'Lobby',
  crew: (count, most) => `Crew ${count}/${most}`,
  addBot: 'Bot dazu',
  pickName: 'Wähle deinen Namen',
  watching: 'Publikum',
  start: 'Starten',
  needsTwo: 'Lade jemanden ein oder nimm einen Bot dazu.',
  rulesClash: 'Einige Regeln passen nicht zusammen.',
  waitingFor: (host) => `Warten, bis ${host} startet…`,
  sit: 'Platz nehmen',
  stand: 'Nur zuschauen',
  takeSeat: 'Diesen Platz nehmen',
  seat: (number) => `Platz ${number}`,
  earlier: 'Einen Platz nach vorn',
  later: 'Einen Platz nach hinten',
  mute: 'Stummschalten',
  muteHint: 'Blendet Chat, Reaktionen und Stupser dieser Person für dich aus.',
  remove: 'Entfernen',
  removeTitle: (name) => `${name} entfernen?`,
  removeBody: 'Die Person kann nicht in diesen Raum zurück. In einer Partie übernimmt ein Bot ihren Platz.',
  turnTimer: 'Zeit pro Zug',
  turnTimerHint:
    'Läuft sie ab, macht ein Bot diesen einen Zug. Eine zu spät angesagte Summe gilt als falsch, und niemand zieht für dich nach.',
  noTimer: 'Aus',
  seconds: (seconds) => `${seconds} s`,
  hints: 'Tipps erlauben',
  hintsHint:
    'Schlägt den Zug mit der besten Siegchance vor. Im Stichspiel werden auch die gesehenen Sonderkarten der Runde gezählt.',
  lock: 'Raum sperren',
  lockHint: 'Niemand Neues kann beitreten.',
  facts: {
    timer: (seconds) => (seconds ? `${seconds} s pro Zug` : 'Kein Zeitlimit'),
    hints: (allowed) => (allowed ? 'Tipps erlaubt' : 'Keine Tipps'),
    locked: 'Gesperrt',
  },
  heirs: (order) => `Fällt der Host aus, übernehmen der Reihe nach: ${order}.`,
  evening: 'Stand des Abends',
  eveningColumns: { player: 'Name', games: 'Partien', wins: 'Siege', points: 'Punkte' },
  eveningHint:
    'Ein Punkt für jede Person, die hinter dir landet, und keiner, wenn du vorzeitig gehst. Eine Partie zählt, wenn du mindestens die Hälfte mitgespielt hast.',
};

export const invite: typeof en.invite = {
  code: 'Raumcode',
  opening: 'Der Raum wird geöffnet…',
  invite: 'Einladen',
  title: 'Freunde einladen',
  share: 'Teilen',
  shareRefused: 'Der Browser hat das Teilen verweigert. Kopiere stattdessen die Einladung.',
  serversByHand:
    'Dieser Raum nutzt eigene Server. Deine Freunde müssen sie in den Einstellungen unter „Verbindung“ eintragen.',
  invitation: 'Einladung',
  qr: 'QR-Code der Einladung',
  scanHint: 'Zum Beitreten mit der Handykamera scannen.',
  typeHint: 'Deine Freunde öffnen das Spiel, tippen auf „Beitreten“ und geben diesen Code ein.',
  comeBack: 'Komm nach dem Senden hierher zurück: Beitreten geht nur, solange diese Seite offen ist.',
  carriesServers: 'Der Link enthält die eigenen Server dieses Raums samt Passwort.',
  message: (game, code, address) => `Spiel mit mir ${game} bei ${PRODUCT}!\nRaumcode: ${code}\n${address}`.trim(),
  howToJoin: 'Öffne das Spiel, tippe auf „Beitreten“ und gib den Code ein.',
  brokerTrouble: {
    brokerUnreachable:
      'Der Verbindungsserver antwortet nicht, also kann niemand per Code beitreten. Wir versuchen es weiter.',
    taken: 'Der Verbindungsserver hat diesen Code noch nicht freigegeben. Das kann ein, zwei Minuten dauern.',
  },
};

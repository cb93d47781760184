import type * as en from '../en/history';
import { signed, tenths, timeIn } from '../numbers';
import { cards, counted, points } from './grammar';
import { PRODUCT } from './product';

const lives = (count: number): string => counted(count, 'Leben', 'Leben');

export const history: typeof en.history = {
  games: 'Gespielte Partien',
  progress: 'Fortschritt und Aufgaben',
  noGames: 'Noch keine Partien',
  noGamesHint: 'Jede beendete Partie landet hier. Du kannst sie mit offenen Karten abspielen und analysieren.',
  limits: (games) =>
    `Dieser Browser behält bis zu ${games} Partien, bei langen weniger. Deine Statistik bleibt darüber hinaus.`,
  when: (timestamp) => timeIn('de', timestamp),
  watched: 'Zugeschaut',
  imported: 'Importiert',
  wins: 'Siege',
  winCount: (wins) => String(wins),
  ofGames: (games, share) => `von ${games} (${share})`,
  ofRounds: (clean, rounds) => `(${clean} von ${rounds})`,
  bestScore: 'Bestes Ergebnis',
  bestStreak: 'Siege in Folge',
  streakNow: (streak) => `(jetzt ${streak})`,
  rules: 'Gespielte Regeln',
  replay: 'Replay',
  unfinished: 'Du bist ausgeschieden und hast das Ende nicht gesehen. Darum gibt es kein Replay.',
  recordLost: 'Dieser Browser hat die Züge der Partie nicht mehr: Sein Speicher war voll oder wurde geleert.',
  delete: 'Löschen',
  deleteTitle: 'Diese Partie löschen?',
  deleteBody: 'Replay und Analyse sind dann weg. Deine Statistik bleibt, wie sie ist.',
  export: 'Export',
  exportTitle: 'Partie exportieren',
  exportHint: 'Wer sie importiert, sieht alle Namen und alle Karten. Erscheint keine Datei, kopiere den Text.',
  asText: 'Die Aufzeichnung',
  saveFile: 'Speichern',
  import: 'Import',
  importTitle: 'Partie importieren',
  chooseFile: 'Datei wählen',
  paste: 'Oder füge eine Aufzeichnung ein',
  openPasted: 'Öffnen',
  fullTitle: 'Dein Verlauf ist voll',
  fullBody: (games, oldest) =>
    games === 1
      ? `Behältst du diese Partie, wird die letzte in deiner Liste gelöscht: ${oldest}.`
      : `Behältst du diese Partie, werden die letzten ${games} in deiner Liste gelöscht, bis hin zu ${oldest}.`,
  onlyLook: 'Nur ansehen',
  deleteAndKeep: 'Löschen und behalten',
  known: 'Diese Partie war schon in deinem Verlauf.',
  tooLong: 'Diese Partie ist zu lang zum Aufheben, aber du kannst sie jetzt abspielen.',
};

export const replay: typeof en.replay = {
  hands: 'Alle Handkarten',
  unknownCards: (count) => counted(count, 'unbekannte Karte', 'unbekannte Karten'),
  controls: 'Replay',
  play: 'Abspielen',
  pause: 'Pause',
  back: 'Schritt zurück',
  forward: 'Schritt vor',
  backRound: 'Vorige Runde',
  forwardRound: 'Nächste Runde',
  position: 'Stelle in der Partie',
  step: (step, steps) => `Schritt ${step} von ${steps}`,
  rate: (rate) => `Tempo ${rate.toLocaleString('de')}×`,
  close: 'Replay schließen',
  keys: 'Tasten: ← → gehen einen Schritt, Bild auf und Bild ab eine Runde, die Leertaste spielt ab, S zeigt den Spielstand.',
  witnessed: 'In dieser Partie wechselte der Host. Bis dahin bleibt verdeckt, was dieser Platz nie sah.',
  newHost: 'Hier hat ein neuer Host übernommen.',
  resumed: 'Hier geht die Aufzeichnung weiter.',
};

export const review: typeof en.review = {
  title: 'Analyse',
  working: 'Die Entscheidungen werden geprüft…',
  found: (count, who) =>
    [
      who === null ? 'Keine klaren Fehler' : `Keine klaren Fehler von ${who}`,
      `Nur eine Entscheidung hat ${who ?? 'dir'} klar geschadet`,
      `Nur zwei Entscheidungen haben ${who ?? 'dir'} klar geschadet`,
      who === null ? 'Deine drei teuersten Entscheidungen' : `Die drei teuersten Entscheidungen von ${who}`,
    ][count],
  wellPlayed: 'Keine klaren Fehler. Gut gespielt!',
  nothingToJudge: 'Keine Entscheidungen zu prüfen',
  method: 'Bewertet wird nur, was vom Platz aus zu sehen war, gemittelt über die möglichen Karten der anderen.',
  leftOut: (moves) => `Nicht bewertet: ${counted(moves, 'Zug', 'Züge')} durch Zeitablauf oder einen Bot.`,
  unmarked: 'Nicht jede Aufzeichnung verrät Züge durch Zeitablauf oder einen Bot. Es kann also einer darunter sein.',
  cost: {
    points: (amount) => `Kostete etwa ${points(Math.round(amount))}`,
    lives: (amount) => `Kostete ${amount === 1 ? '' : 'etwa '}${lives(tenths(amount))}`,
    cards: (amount) => `Kostete ${cards(amount)}`,
  },
  onTable: 'Auf dem Tisch',
  hand: 'Auf der Hand',
  made: 'In der Partie',
  letPass: 'Zu spät',
  better: 'Besser',
  retry: 'Ab hier neu versuchen',
  watch: 'Ansehen',
  onceMore: 'Versuch neu starten',
  backToReview: 'Zurück zur Analyse',
  compared: {
    points: (now, before) => `Dieser Versuch: ${signed(now)} Punkte. In der Partie: ${signed(before)}.`,
    lives: (now, before) =>
      `Dieser Versuch: ${lives(Math.abs(now))} im Rest der Runde verloren. In der Partie: ${Math.abs(before)}.`,
  },
};

export const fault: typeof en.fault = {
  unreadable:
    'Der Browser konnte die Datei nicht lesen. Vielleicht wurde sie verschoben oder ist noch nicht heruntergeladen.',
  empty: 'Da steht nichts drin. Exportiere die Partie noch einmal.',
  tooLarge: (size, most) =>
    `Sie ist zu groß: ${size.toLocaleString('de')} MB, und eine Aufzeichnung hat höchstens ${most} MB.`,
  notARecord: `Das ist keine Aufzeichnung von ${PRODUCT}.`,
  otherKind:
    'Das ist eine Sicherung, keine einzelne Partie. Lade sie in den Einstellungen unter „Sicherung und Speicher“.',
  notUnicode:
    'Ihre Kodierung macht die Namen unlesbar. Speichere sie als UTF-8 oder exportiere die Partie noch einmal.',
  cutShort: 'Die Aufzeichnung ist abgeschnitten. Messenger kürzen lange Nachrichten, also schick sie als Datei.',
  notJson: 'Die Aufzeichnung ist beschädigt: Sie ist kein gültiges JSON mehr. Exportiere die Partie noch einmal.',
  newerVersion: 'Sie stammt aus einer neueren Version des Spiels. Lade die Seite neu und versuch es dann wieder.',
  malformed: (path) => `Die Aufzeichnung ist beschädigt: „${path}“ fehlt oder ist falsch.`,
  conflictingOptions: 'Die Aufzeichnung ist beschädigt: Ihre Regeln passen nicht zusammen.',
  badStart: 'Die Aufzeichnung ist beschädigt: Sie beginnt mit einer Stellung, die nicht zu ihrem Spiel gehört.',
  illegalMove: (move) => `Die Aufzeichnung ist beschädigt: Zug ${move} verstößt gegen die Regeln.`,
  unfinished: 'Die Aufzeichnung bricht vor dem Ende der Partie ab.',
  altered: 'Die Aufzeichnung wurde nach dem Export verändert: Ihre Züge passen nicht zur Prüfsumme.',
};

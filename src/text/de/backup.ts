import type * as en from '../en/backup';
import { counted } from './grammar';
import { PRODUCT } from './product';

export const backup: typeof en.backup = {
  full: 'Der Speicher dieses Browsers ist voll. Was du jetzt spielst, kann beim Schließen der Seite verloren gehen.',
  nothingToDelete:
    'An alten Partien liegt es nicht. Vielleicht belegen andere Seiten dieser Website den Platz, oder das Gerät ist voll.',
  deleteOldest: (games, all) => {
    if (games === all) return all === 1 ? 'Deine einzige alte Partie löschen' : `Alle ${all} alten Partien löschen`;
    return games === 1 ? 'Die älteste Partie löschen' : `Die ${games} ältesten Partien löschen`;
  },
  deleteBody:
    'Ohne vorherige Sicherung kannst du gelöschte Partien weder abspielen noch analysieren. Deine Statistik bleibt.',
  savedAgain: 'Es ist wieder Platz, und alles ist gespeichert.',
  stillFull: 'Der Platz reicht immer noch nicht.',
  blocked: 'Dieser Browser speichert nichts. Erstelle eine Sicherung, bevor du die Seite schließt.',
  about:
    'Eine Sicherung ist eine Datei mit Verlauf, Statistik, Solopartie, Tagespartien, Reise, Regelsätzen, Lektionen und Einstellungen. Damit ziehst du auf ein anderes Gerät um oder sorgst vor, falls der Browser alles vergisst.',
  save: 'Sicherung speichern',
  noFile: 'Keine Datei? Als Text kopieren',
  asText: 'Die Sicherung',
  restoreTitle: 'Sicherung laden',
  notInRoom: 'Um eine zu laden, geh zuerst zur Startseite.',
  paste: 'Oder füge eine Sicherung ein',
  questionTitle: 'Diese Sicherung laden?',
  madeAt: (when) => `Erstellt am ${when}`,
  adds: 'Zu deinen Daten hier kommen hinzu:',
  addsNothing: 'Sie enthält keine Partien, Regelsätze oder Lektionen, die du hier noch nicht hast.',
  gains: {
    games: (count) => counted(count, 'gespielte Partie', 'gespielte Partien'),
    counted: (count) => `${counted(count, 'Partie', 'Partien')} in deiner Statistik`,
    results: (count) => `${counted(count, 'Ergebnis', 'Ergebnisse')} aus Tagespartien und Duellen`,
    stars: (count) => `${counted(count, 'Stern', 'Sterne')} der Reise`,
    sets: (count) => counted(count, 'Regelsatz', 'Regelsätze'),
    lessons: (count) => counted(count, 'abgeschlossene Lektion', 'abgeschlossene Lektionen'),
  },
  leftOut: (count) =>
    `Für ${counted(count, 'ältere Partie', 'ältere Partien')} aus dieser Sicherung ist in deinem Verlauf kein Platz.`,
  takeSettings: 'Name und Einstellungen übernehmen',
  replacesSettings: 'Sie ersetzen die in diesem Browser.',
  takeSolo: (game) => `Die gespeicherte Partie ${game} übernehmen`,
  replacesSolo: (game) => `Sie ersetzt deine gespeicherte Partie ${game}.`,
  restore: 'Laden',
  restored: 'Die Sicherung ist geladen.',
  restoredUnsaved: 'Geladen, aber der Browser konnte nicht alles speichern. Heb die Datei auf.',
};

export const backupFault: typeof en.backupFault = {
  unreadable:
    'Der Browser konnte die Datei nicht lesen. Vielleicht wurde sie verschoben oder ist noch nicht heruntergeladen.',
  empty: 'Da steht nichts drin. Speichere die Sicherung noch einmal.',
  tooLarge: (size, most) =>
    `Sie ist zu groß: ${size.toLocaleString('de')} MB, und eine Sicherung hat höchstens ${most} MB.`,
  notARecord: `Das ist keine Sicherung von ${PRODUCT}.`,
  otherKind: 'Das ist eine einzelne Partie, keine Sicherung. Importiere sie im Verlauf.',
  notUnicode: 'Sie wurde in einer Kodierung neu gespeichert, die sie unlesbar macht. Nimm die Originaldatei.',
  cutShort: 'Die Sicherung ist abgeschnitten. Messenger kürzen lange Nachrichten, also schick sie als Datei.',
  notJson: 'Die Sicherung ist beschädigt: Sie ist kein gültiges JSON mehr. Nimm die Originaldatei.',
  newerVersion: 'Sie stammt aus einer neueren Version des Spiels. Lade die Seite neu und versuch es dann wieder.',
  malformed: (path) => `Die Sicherung ist beschädigt: „${path}“ fehlt oder ist falsch.`,
  altered: 'Die Sicherung wurde nachträglich verändert: Ihre Prüfsumme stimmt nicht. Nimm die Originaldatei.',
};

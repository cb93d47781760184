import type * as en from '../en/matches';
import { counted } from './grammar';
import { PRODUCT } from './product';

export const match: typeof en.match = {
  play: 'Spielen',
  goOn: 'Fortsetzen',
  practise: 'Üben',
  result: 'Ergebnis',
  share: 'Teilen',
  message: 'Zum Einfügen in einen Chat',
  shareRefused: 'Der Browser hat das Teilen verweigert. Kopiere stattdessen den Text.',
  hardBot: 'Schwerer Bot',
  thinking: 'Spielt noch…',
  firstTry: 'Erster Versuch',
  thisTry: 'Dieser Versuch',
  hints: (count) => counted(count, 'Tipp', 'Tipps'),
  placeOf: (place, seats) => `${place} von ${seats}`,
  cleanRounds: (clean, rounds) => `${clean} von ${counted(rounds, 'Runde', 'Runden')} geglückt`,
  againstBot: {
    better: 'Du schlägst den schweren Bot!',
    level: 'Gleichauf mit dem schweren Bot.',
    worse: 'Der schwere Bot war besser.',
  },
  againstFriend: {
    better: (name) => `Du schlägst ${name}!`,
    level: (name) => `Du liegst gleichauf mit ${name}.`,
    worse: (name) => `${name} war besser.`,
  },
  wasPractice: 'Das war Übung: Nur der erste Versuch zählt.',
  unplayed: 'Noch nicht gespielt',
  unfinished: 'Angefangen',
  firstTryLost: 'Dein erster Versuch ist nicht mehr gespeichert. Jeder weitere gilt als Übung.',
  counting:
    'Dein erster Versuch zählt und wartet auf dich, wenn du gehst. Tipps sind erlaubt und stehen neben deinem Ergebnis.',
  table: 'Gegner und Regeln',
  saved: 'Deine Partie ist gespeichert. Auf der Startseite kannst du sie unter „Tagespartie“ fortsetzen.',
  elsewhere: 'Diese Partie wurde dort fortgesetzt und ist deshalb hier angehalten.',
  inRoom: 'Verlasse zuerst diesen Raum und öffne den Link dann noch einmal.',
};

export const daily: typeof en.daily = {
  about:
    'Alle bekommen dieselben Karten, und die Bots antworten auf gleiche Züge gleich. Eine Partie dauert etwa fünf Minuten. Danach siehst du, was der schwere Bot auf deinem Platz erreicht hat.',
  streakRule:
    'Eine Partie am Tag hält die Serie am Leben. Sie zählt, wenn du sie beginnst, solange ihr Datum noch irgendwo auf der Erde gilt.',
  day: 'Tag',
  today: 'Heute',
  earlier: 'Eine Woche zurück',
  later: 'Eine Woche vor',
  played: (games) => `${counted(games, 'Partie', 'Partien')} gespielt`,
  bestStreak: (days) => `Beste Serie: ${counted(days, 'Tag', 'Tage')}`,
  stillCounts: 'Dieser Tag zählt noch für eine Serie.',
  tooLate: 'Eine Partie dieses Tages, die du jetzt beginnst, zählt für keine Serie mehr.',
  notOut: 'Diese Partie ist noch nicht freigegeben. Falls sie es sein müsste, prüfe das Datum deines Geräts.',
  badLink: 'Das Datum in diesem Link ist abgeschnitten oder falsch. Du kannst den Tag hier wählen.',
  unfinished: 'Angefangene Partien',
};

export const challenge: typeof en.challenge = {
  title: 'Duell',
  list: 'Duelle',
  about: 'Mit jeder beendeten Solopartie kannst du Freunde herausfordern, vom Endstand oder vom Verlauf aus.',
  paste: 'Code oder Link einfügen',
  open: 'Öffnen',
  remove: (name) => `Duell mit ${name} entfernen`,
  from: (name) => `${name} fordert dich heraus.`,
  own: 'Dieses Duell stammt von dir. Schick es an Freunde.',
  explains: 'Wer annimmt, spielt auf deinem Platz: gleich gemischte Karten, dieselben Regeln, dieselben Bots.',
  sendBack: 'Schick dein Ergebnis zurück, damit ihr beide vergleichen könnt.',
  invitation: (game, result) => `${PRODUCT} · ${game}, mein Ergebnis: ${result}. Schaffst du mehr?`,
  whereToPaste: 'Öffne im Spiel „Tagespartie“ und füge diesen Code ein:',
  same: 'Die Karten sind gleich gemischt, Platz und Regeln sind dieselben, und die Bots antworten auf gleiche Züge gleich.',
  otherEdition:
    'Die Karten sind gleich gemischt, Platz und Regeln sind dieselben. Gespielt wurde aber mit einer anderen Version, deshalb können die Bots anders antworten.',
  ordinary:
    'Die Karten sind gleich gemischt, Platz, Regeln und Gegner sind dieselben. Ein Bot kann aber anders antworten als in der ursprünglichen Partie, und Tipps wurden dort womöglich nicht gezählt.',
  laterDeals: 'Spätere Karten können davon abhängen, wie die Runden davor gelaufen sind.',
};

export const codeFault: typeof en.codeFault = {
  empty: 'Füge den Code oder den Link ein, den du bekommen hast.',
  notACode: 'In diesem Text steckt kein Duell. Ein Code beginnt mit „seas1z“.',
  cutShort: 'Das Ende des Codes fehlt. Kopiere die ganze Nachricht oder lass sie dir noch einmal schicken.',
  damaged: 'Im Code sind Zeichen verändert oder fehlen. Kopiere ihn erneut oder lass ihn dir noch einmal schicken.',
  newer: 'Dieses Duell stammt aus einer neueren Version. Lade die Seite neu und versuche es dann noch einmal.',
  invalid: 'Der Code ist vollständig, beschreibt aber eine Partie, die sich nicht spielen lässt. Bitte um einen neuen.',
  several: 'Dieser Text enthält mehrere Duelle. Füge sie einzeln ein.',
};

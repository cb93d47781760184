import type * as en from '../en/scorepad';
import { cards, counted } from './grammar';

const tricks = (count: number): string => counted(count, 'Stich', 'Stiche');

export const pad: typeof en.pad = {
  undo: 'Rückgängig',
  undone: {
    score: 'Die Runde ist wieder offen.',
    players: 'Die Änderung am Tisch ist zurückgenommen.',
    rules: 'Die Regeländerung ist zurückgenommen.',
    stop: 'Die Partie geht weiter.',
  },
  sheetHint: 'Tippe auf eine Runde, um ihre Punkte zu sehen oder sie zu korrigieren.',
  correct: (number) => `Runde ${number} korrigieren`,
  uncounted: (number) => `Seit einer Korrektur entscheidet Runde ${number} die Partie. Spätere Runden zählen nicht.`,
  changeRules: 'Regeln ändern',
  changeRulesBody: 'Sie gelten für die ganze Partie, also werden frühere Runden neu gewertet.',
  useRules: 'Regeln übernehmen',
  stop: 'Partie jetzt beenden',
  stopBody: (number) => `Der Stand nach Runde ${number} wird zum Endstand. Du kannst das rückgängig machen.`,
  stopped: (number) => `Vorzeitig beendet, nach Runde ${number}.`,
  resume: 'Weiterspielen',
  newGame: 'Neue Partie',
  newGameBody: 'Diese Partie bleibt im Verlauf, wo du sie fortsetzen kannst.',
  newGameBodyEmpty: 'Noch ist keine Runde gewertet, also wird diese Partie nicht aufgehoben.',
  mayDim: 'Dieser Browser lässt den Bildschirm hier nicht an. Geht er aus, bleibt alles erhalten.',
  stale: 'Ein anderer Tab hat diesen Block geändert. Jetzt ist er aktuell: Tippe noch einmal.',
  history: 'Mit echten Karten',
  historyNote: (most) => `Bis zu ${most} Blöcke werden aufgehoben. Sie zählen nicht für deine Statistik.`,
  unfinished: (number) => `In Runde ${number}`,
  open: 'Block öffnen',
  deleteBody: 'Ihre Punkte sind dann weg.',
};

export const setup: typeof en.setup = {
  lead: (game) => `Für ${game} mit echten Karten. Trag alle so ein, wie sie im Uhrzeigersinn sitzen.`,
  name: (place) => `Person ${place}`,
  remove: (name) => `${name} entfernen`,
  add: 'Person dazu',
  known: 'Schon mal dabei',
  summary: (people, rules, rounds) => `${people} Personen · ${rules} · ${counted(rounds, 'Runde', 'Runden')}`,
};

export const round: typeof en.round = {
  title: (number, of) => `Runde ${number} von ${of}`,
  tieBreak: 'Stechen',
  correcting: (number) => `Korrektur: Runde ${number}`,
  cards: (count) => `Je ${cards(count)}`,
  capped: (count, people) => `Je ${cards(count)} (${people} Personen)`,
  dealsAndLeads: (dealer, leader) => `${dealer} gibt, ${leader} spielt aus`,
  lastWinnerLeads: 'Wer zuletzt gestochen hat, spielt aus. Wer rechts davon sitzt, gibt',
  lastTrickDecides: 'Der letzte Stich bestimmt, wer ausspielt. Wer rechts davon sitzt, gibt',
  whoLeads: 'Wer eröffnet diese Runde?',
  whoLeadsHint: 'Wer rechts davon sitzt, gibt.',
  fields: { bids: 'Ansage', won: 'Stiche' },
  bonus: 'Bonus',
  sittingOut: 'Setzt aus',
  satOut: 'Hat diese Runde ausgesetzt',
  cell: (name, field, count) => `${name}, ${field}: ${count ?? 'nicht eingetragen'}`,
  ask: { bids: (name) => `${name} sagt an…`, won: (name) => `${name} macht…` },
  bidsSum: (bids, count) => `Gesamt: ${bids} von ${count}`,
  left: (count) => `Noch ${tricks(count)}`,
  score: (number) => `Runde ${number} werten`,
  save: 'Speichern',
  bonusesOf: (name) => `Boni von ${name}`,
  bonusHint: 'Tippe an, was gefangen wurde, einmal pro Karte.',
  takeBack: (what) => `Einmal zurücknehmen: ${what}`,
  done: 'Fertig',
  fewerVoided: 'Ein verfallener Stich weniger',
  moreVoided: 'Ein verfallener Stich mehr',
  howToMend: 'Tippe zum Ändern auf eine Zahl oder einen Bonus.',
  voidIt: (count) => (count === 1 ? 'Der übrige Stich ist verfallen' : `Die übrigen ${count} sind verfallen`),
};

export const fault: typeof en.fault = {
  sum: (won, voided, count) => {
    const written =
      voided > 0 ? `${won} gemacht und ${voided} verfallen ergibt ${won + voided}` : `Die Stiche ergeben ${won}`;
    return `${written}, aber diese Runde hat ${tricks(count)}.`;
  },
  otherDeal: (number, dealt, due) => `In Runde ${number} gab es je ${cards(dealt)}, nach diesen Regeln aber ${due}.`,
  otherHands: (number) => `Diese Regeln passen nicht zu Runde ${number}: Einmal spielt der Geist mit, einmal nicht.`,
  lostVoid: (number) => `In Runde ${number} sind mehr Stiche verfallen, als diese Regeln erlauben.`,
  lostMark: (number, bonus) => `„${bonus}“ gibt es in diesen Regeln nicht. Streich das erst aus Runde ${number}.`,
  inRound: (number, reason) => `Runde ${number} passt nicht zu diesen Regeln. ${reason}`,
};

export const players: typeof en.players = {
  rename: 'Namen ändern',
  latecomer: 'Jemand kommt dazu',
  sitOut: 'Gehen oder aussetzen',
  sitOutBody: (number) =>
    `Wer spielt ab Runde ${number} mit? Wer aussetzt, behält die Punkte und kann wieder einsteigen.`,
  tooFew: (least) => `Eine Runde braucht mindestens ${least} Personen.`,
  name: 'Name',
  sitsAfter: 'Sitzt links von',
  joins: (number) => `Die Person steigt in Runde ${number} ein, mit dem dann niedrigsten Punktestand.`,
  joinsAtStart: 'Die Person spielt ab der ersten Runde mit.',
  onlyTieBreak: 'Die letzte Runde läuft schon, also spielt die Person nur bei einem Stechen mit.',
  caps: (people, count) => `Bei ${people} Personen bekommt niemand mehr als ${cards(count)}.`,
  replacesGhost: 'Sie löst den Geist ab.',
  waiting: (name, number) => `${name} steigt in Runde ${number} ein.`,
  full: (most) => `Mit ${most} Personen ist der Tisch voll.`,
  add: 'Hinzufügen',
};

export const judge: typeof en.judge = {
  title: 'Wer macht den Stich?',
  short: 'Wer sticht?',
  hint: 'Tippe die Karten in der Reihenfolge an, in der sie gespielt wurden.',
  trick: 'Der Stich',
  heaps: 'Kartenart',
  takeBack: 'Zurück',
  clear: 'Neuer Stich',
};

import type * as en from '../en/progress';
import { counted } from './grammar';

const rivals = { easy: 'leichte Bots', normal: 'normale Bots', hard: 'schwere Bots', people: 'Freunde' };
const puzzles = (count: number): string => counted(count, 'Aufgabe', 'Aufgaben');

export const progress: typeof en.progress = {
  title: 'Fortschritt',
  standing: (against, wins, games) => `${wins} von ${games} gegen ${rivals[against]} gewonnen`,
  against: 'Gegen',
  rivals,
  winsOf: (wins, games) => `${wins} von ${games}`,
  lost: { points: 'Durch Fehler verlorene Punkte je Runde', lives: 'Durch Fehler verlorene Leben je Runde' },
  last: (value) => `Letzte Partie: ${value}.`,
  halves: (games, now, before) => `Letzte ${games} Partien: ${now}. Die ${games} davor: ${before}.`,
  oldestFirst: 'Deine letzten Partien, die älteste zuerst',
  basis: 'Aus den Partien in deinem Verlauf. Bei gemischten Bots zählt die leichteste Stufe.',
};

export const puzzle: typeof en.puzzle = {
  title: 'Aufgaben',
  about: 'Stellungen aus deinen eigenen Partien. Findest du diesmal einen besseren Zug?',
  none: 'Keine Aufgaben. Wenn dich ein Zug klar etwas kostet, kommt er hier wieder.',
  later: (count) =>
    `Für heute geschafft. In den nächsten Tagen ${count === 1 ? 'kommt' : 'kommen'} ${puzzles(count)} wieder.`,
  reviewing: (games) => `Deine Partien werden analysiert: noch ${games}…`,
  solve: (count) => `${puzzles(count)} lösen`,
  waiting: puzzles,
  count: (at, of) => `Aufgabe ${at} von ${of}`,
  solved: 'Gelöst',
  missed: 'Es geht besser',
  answer: 'Deine Antwort',
  isBest: 'Das ist der beste Zug.',
  isFine: (best) => `Das ist etwa so gut wie der beste Zug, „${best}“.`,
  inGame: (move) => `In der Partie: ${move}`,
  next: 'Nächste Aufgabe',
  done: 'Fertig',
};

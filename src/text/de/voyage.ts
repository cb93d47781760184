import type * as en from '../en/voyage';
import { counted } from './grammar';

export const voyage: typeof en.voyage = {
  about:
    'Jedes Meer ist eine kurze Partie mit eigener Besonderheit, für jeden Versuch neu gemischt. Die Reihenfolge wählst du. Einen Stern behältst du, egal aus welchem Versuch.',
  chart: 'Seekarte',
  stars: (earned, all) => `${earned} von ${all} Sternen`,
  sea: (number) => `Meer ${number}`,
  nextUp: 'Dein Ziel',
  underWay: 'Unterwegs',
  allCrossed: 'Du hast alle elf Meere überquert!',
  goals: 'Ziele',
  pass: (place) => (place === 1 ? 'Hol den ersten Platz' : `Komm unter die ersten ${place}`),
  passTip: 'Damit ist das Meer überquert. Ein geteilter Platz zählt.',
  earned: 'Geschafft',
  notEarned: 'Nicht geschafft',
  earnedEarlier: 'früher geschafft',
  setSail: 'Leinen los',
  newDeal: 'Neu geben',
  giveUpTitle: 'Dieses Meer neu beginnen?',
  giveUpBody: 'Deine angefangene Partie hier wird verworfen. Deine Sterne bleiben.',
  crossed: (sea) => `${sea}: geschafft!`,
  missed: (sea) => `${sea}: diesmal nicht.`,
  nextSea: 'Weiter',
  again: 'Noch mal',
  saved: 'Deine Partie ist gespeichert. Auf der Startseite kannst du sie unter „Reise“ fortsetzen.',
};

export const prize: typeof en.prize = {
  title: 'Belohnungen',
  about: 'Dein Gesicht sehen auch die anderen. Kartenrücken und Tisch gibt es nur auf deinem Bildschirm.',
  kinds: { back: 'Kartenrücken', table: 'Tisch', face: 'Gesicht' },
  own: 'Wie im Spiel',
  names: {
    galleon: 'Galeone',
    scales: 'Nixenschuppen',
    tentacles: 'Tentakel',
    crown: 'Krone',
    deck: 'Schiffsdeck',
    lagoon: 'Lagune',
    night: 'Sternkarte',
    cabin: 'Kapitänskajüte',
  },
  needs: (stars) => `Braucht ${counted(stars, 'Stern', 'Sterne')}`,
  won: (count) => (count === 1 ? 'Neue Belohnung!' : 'Neue Belohnungen!'),
};

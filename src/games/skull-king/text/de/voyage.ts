import type * as en from '../en/voyage';

export const sea: typeof en.sea = {
  harbour: { name: 'Heimathafen', twist: 'Fünf kleine Runden, von einer Karte bis zu fünf.' },
  doldrums: {
    name: 'Die Flaute',
    twist: 'Die Hand schrumpft von neun Karten auf eine, und eine verfehlte Null kostet 10 pro Karte.',
  },
  deep: { name: 'Tiefe der Ungeheuer', twist: 'Krake, Weißer Wal und Beute sind im Spiel.' },
  cove: { name: 'Piratenbucht', twist: 'Ein Pirat, der sticht, nutzt seine Fähigkeit. Die Tigerin hat keine.' },
  reef: {
    name: 'Zockerriff',
    twist: 'Jede erfüllte Ansage bringt gleich viel, und du kannst um alles oder nichts spielen.',
  },
  throne: { name: 'Das Meer des Kings', twist: 'Alles auf einmal: Ungeheuer, Beute, Fähigkeiten und die Erweiterung.' },
};

export const goal: typeof en.goal = {
  makeBids: (count) => [
    `Erfülle ${count} Ansagen`,
    'Zähle die Karten, die stechen sollten. Hast du genug Stiche, verliere den Rest.',
  ],
  makeZero: ['Erfülle eine Nullansage', 'Warte auf niedrige Karten und Fluchten, und wirf hohe Karten unter höhere.'],
  makeBidOf: (tricks) => [
    `Erfülle eine Ansage von ${tricks} oder mehr`,
    'Zähle Piraten, den King und hohe schwarze Karten als Stiche.',
  ],
  stayClose: ['Liege nie mehr als einen Stich daneben', 'Ein Stich zu viel ist kein Grund für noch einen.'],
  earnBonuses: (points) => [
    `Kassiere ${points} Bonuspunkte`,
    'Fange höchste Zahlen und Figuren. Sie zählen nur, wenn deine Ansage stimmt.',
  ],
  shareLoot: [
    'Kassiere für ein Bündnis',
    'Gib die Beute jemandem, der den Stich braucht. Beide Ansagen müssen stimmen.',
  ],
  winAllOrNothing: (count) => [
    `Gewinne in ${count} Runden „Alles oder nichts“`,
    'Wage es, wenn deine Karten sicher stechen oder sicher verlieren.',
  ],
  usePower: [
    'Nutze eine Fähigkeit und erfülle die Ansage dieser Runde',
    'Spiel einen Piraten, wenn du den Stich brauchst und wohl kein King folgt.',
  ],
};

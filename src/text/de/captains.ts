import type * as en from '../en/captains';

export const captain: typeof en.captain = {
  names: {
    steady: 'Kiel',
    boaster: 'Protz',
    shy: 'Husch',
    spoiler: 'Stachel',
    hoarder: 'Elster',
    hasty: 'Lunte',
    hunter: 'Harpune',
    wary: 'Laterne',
  },
  title: 'Kapitäne',
  choose: 'Wähle deine Gegner. Alle sind Bots und sehen nur ihre eigenen Karten.',
  here: 'Es sind Bots, und jeder sieht nur seine eigenen Karten.',
  atLeastOne: 'Du brauchst mindestens einen Gegner.',
  full: 'Der Tisch ist voll. Schick erst jemanden weg.',
  another: 'Anderer Kapitän',
  done: 'Fertig',
  robots: ['Rosti', 'Bolzen', 'Pieps', 'Ritzel', 'Blechi', 'Funke', 'Spule', 'Dings'],
};

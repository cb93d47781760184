export const captain = {
  names: {
    steady: 'Keel',
    boaster: 'Bluster',
    shy: 'Hush',
    spoiler: 'Urchin',
    hoarder: 'Magpie',
    hasty: 'Fuse',
    hunter: 'Harpoon',
    wary: 'Lantern',
  },
  title: 'Captains',
  choose: 'Choose whom you play. They are all bots, and each sees only its own cards.',
  here: 'They are bots, and each sees only its own cards.',
  atLeastOne: 'You need at least one opponent.',
  full: 'The table is full. Send one away first.',
  another: 'Another captain',
  done: 'Done',
  /** The bots of lessons, and of games from before there were captains. */
  robots: ['Rusty', 'Bolt', 'Pip', 'Cog', 'Tin Tom', 'Sparks', 'Rivet', 'Gizmo'],
};

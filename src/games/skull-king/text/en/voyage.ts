type Goal = [task: string, tip: string];

export const sea = {
  harbour: { name: 'Home Harbour', twist: 'Five small rounds, from one card to five.' },
  doldrums: {
    name: 'The Doldrums',
    twist: 'Hands shrink from nine cards to one, and a failed zero bid costs 10 for each card dealt.',
  },
  deep: { name: 'The Monsters’ Deep', twist: 'The Kraken, the White Whale and Loot are in the deck.' },
  cove: { name: 'Pirates’ Cove', twist: 'A Pirate that wins a trick uses its power. The Tigress has none.' },
  reef: { name: 'Gamblers’ Reef', twist: 'Every exact bid pays the same, and you can play for all or nothing.' },
  throne: { name: 'The King’s Sea', twist: 'Everything at once: monsters, Loot, powers and the expansion.' },
};

export const goal = {
  makeBids: (count: number): Goal => [
    `Make ${count} of your bids`,
    'Bid for the cards that should win. Once you have enough tricks, lose the rest.',
  ],
  makeZero: [
    'Bid zero, and make it',
    'Choose a hand of low cards and Escapes, and shed your high cards under higher ones.',
  ] as Goal,
  makeBidOf: (tricks: number): Goal => [
    `Bid ${tricks} or more, and make it`,
    'Count Pirates, the King and high black cards as tricks.',
  ],
  stayClose: ['Never miss a bid by more than one', 'A trick too many is no reason to take another.'] as Goal,
  earnBonuses: (points: number): Goal => [
    `Be paid ${points} points in bonuses`,
    'Capture top numbers and characters. They pay only if you make your bid.',
  ],
  shareLoot: [
    'Be paid for an alliance',
    'Give Loot to someone who needs the trick. You must both make your bids.',
  ] as Goal,
  winAllOrNothing: (count: number): Goal => [
    `Win all or nothing in ${count} rounds`,
    'Risk it when your hand leaves you in control: sure winners and sure losers.',
  ],
  usePower: [
    'Use a power, and make that round’s bid',
    'Play a Pirate when you need the trick and no King is likely to follow.',
  ] as Goal,
};

import { often } from '../../../../text/numbers';

type Goal = [task: string, tip: string];

export const sea = {
  shallows: { name: 'The Shallows', twist: 'The total is shown, and cards are drawn for you.' },
  fog: { name: 'The Fog Bank', twist: 'You add up in your head, call each total and draw your own cards.' },
  rocks: { name: 'The Eleven Rocks', twist: 'Staying on a multiple of 11 costs a life too.' },
  storm: { name: 'Cape of Storms', twist: 'After a ×2 any two cards may follow, even two more ×2.' },
  den: {
    name: 'Wolf Island',
    twist: 'The publisher’s rules, where you must draw for yourself, against three hard captains.',
  },
};

export const goal = {
  avoidElevens: [
    'Never lose a life on a multiple of 11',
    'Check where each card would take the total, and keep different numbers in hand.',
  ] as Goal,
  keepWits: ['Never miscall a total or forget to draw', 'Play, call, draw: keep to that rhythm.'] as Goal,
  saveMinusTen: (from: number): Goal => [
    `Play a −10 at a total of ${from} or more`,
    'Spend big numbers early, and keep the −10 for when nothing else is safe.',
  ],
  reach: (total: number): Goal => [
    `Bring the total to exactly ${total}`,
    'From there, the next player needs a 0, a −10, a ×2 or a Reverse.',
  ],
  causeBusts: (count: number): Goal => [
    `Make the next player reach 77 ${often(count)}`,
    'Push the total high when you still hold a card that adds nothing.',
  ],
  bustByDouble: [
    'Play a ×2 that makes the next player reach 77',
    'Keep it until the total is so high that two cards will not fit.',
  ] as Goal,
  keepTokens: (count: number): Goal => [
    `End the game with ${count} tokens or more`,
    'Keep one card that adds nothing for the end of each round.',
  ],
};

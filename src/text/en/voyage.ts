import { counted } from '../numbers';

export const voyage = {
  about:
    'Each sea is a short match with a twist, dealt afresh for every try. Sail them in any order. A star is yours to keep, from whichever try earns it.',
  chart: 'Chart',
  stars: (earned: number, all: number) => `${earned} of ${counted(all, 'star')}`,
  sea: (number: number) => `Sea ${number}`,
  nextUp: 'Next',
  underWay: 'Under way',
  allCrossed: 'You have crossed all eleven seas!',
  goals: 'Goals',
  pass: (place: number) => (place === 1 ? 'Finish first' : `Finish in the top ${place}`),
  passTip: 'This crosses the sea. A shared place counts.',
  earned: 'Earned',
  notEarned: 'Not earned',
  earnedEarlier: 'earned earlier',
  setSail: 'Set sail',
  newDeal: 'New deal',
  giveUpTitle: 'Begin this sea again?',
  giveUpBody: 'Your unfinished game here is dropped. Your stars stay.',
  crossed: (sea: string) => `${sea}: crossed!`,
  missed: (sea: string) => `${sea}: not this time.`,
  nextSea: 'Next sea',
  again: 'Try again',
  saved: 'Your game is saved. Continue it under “Voyage” on the home screen.',
};

export const prize = {
  title: 'Prizes',
  about: 'Others see your face. Your card back and table are only on your own screen.',
  kinds: { back: 'Card back', table: 'Table', face: 'Face' },
  own: 'The game’s own',
  names: {
    galleon: 'Galleon',
    scales: 'Mermaid’s scales',
    tentacles: 'Tentacles',
    crown: 'Crown',
    deck: 'Ship’s deck',
    lagoon: 'Lagoon',
    night: 'Star chart',
    cabin: 'Captain’s cabin',
  },
  needs: (stars: number) => `Needs ${counted(stars, 'star')}`,
  won: (count: number): string => (count === 1 ? 'New prize!' : 'New prizes!'),
};

export const styles = {
  steady: 'Plays by the book.',
  boaster: 'Often bids a trick more than the hand is worth.',
  shy: 'Bids zero whenever there is a chance.',
  spoiler: 'Likes to wreck the bid of the best-placed rival.',
  hoarder: 'Keeps strong cards for the last tricks.',
  hasty: 'Plays strong cards early, to be done with the bid.',
  hunter: 'Lies in wait for bonuses, and pounces.',
  wary: 'Often bids a trick less than a good hand is worth.',
};

export const remarks = {
  fellShort: { any: 'Now I’ll fall short.', boaster: 'Bad cards, not a bad bid!', hoarder: 'I waited too long.' },
  zeroBroken: { any: 'There goes my zero.', shy: 'They found me…' },
  overran: {
    any: 'One too many.',
    wary: 'I should have dared.',
    boaster: 'Too good for my own bid!',
    steady: 'Off course.',
  },
  kingTaken: { any: 'My King!' },
  captured: { any: 'A fine catch.', hunter: 'Worth the wait!', hoarder: 'Ooh, shiny.' },
  leaderWrecked: { spoiler: 'Poor leader. Heh.' },
  doneEarly: { hasty: 'Got mine. Hurry up!' },
  zeroMade: { any: 'Not a single trick.', shy: 'I was never here.' },
  bigBidMade: { boaster: 'Told you so!', steady: 'Just as charted.' },
  savedForLast: { hoarder: 'The best for last.' },
  smallBidMade: { wary: 'Small, but safe.' },
};

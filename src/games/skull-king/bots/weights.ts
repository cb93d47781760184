/** The heuristic's numbers. They were fitted together by self-play, so one alone may look odd. See docs/bots.md. */
export const WEIGHTS = {
  /**
   * The tricks that a card is worth against three others: `most` when its holder wants tricks, `least` when they
   * do not. A suit's numbers run from `bottom` to `top` along a power curve.
   */
  most: {
    colour: { bottom: 0.054, top: 0.33, curve: 5.35 },
    black: { bottom: 0.22, top: 0.98, curve: 2.67 },
    escape: 0.062,
    loot: 0.062,
    mermaid: 0.97,
    pirate: 0.96,
    tigress: 0.95,
    king: 1,
    whale: 0.18,
    kraken: 0.18,
    mate: 0.95,
    stingray: 0.18,
    locker: 0.06,
    plank: 0.06,
    volley: 0.06,
    wild: 0.5,
  },
  least: {
    colour: { bottom: -0.032, top: 0.069, curve: 2.21 },
    black: { bottom: 0.18, top: 0.59, curve: 1.41 },
    escape: -0.23,
    loot: -0.23,
    mermaid: 0.54,
    pirate: 0.66,
    tigress: -0.049,
    king: 0.75,
    whale: -0.22,
    kraken: -0.23,
    mate: 0.68,
    stingray: -0.22,
    locker: -0.23,
    plank: -0.23,
    volley: -0.1,
    wild: 0.2,
  },
  /** How fast a card's worth falls with each further player. */
  crowding: 0.91,
  /** With the lead and without it: the share that the colours gain, divided by the hand's size, and the tricks any hand gains. */
  leading: { coloursMost: 0.21, coloursLeast: 2.36, most: -0.11, least: -0.013 },
  following: { coloursMost: 0.24, coloursLeast: 0.14, most: 0.054, least: 0.067 },
  /** How much of the range between `most` and `least` is lost at each end, divided by the hand's size. */
  cramp: { most: 0.31, least: 0.24 },
  /** A last card: how often a colour is the one led, and how its odds grow with the tricks that nobody wants. */
  lastCard: { suitLed: 0.25, slack: 0.12, slackLeading: 0, slackFollowing: 0.5 },
  /** Tricks gained for each one that the other bids leave unclaimed. */
  slack: { most: 0.11, least: 0.16 },
  /** Where the chances of winning enough, few enough and no tricks are even, and how gradually they change. */
  enough: { offset: 0.84, width: 0.41, widthPerCard: 0.032 },
  fewEnough: { offset: 0.33, width: 0.38, widthPerCard: 0.009 },
  none: { offset: 0.84, width: 0.49, widthPerCard: 0.016 },
  /** How likely a later player is to beat a card when they have the choice. */
  eagerness: { sated: 0.019, hungry: 0.025, perNeed: 1.53 },
  /** These are in shares of a made bid. */
  missedTrick: 0.25,
  bonus: 0.88,
  shortSuit: { sated: 0.034, hungry: 0.047 },
  keep: {
    escape: 0.092,
    loot: 0.092,
    whale: 0.092,
    kraken: 0.092,
    mate: 0.05,
    stingray: 0.092,
    locker: 0.092,
    plank: 0.092,
    volley: 0.05,
    mermaid: -0.008,
    pirate: -0.002,
    tigress: 0.11,
    king: 0.14,
    wild: 0,
    zeroOrTop: 0.03,
    top: -0.024,
  },
  /** A bid is made less often than the hand alone suggests, since the other bids are still unknown. */
  bidding: { zero: 0.93, other: 0.95, perTrick: 0.056, bonusPerTrick: -0.081 },
};

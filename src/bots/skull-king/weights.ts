/** The heuristic's numbers, fitted by self-play. docs/bots.md says how. */
export const WEIGHTS = {
  /**
   * The tricks that a card is worth against three others: `most` when its holder wants tricks, `least` when they
   * do not. A suit's numbers run from `bottom` to `top` along a power curve.
   */
  most: {
    colour: { bottom: 0.02, top: 0.5, curve: 3.5 },
    black: { bottom: 0.3, top: 0.85, curve: 1.5 },
    escape: 0,
    mermaid: 0.8,
    pirate: 0.93,
    tigress: 0.93,
    king: 0.97,
    whale: 0.05,
    kraken: 0,
  },
  least: {
    colour: { bottom: 0, top: 0.15, curve: 2.5 },
    black: { bottom: 0.08, top: 0.55, curve: 1.8 },
    escape: -0.15,
    mermaid: 0.5,
    pirate: 0.72,
    tigress: -0.15,
    king: 0.85,
    whale: -0.1,
    kraken: -0.17,
  },
  /** How fast a card's worth falls with each further player. */
  crowding: 0.8,
  /** How much more the colours of a one-card hand are worth to the leader, and less to the others. */
  lead: { most: 0.5, least: 2, mostWithout: 0.5, leastWithout: 0.2 },
  /** Tricks gained for each one that the other bids leave unclaimed. */
  slack: { most: 0.1, least: 0.1 },
  /** Where the chances of winning enough, few enough and no tricks are even, and how gradually they change. */
  enough: { offset: 0.3, width: 0.4, widthPerCard: 0.04 },
  fewEnough: { offset: 0.4, width: 0.4, widthPerCard: 0.04 },
  none: { offset: 0.45, width: 0.35, widthPerCard: 0.02 },
  /** How likely a later player is to beat a card when they have the choice. */
  eagerness: { sated: 0.05, hungry: 0.3, perNeed: 0.6 },
  /** These are in shares of a made bid. */
  missedTrick: 0.1,
  bonus: 0.6,
  shortSuit: { sated: 0.03, hungry: 0.02 },
  keep: { escape: 0.01, mermaid: 0.01, pirate: 0.01, tigress: 0.03, king: 0.04, top: 0.01 },
  /** A bid is made less often than the hand alone suggests, since the other bids are still unknown. */
  bidding: { zero: 0.9, other: 0.8, perTrick: 0.03, bonusPerTrick: 5 },
};

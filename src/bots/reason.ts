import type { Seat } from '../rules/game';

/** Why a move is good, as data for the text to put into words. Chances run from 0 to 1. */
export type Reason = { type: 'onlyMove' } | SkullKingReason | LoboReason;

export type SkullKingReason =
  /** No other bid is made as often. Also for the Quartermaster, with the bid after the shift. */
  | { type: 'likeliestBid'; bid: number; chance: number }
  /** Another bid is made more often, but this one earns more on average. */
  | { type: 'bestPayingBid'; bid: number; chance: number }
  /** Another bid earns more on average, but this one gives the better chance of finishing first. */
  | { type: 'bidForTheWin'; bid: number; chance: number }
  /** `need` more tricks are wanted, and the card takes this one with `chance`. */
  | { type: 'takeTrick'; need: number; chance: number }
  /** It probably takes a wanted trick that holds a bonus. */
  | { type: 'takeBonus'; points: number }
  /** No more tricks are wanted, and the card probably loses this one. */
  | { type: 'duck' }
  /** It probably loses now, and would be likely to win an unwanted trick later. */
  | { type: 'shedDanger' }
  /** It probably lets this trick go, and leaves the cards with which to take the `need` that are wanted. */
  | { type: 'waitForBetter'; need: number }
  /** In a review: the card played was as likely to take the trick, so the gain lies in the rest of the round. */
  | { type: 'betterLater' }
  /** In a review: the card played was much likelier to take the trick, which is better lost. */
  | { type: 'betterLost' }
  /** It makes this seat likelier to miss its bid. */
  | { type: 'breakBid'; seat: Seat }
  /** The bid is out of reach, and this loses least. */
  | { type: 'limitLoss' }
  /** Nothing simpler is true: it leaves this chance of making the bid. Also for the Navigator and the Smuggler. */
  | { type: 'bestChance'; chance: number }
  /** For the Gambler and all-or-nothing: whether this chance of making the bid is worth betting on. */
  | { type: 'worthTheRisk' | 'notWorthTheRisk'; chance: number };

export type LoboReason =
  /** Every other card costs a life. */
  | { type: 'onlySafeCard' }
  /** Every card costs a life, and this one leaves the best position. */
  | { type: 'noSafeCard' }
  /** It costs a life now, where a safe card would probably cost more. */
  | { type: 'lesserEvil' }
  /** It is the highest number that is safe, and will be harder to play later. */
  | { type: 'shedHigh' }
  /** It is safe, and keeps a 0, -10, x2 or reverse for when the total is high. */
  | { type: 'keepRescue' }
  /** It makes this seat likelier to lose a life. */
  | { type: 'pressure'; seat: Seat }
  /** It is safe, and leaves the best chance of getting through the round. */
  | { type: 'staySafe' }
  | { type: 'sum'; before: number; amount: number; total: number }
  /** The cards are lost if the next player's card lands first. */
  | { type: 'drawNow' };

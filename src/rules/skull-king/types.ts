import * as v from 'valibot';
import { MAX_SEATS } from '../game';
import { bySeat, CountSchema, integer, list, MAX_ROUNDS, PointsSchema, SeatSchema, StandingsSchema } from '../schema';
import { CARDS, FACES, PIRATES, SHIFTS, STAKES, SUITS } from './cards';
import { OptionsSchema } from './options';
import { LARGEST_ROUND } from './schedules';

/** The deck with every extra and the expansion. */
const LARGEST_DECK = 93;
/** A card from each seat, and the one that a Volley adds. */
export const LARGEST_TRICK = MAX_SEATS + 1;

export const CardsSchema = list(v.picklist(CARDS), LARGEST_DECK);
/** A card's place in its trick, from 0. */
const PlaceSchema = integer(0, LARGEST_TRICK - 1);
const PirateSchema = v.picklist(PIRATES);
const StakeSchema = v.picklist(STAKES);
const ShiftSchema = v.picklist(SHIFTS);

const PlayedSchema = v.object({ seat: SeatSchema, card: v.picklist(FACES) });
export type Played = v.InferOutput<typeof PlayedSchema>;
const TrickSchema = list(PlayedSchema, LARGEST_TRICK);

const BonusSchema = v.object({
  /** What was captured. */
  for: v.picklist([
    'topNumber',
    'blackTop',
    'pirate',
    'mermaid',
    'king',
    'fleeingTigress',
    'secondSeven',
    'secondEight',
    'mate',
    'monster',
  ]),
  points: PointsSchema,
});
export type Bonus = v.InferOutput<typeof BonusSchema>;

/** The end of a trick. `winner`, `leads` and `allies` are seats. */
const OutcomeSchema = v.object({
  winner: v.nullable(SeatSchema),
  leads: SeatSchema,
  /** The rule that decided it. */
  why: v.picklist([
    'mermaidTakesKing',
    'mermaidTakesMate',
    'king',
    'mate',
    'pirate',
    'mermaid',
    'black',
    'suit',
    'firstEscape',
    'kraken',
    'whale',
    'whaleNoNumber',
    'stingray',
    'stingrayNoNumber',
    'noCardCanWin',
  ]),
  /** The winner's, in the order of the cards that pay them. */
  bonuses: list(BonusSchema, 12),
  /** Who allied with the winner by Loot. */
  allies: bySeat(SeatSchema),
  /** The place of the Pirate that the Plank removed. */
  walks: v.nullable(PlaceSchema),
  /** Whose Locker removed the trick's monsters, with a bonus for each. Null if it met none. */
  locker: v.nullable(v.object({ seat: SeatSchema, bonuses: list(BonusSchema, 3) })),
});
export type Outcome = v.InferOutput<typeof OutcomeSchema>;

const FinishedTrickSchema = v.object({ cards: TrickSchema, outcome: OutcomeSchema });
export type FinishedTrick = v.InferOutput<typeof FinishedTrickSchema>;

/** One seat's row of the score sheet. `points` is the sum of the four parts before it. */
const RoundScoreSchema = v.object({
  bid: CountSchema,
  won: CountSchema,
  allOrNothing: v.boolean(),
  /** How far the Quartermaster moved the bid. */
  bidShift: ShiftSchema,
  /** The bonuses captured, whether or not they were paid. */
  captured: list(BonusSchema, 32),
  forBid: PointsSchema,
  forBonuses: PointsSchema,
  forLoot: PointsSchema,
  forStake: PointsSchema,
  points: PointsSchema,
  total: PointsSchema,
});
export type RoundScore = v.InferOutput<typeof RoundScoreSchema>;

export const MoveSchema = v.variant('type', [
  v.object({ type: v.literal('bid'), tricks: CountSchema }),
  v.object({ type: v.literal('risk'), allOrNothing: v.boolean() }),
  v.object({ type: v.literal('play'), card: v.picklist(FACES) }),
  /** The Plank's player chooses among two Pirates or more. */
  v.object({ type: v.literal('walk'), place: PlaceSchema }),
  v.object({ type: v.literal('chooseLeader'), seat: SeatSchema }),
  v.object({ type: v.literal('discard'), cards: CardsSchema }),
  v.object({ type: v.literal('stake'), points: StakeSchema }),
  v.object({ type: v.literal('doneLooking') }),
  v.object({ type: v.literal('shiftBid'), by: ShiftSchema }),
  /** The Enforcer's pick. */
  v.object({ type: v.literal('force'), seat: SeatSchema }),
  v.object({ type: v.literal('ready') }),
]);
export type Move = v.InferOutput<typeof MoveSchema>;

export const RefusalSchema = v.variant('reason', [
  v.object({ reason: v.literal('mustFollow'), suit: v.picklist(SUITS) }),
  v.object({
    reason: v.picklist([
      'notNow',
      'notYourTurn',
      'notInHand',
      'outOfRange',
      'mustPlayForced',
      'mustKeepForced',
      'holdsNoCard',
    ]),
  }),
]);
export type Refusal = v.InferOutput<typeof RefusalSchema>;

export const EventSchema = v.variant('type', [
  v.object({ type: v.literal('dealt'), round: CountSchema, cards: CountSchema }),
  v.object({ type: v.literal('bidPlaced'), seat: SeatSchema }),
  v.object({ type: v.literal('bidsShown'), bids: bySeat(CountSchema) }),
  v.object({ type: v.literal('riskChosen'), seat: SeatSchema }),
  v.object({ type: v.literal('risksShown'), allOrNothing: bySeat(v.boolean()) }),
  v.object({ type: v.literal('played'), ...PlayedSchema.entries }),
  /** The trick is full, and the Plank's player must choose among its Pirates. */
  v.object({ type: v.literal('plankRaised'), seat: SeatSchema }),
  /** The seat's Plank removes a Pirate, chosen or the only one. The card stays in `trick`, and `walks` marks it. */
  v.object({ type: v.literal('walked'), seat: SeatSchema, place: PlaceSchema, victim: PlayedSchema }),
  /** The cards still lie on the table, and the trick is not yet counted. */
  v.object({ type: v.literal('trickEnded'), ...FinishedTrickSchema.entries }),
  v.object({ type: v.literal('swept'), winner: v.nullable(SeatSchema) }),
  /** A Mate gains one power after another, each once the last is used. */
  v.object({ type: v.literal('powerGained'), seat: SeatSchema, pirate: PirateSchema }),
  v.object({ type: v.literal('leaderChosen'), seat: SeatSchema, leader: SeatSchema }),
  v.object({ type: v.literal('smuggled'), seat: SeatSchema, count: CountSchema }),
  v.object({ type: v.literal('staked'), seat: SeatSchema, points: StakeSchema }),
  v.object({ type: v.literal('looked'), seat: SeatSchema }),
  v.object({ type: v.literal('bidShifted'), seat: SeatSchema, by: ShiftSchema, bid: CountSchema }),
  /** Which card of the target's is forced is only in the target's view. */
  v.object({ type: v.literal('forced'), seat: SeatSchema, target: SeatSchema }),
  /** The seat would lead the last trick, but its Volley has left it no card. */
  v.object({ type: v.literal('leadPassed'), seat: SeatSchema, leader: SeatSchema }),
  v.object({ type: v.literal('scored'), round: CountSchema, scores: bySeat(RoundScoreSchema) }),
  v.object({ type: v.literal('readied'), seat: SeatSchema }),
  v.object({ type: v.literal('ended') }),
]);
export type Event = v.InferOutput<typeof EventSchema>;

/** The ghost is seat 2 of a game of two: it has a place in `handSizes` and `won`, and in no other list. */
export const ViewSchema = v.object({
  options: OptionsSchema,
  seats: CountSchema,
  seat: v.nullable(SeatSchema),
  phase: v.picklist(['bidding', 'risking', 'playing', 'plank', 'power', 'scored', 'over']),
  /** From 1. It passes the schedule's length in a tie-break. */
  round: CountSchema,
  /** Cards dealt to each, which the deck may cap below the round's size. */
  dealt: CountSchema,
  /** Sorted. */
  hand: CardsSchema,
  handSizes: bySeat(CountSchema),
  undealtCount: CountSchema,
  /** The seats that have a move to make. */
  waiting: bySeat(SeatSchema),
  /** Null for a choice that is not made, or is not yet shown to this seat. */
  bids: bySeat(v.nullable(CountSchema)),
  allOrNothing: bySeat(v.nullable(v.boolean())),
  stakes: bySeat(StakeSchema),
  /** How far the Quartermaster moved each bid. `bids` holds the result. */
  bidShifts: bySeat(ShiftSchema),
  won: bySeat(CountSchema),
  /** Who led the round's first trick. */
  opener: SeatSchema,
  /** Who leads, or led, the trick on the table. */
  leader: SeatSchema,
  /** A Volley's player has a second card at its end. */
  trick: TrickSchema,
  /** The place in `trick` of the Pirate that the Plank has removed. */
  walks: v.nullable(PlaceSchema),
  /** This round's earlier tricks. */
  tricks: list(FinishedTrickSchema, LARGEST_ROUND),
  /** The power being used. `discards` is how many cards the Smuggler must give up. */
  power: v.nullable(v.object({ seat: SeatSchema, pirate: PirateSchema, discards: CountSchema })),
  /** The powers that a Mate will use after that one, in order. */
  nextPowers: list(PirateSchema, PIRATES.length),
  /** Whose Seer looked at the undealt cards this round. */
  seer: v.nullable(SeatSchema),
  /** Whose Smuggler took how many cards this round, after how many tricks. */
  smuggler: v.nullable(v.object({ seat: SeatSchema, count: CountSchema, after: CountSchema })),
  /** Whom the Enforcer picked this round, after how many tricks. That seat's next card is, or was, forced. */
  forced: v.nullable(v.object({ seat: SeatSchema, after: CountSchema })),
  /** The card that this seat is forced to play, until it has. */
  forcedCard: v.nullable(v.picklist(CARDS)),
  /** The undealt cards, sorted, if this seat's Seer looked at them this round. */
  seen: v.nullable(CardsSchema),
  /** What this seat's Smuggler put away this round. */
  discarded: CardsSchema,
  /** By round, then by seat. */
  sheet: list(bySeat(RoundScoreSchema), MAX_ROUNDS),
  totals: bySeat(PointsSchema),
  standings: v.nullable(StandingsSchema),
});
export type View = v.InferOutput<typeof ViewSchema>;

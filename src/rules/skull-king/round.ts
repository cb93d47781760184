import type { Seat, Standings } from '../game';
import { copies, leadersOf, placesOf, seatsUpTo } from '../lists';
import { createRng, type Seed, shuffled } from '../random';
import { cardsDealt, deckOf, scheduledRounds, sortCards } from './deck';
import { handsAtTable, isGhost } from './ghost';
import type { Options } from './options';
import { roundScores } from './score';
import type { Emit, State } from './state';

/** What one round hands on to the next. */
type Carried = Pick<State, 'options' | 'seats' | 'seed' | 'shuffles' | 'round' | 'sheet' | 'totals'>;

/** A round before its first bid. */
export function freshRound(game: Carried, deal: Pick<State, 'dealt' | 'opener' | 'hands' | 'undealt'>): State {
  const { options, seats } = game;
  return {
    options,
    seats,
    phase: 'bidding',
    round: game.round,
    dealt: deal.dealt,
    waiting: seatsUpTo(seats),
    bids: copies(null, seats),
    allOrNothing: copies(null, seats),
    stakes: copies(0, seats),
    bidShifts: copies(0, seats),
    won: copies(0, deal.hands.length),
    opener: deal.opener,
    leader: deal.opener,
    trick: [],
    walks: null,
    tricks: [],
    power: null,
    nextPowers: [],
    seer: null,
    smuggler: null,
    forced: null,
    forcedCard: null,
    seen: null,
    discarded: [],
    sheet: game.sheet,
    totals: game.totals,
    seed: game.seed,
    shuffles: game.shuffles,
    hands: deal.hands.map((hand, seat) => (isGhost(options, seat) ? hand : sortCards(hand))),
    undealt: deal.undealt,
  };
}

/** Deals the round after `before`. Without an opener, one is drawn. */
function deal(before: Carried, opener: Seat | null, emit: Emit): State {
  const { options, seats, seed, shuffles, sheet, totals } = before;
  const round = before.round + 1;
  const rng = createRng(seed, shuffles);
  const undealt = shuffled(deckOf(options, seats), rng);
  const dealt = cardsDealt(options, seats, round);
  const hands = seatsUpTo(handsAtTable(options, seats)).map(() => undealt.splice(0, dealt));
  const state = freshRound(
    { options, seats, seed, shuffles: shuffles + 1, round, sheet, totals },
    { dealt, opener: opener ?? rng.below(seats), hands, undealt },
  );
  emit({ type: 'dealt', round, cards: dealt }, state);
  return state;
}

export function setup(options: Options, seats: number, seed: Seed, emit: Emit = () => {}): State {
  return deal({ options, seats, seed, shuffles: 0, round: 0, sheet: [], totals: copies(0, seats) }, null, emit);
}

function nextOpener({ options, seats, opener, leader }: State): Seat {
  return options.ghost || options.firstLead === 'rotates' ? (opener + 1) % seats : leader;
}

/** Who is level in first place, if these totals after this round call for a tie-break. */
export function tiedLeaders({ options, round, totals }: Pick<State, 'options' | 'round' | 'totals'>): Seat[] {
  if (round < scheduledRounds(options) || options.tie === 'shared') return [];
  const leaders = leadersOf(totals);
  return leaders.length > 1 ? leaders : [];
}

function isDecided(state: State): boolean {
  return state.round >= scheduledRounds(state.options) && tiedLeaders(state).length === 0;
}

export function scoreRound(before: State, emit: Emit): State {
  const scores = roundScores(before);
  const totals = scores.map((score) => score.total);
  const scored: State = { ...before, phase: 'scored', sheet: [...before.sheet, scores], totals };
  const state = isDecided(scored) ? scored : { ...scored, waiting: seatsUpTo(scored.seats) };
  emit({ type: 'scored', round: state.round, scores }, state);
  return state;
}

export function dealOrEnd(before: State, emit: Emit): State {
  if (!isDecided(before)) return deal(before, nextOpener(before), emit);
  const state: State = { ...before, phase: 'over' };
  emit({ type: 'ended' }, state);
  return state;
}

export function standings({ totals, sheet }: State): Standings {
  return { places: placesOf(totals), scores: totals, history: sheet.map((row) => row.map((score) => score.total)) };
}

export function result(state: State): Standings | null {
  return state.phase === 'over' ? standings(state) : null;
}

import type { Seat, Standings } from '../game';
import { copies, placesOf, seatsUpTo } from '../lists';
import { createRng, type Seed, shuffled } from '../random';
import { DECK, HAND_SIZE, LIVES, sortCards } from './cards';
import { outsToEnd } from './judge';
import type { Options } from './options';
import { type Emit, nextSurvivor, type State } from './state';

/** A table before its first deal. */
export function emptyTable(options: Options, seats: number, seed: Seed): State {
  const noAssists = { sums: false, draws: false };
  return {
    options,
    seats,
    phase: 'between',
    round: 0,
    waiting: [],
    total: 0,
    direction: 1,
    opener: 0,
    turn: 0,
    turnAssists: noAssists,
    turnCards: [],
    owed: 0,
    drawOwed: null,
    pile: [],
    plays: [],
    out: [],
    history: [],
    lives: copies(LIVES, seats),
    lostSlots: copies(0, seats),
    assists: copies(noAssists, seats),
    seed,
    shuffles: 0,
    hands: copies([], seats),
    deck: [],
    discarded: [],
  };
}

export function setup(options: Options, seats: number, seed: Seed, emit: Emit = () => {}): State {
  return deal(emptyTable(options, seats, seed), emit);
}

function deal(before: State, emit: Emit): State {
  const { seats, lives } = before;
  const rng = createRng(before.seed, before.shuffles);
  const deck = shuffled(DECK, rng);
  const lostSlots = before.options.lostSlot === 'game' ? before.lostSlots : copies(0, seats);
  const hands = lostSlots.map((lost, seat) => sortCards(deck.splice(0, lives[seat] > 0 ? HAND_SIZE - lost : 0)));
  const opener = before.round === 0 ? rng.below(seats) : nextSurvivor(before, before.opener, 1);
  const state: State = {
    ...before,
    phase: 'playing',
    round: before.round + 1,
    waiting: [opener],
    total: 0,
    direction: 1,
    opener,
    turn: opener,
    turnAssists: before.assists[opener],
    owed: 1,
    pile: [],
    plays: [],
    lostSlots,
    shuffles: before.shuffles + 1,
    hands,
    deck,
    discarded: [],
  };
  emit({ type: 'dealt', round: state.round, opener }, state);
  return state;
}

export function isDecided({ options, seats, out }: State): boolean {
  return out.length >= outsToEnd(options.ending, seats);
}

/** Ends the round on the turn's card, and the game with it if that is decided. */
export function endRound(before: State, emit: Emit): State {
  const { lives } = before;
  const decided = isDecided(before);
  const waiting = decided ? [] : seatsUpTo(before.seats).filter((seat) => lives[seat] > 0);
  const state: State = {
    ...before,
    phase: 'between',
    waiting,
    turnCards: [],
    owed: 0,
    history: [...before.history, lives],
  };
  emit({ type: 'roundEnded', round: state.round, seat: state.turn }, state);
  if (!decided) return state;
  const over: State = { ...state, phase: 'over' };
  emit({ type: 'ended' }, over);
  return over;
}

export function ready(before: State, seat: Seat, emit: Emit): State {
  const state: State = { ...before, waiting: before.waiting.filter((other) => other !== seat) };
  emit({ type: 'readied', seat }, state);
  return state.waiting.length > 0 ? state : deal(state, emit);
}

/** By seat, the higher the better: survivors rank by their lives, and the others by how long they lasted. */
export function ranksOf(lives: readonly number[], out: readonly Seat[]): number[] {
  return lives.map((left, seat) => (left > 0 ? left : out.indexOf(seat) - out.length));
}

export function standings({ lives, out, history }: State): Standings {
  return { places: placesOf(ranksOf(lives, out)), scores: lives, history };
}

export function result(state: State): Standings | null {
  return state.phase === 'over' ? standings(state) : null;
}

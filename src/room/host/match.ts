import * as v from 'valibot';
import { sameJson } from '../../lib/json';
import type { AnyGame, Seat, Standings, Tagged } from '../../rules/game';
import { games } from '../../rules/games';
import type { Seed } from '../../rules/random';
import { perform, type Transition } from '../../rules/steps';
import { commitmentOf, openingOf } from '../deal';
import type { GamePoint, HostLog, HostSave } from '../protocol';

/** More than can be made while one seat thinks. */
const RECALLED_MOVES = 32;

/** The host's leg of one game: its log, and the state that the log leads to. */
export class Match {
  readonly game: AnyGame;
  readonly leg: Seed;
  readonly opening: Transition;
  state: unknown;
  /** By seat: how many moves it has made in this leg. */
  readonly moveSequence: number[];
  /** The states before the last few moves, the latest first. */
  private readonly earlier: { state: unknown; mover: Seat }[] = [];

  /** Throws when the log does not replay. */
  constructor(readonly log: HostLog) {
    this.opening = openingOf(log);
    this.game = games[log.game];
    this.leg = commitmentOf(log.deal.secret);
    this.state = this.opening.state;
    this.moveSequence = log.players.map(() => 0);
    for (const { seat, move } of log.moves) {
      if (!this.allows(seat, move)) throw new Error(`The saved move ${JSON.stringify(move)} is not allowed`);
      this.advance(seat, this.game.play(this.state, seat, move));
    }
  }

  get position(): GamePoint {
    const { gameId, game, moves } = this.log;
    return { gameId, game, leg: this.leg, index: moves.length };
  }

  get standings(): Standings | null {
    return this.game.result(this.state);
  }

  allows(seat: Seat, move: Tagged): boolean {
    return v.is(this.game.schemas.move, move) && this.game.check(this.state, seat, move) === null;
  }

  areOptional(moves: Tagged[]): boolean {
    return moves.every((move) => this.game.pace.demand(move) === 'optional');
  }

  timeToWatch({ moments }: Transition): number {
    return moments.reduce((sum, { event }) => sum + (event ? this.game.pace.watch(event) : 0), 0);
  }

  /** Someone has taken this seat over, and made none of its moves so far. */
  disown(seat: Seat): void {
    for (const made of this.log.moves) if (made.seat === seat) made.standIn = true;
  }

  play(seat: Seat, move: Tagged, standIn = false): Transition {
    const transition = perform(this.game, this.state, seat, move);
    this.advance(seat, transition.state);
    this.log.moves.push({ seat, move: { ...move }, ...(standIn && { standIn }) });
    return transition;
  }

  /** The state in which the seat was first offered the moves that it has now. */
  stateWhenOffered(seat: Seat): unknown {
    const moves = this.game.moves(this.state, seat);
    let found = this.state;
    for (const { state, mover } of this.earlier) {
      if (mover === seat || !sameJson(this.game.moves(state, seat), moves)) break;
      found = state;
    }
    return found;
  }

  private advance(mover: Seat, next: unknown): void {
    this.earlier.unshift({ state: this.state, mover });
    this.earlier.splice(RECALLED_MOVES);
    this.state = next;
    this.moveSequence[mover]++;
  }
}

/** Whether a game can be taken up from this save: its log replays, and has the roster's seats. */
export function isPlayable({ roster, ledger: log }: HostSave): boolean {
  if (!log) return roster.phase !== 'playing';
  if (roster.phase === 'playing' && roster.seats.length !== log.players.length) return false;
  try {
    return v.is(new Match(log).game.schemas.options, log.options);
  } catch {
    return false;
  }
}

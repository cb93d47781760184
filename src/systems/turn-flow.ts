import type { Seat, Step, Tagged } from '../rules/game';
import type { Cue } from '../tables/presenter';

/** One move's steps take up to about this long to watch. More than that means that this table is late. */
const ON_TIME = 5000;
const TOO_LATE = 15_000;

export interface FlowHooks {
  watch(event: Tagged): number;
  cue(step: Step): Cue;
  /** A step's cue starts. */
  begin(step: Step, cue: Cue): void;
  /** The step's view becomes the table's. There is no cue when it is jumped to. */
  show(step: Step, cue: Cue | null): void;
  offer(moves: Tagged[]): void;
}

const keyOf = (move: Tagged | Tagged[]): string => JSON.stringify(move);

/** Plays steps one after another, each for as long as it takes to watch, and decides which moves are on offer. */
export class TurnFlow {
  private queue: Step[] = [];
  private playing: { step: Step; cue: Cue; elapsed: number; shown: boolean } | null = null;
  /** The host's latest word on what this seat may do. */
  private legal: Tagged[] = [];
  private offered: Tagged[] = [];
  /** A move was sent, and the host has neither made nor refused it. */
  private awaitingHost = false;

  constructor(private readonly hooks: FlowHooks) {}

  get idle(): boolean {
    return this.playing === null && this.queue.length === 0;
  }

  jump(step: Step): void {
    this.queue = [];
    this.playing = null;
    this.legal = step.moves;
    this.awaitingHost = false;
    this.hooks.show(step, null);
    this.offer(this.legal);
  }

  receive(steps: Step[], viewer: Seat | null): void {
    const newest = steps.at(-1);
    if (!newest) return;
    const ownMove = steps.some(({ event }) => event !== null && 'seat' in event && event.seat === viewer);
    if (ownMove || keyOf(newest.moves) !== keyOf(this.legal)) this.awaitingHost = false;
    this.legal = newest.moves;
    this.queue.push(...steps);
    const stillLegal = new Set(this.legal.map(keyOf));
    this.offer(this.offered.filter((move) => stillLegal.has(keyOf(move))));
    // A hidden tab gets no frames, so its queue would only grow.
    if (this.backlog() > TOO_LATE) this.skipToNewest();
  }

  sent(): void {
    this.awaitingHost = true;
    this.offer([]);
  }

  refused(): void {
    this.awaitingHost = false;
    if (this.idle) this.offer(this.legal);
  }

  advance(elapsed: number): void {
    let time = elapsed * Math.max(1, (this.backlog() / ON_TIME) ** 2);
    while (!this.idle) {
      this.playing ??= this.begin();
      const { playing } = this;
      playing.elapsed += time;
      if (!playing.shown && playing.elapsed >= (playing.cue.prelude ?? 0)) {
        playing.shown = true;
        this.hooks.show(playing.step, playing.cue);
      }
      time = playing.elapsed - Math.max(this.duration(playing.step), playing.cue.prelude ?? 0);
      if (time < 0) return;
      this.playing = null;
      if (this.idle && !this.awaitingHost) this.offer(this.legal);
    }
  }

  private begin(): NonNullable<TurnFlow['playing']> {
    const [step] = this.queue.splice(0, 1);
    const cue = this.hooks.cue(step);
    this.hooks.begin(step, cue);
    return { step, cue, elapsed: 0, shown: false };
  }

  private skipToNewest(): void {
    const [newest] = this.queue.splice(-1);
    this.jump(newest);
  }

  private duration({ event }: Step): number {
    return event ? this.hooks.watch(event) : 0;
  }

  private backlog(): number {
    return this.queue.reduce((sum, step) => sum + this.duration(step), 0);
  }

  private offer(moves: Tagged[]): void {
    if (keyOf(moves) === keyOf(this.offered)) return;
    this.offered = moves;
    this.hooks.offer(moves);
  }
}

import { batch, signal } from '@preact/signals';
import { Feed } from '../lib/feed';
import type { CommonPreset, Tagged } from '../rules/game';
import { games } from '../rules/games';
import type { TableUpdate } from '../rules/steps';
import { type Deal, type Exercise, hasFields, type Remark, type Task, type Tutor } from './lesson';
import { Practice } from './practice';
import { type Ask, type Mood, type Run, Script, type Wait } from './script';

export interface CoachEvents {
  /** The last task is done; only praise is left. */
  passed?(exercise: Exercise): void;
  finished?(exercise: Exercise): void;
}

/** Runs exercises, one after another. It keeps no time: whoever shows it calls `proceed` when a pause is over. */
export class Coach {
  readonly exercise = signal<Exercise | null>(null);
  readonly speech = signal<(Remark & { mood: Mood }) | null>(null);
  readonly wait = signal<Wait | null>(null);
  /** Deals passed in a row without a mistake. */
  readonly streak = signal(0);
  /** For the table that shows the exercise. */
  readonly updates = new Feed<TableUpdate>();
  readonly practice: Practice;
  deal: Deal | null = null;
  isVariation = false;
  veiled = false;

  private run: Run | null = null;

  constructor(
    readonly tutor: Tutor,
    private readonly preset: CommonPreset,
    private readonly events: CoachEvents = {},
  ) {
    this.practice = new Practice(games[tutor.game], tutor, this.updates);
  }

  get ask(): Ask | null {
    const wait = this.wait.value;
    return wait && 'ask' in wait ? wait.ask : null;
  }

  start(exercise: Exercise): void {
    this.exercise.value = exercise;
    this.run = this.teach(exercise);
    this.resume(null);
  }

  /** A pause is over, or the coach's patience is. */
  proceed(): void {
    const { ask } = this;
    if (!ask || (ask.type === 'move' && ask.patience)) this.resume(null);
  }

  /** Takes what the learner sent. Anything that was not asked for, such as an assist, is dropped. */
  reply(move: Tagged): void {
    const isAsked = this.offered().some(({ type }) => type === move.type);
    if (isAsked && (this.ask?.type !== 'move' || this.practice.allows(move))) this.resume(move);
  }

  /** The table has refused a card. */
  refused(): void {
    const remark = (this.speech.peek() as Partial<Task> | null)?.refused;
    if (remark) this.speech.value = { ...remark, mood: 'bad' };
  }

  offered(): Tagged[] {
    const { ask } = this;
    return !ask ? [] : ask.type === 'move' ? this.practice.learnerMoves : [{ type: ask.type }];
  }

  private resume(reply: Tagged | null): void {
    const { run } = this;
    if (!run) return;
    const exercise = this.exercise.peek();
    batch(() => {
      if (this.ask) this.practice.offer([]);
      const next = run.next(reply);
      this.wait.value = next.done ? null : next.value;
      if (next.done) this.run = null;
      else if (this.ask) this.practice.offer(this.offered());
    });
    if (!this.run && exercise) this.events.finished?.(exercise);
  }

  private *teach(exercise: Exercise): Run {
    const options = { ...(this.practice.game.presets[this.preset] as object), ...exercise.needs };
    const last = Array.isArray(exercise.deals) ? exercise.deals.at(-1) : null;
    for (const deal of exercise.deals) {
      if (deal.only && !hasFields(options, deal.only)) continue;
      this.deal = deal;
      this.isVariation = deal === last;
      this.veiled = deal.steps.some((step) => 'quiz' in step);
      this.practice.deal(deal.start(options), deal.plans, this.isVariation);
      yield* this.scriptFor(exercise).run(deal, this.isVariation);
      yield { pause: 0 };
    }
  }

  private scriptFor(exercise: Exercise): Script {
    let flawless = true;
    return new Script(this.practice, this.tutor, {
      hear: (remark, mood) => {
        this.speech.value = { ...remark, mood };
      },
      veil: (veiled) => {
        this.veiled = veiled;
      },
      mistaken: () => {
        flawless = false;
        this.streak.value = 0;
      },
      passed: () => {
        if (flawless) this.streak.value++;
        if (this.isVariation) this.events.passed?.(exercise);
      },
    });
  }
}

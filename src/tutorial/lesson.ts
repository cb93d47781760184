import type { CommonPreset, GameId, Tagged } from '../rules/game';
import type { Rng } from '../rules/random';
import type { Badge } from '../tables/model';
import type { NameOf, Prompt } from '../tables/presenter';

/** The learner's seat at every practice table. */
export const LEARNER = 0;

/** A sentence, looked up when it is shown so that it follows the language. */
type Line = (nameOf: NameOf) => string;

/** Names a part of the table by its `data-anchor`: `hand:Y2`, `played:1`, `seat:0`, `centre`, `deck`. */
export type Anchor = string;

export interface Pointers {
  /** Ringed. */
  look?: Anchor[];
  /** Gets the finger. */
  tap?: Anchor;
}

export interface Remark extends Pointers {
  say: Line;
  /** It points while the others play, and not only once the learner is asked. */
  lively?: boolean;
}

/** What the learner did in one try at a task, and what came of it. */
export interface Attempt<Event = Tagged, View = unknown> {
  moves: Tagged[];
  events: Event[];
  view: View;
}

export interface Question<View = unknown> {
  prompt(view: View, answer: (value: string[]) => Tagged): Prompt;
  /** Null for the right answer. */
  objection(view: View, value: string[]): Line | null;
}

/** The table stands still until the learner goes on. */
interface Tell extends Pointers {
  tell: Line;
  praise?: boolean;
}

/** The others play until the learner is asked again. */
export interface Watch extends Pick<Pointers, 'look'> {
  watch: Line | null;
}

export interface Task extends Pointers {
  task: Line;
  goal(attempt: Attempt): boolean;
  /** For a miss that the game's tutor has no words for. */
  wrong?: Line;
  /** Said when the table refuses a card. */
  refused?: Remark;
  /** Asks for a wrong call, which is then no slip. */
  miscall?: Line;
  /** No reminders: the task lasts until the learner has drawn, and the next player will not wait long. */
  wholeTurn?: boolean;
}

export interface Quiz extends Pointers {
  quiz: Line;
  question: Question;
}

export type LessonStep = Tell | Watch | Task | Quiz;

export interface Deal {
  start(options: object): unknown;
  /** By seat: the cards that an opponent plays, first to last. */
  plans: readonly (readonly string[])[];
  /** The bids are only there because the rules need some, and are not shown. */
  bidless?: boolean;
  /** It teaches a rule that not every preset has, and is left out unless the options have these values. */
  only?: object;
  steps: LessonStep[];
}

/** A lesson, or a drill whose deals never end. */
export interface Exercise {
  /** The options that it needs, over the chosen preset's. */
  needs?: object;
  /** How many bots sit at its table, if not two. */
  opponents?: number;
  deals: Iterable<Deal>;
}

export interface Lesson extends Exercise {
  /** Stored in the player's progress. */
  id: string;
  title(): string;
  quickStart?: boolean;
  /** Shown beside its title. */
  emblem: string;
  /** The last is a variation with no hint. */
  deals: Deal[];
}

/** What a coach must know of a game, beyond its rules. */
export interface Tutor {
  game: GameId;
  /** The type of event that gives a quiz's answer away. The table stands still before it, or just after. */
  verdict?: string;
  /** The type of move that ends a turn by drawing, which the next player does not wait for. */
  draw?: string;
  /** Whether the attempt has gone far enough to be judged. */
  isDecided(attempt: Attempt): boolean;
  /** What to say when a turn asks for more than the task's first move. */
  reminder?(moves: Tagged[]): Remark | null;
  /** A mistake in carrying out a move, after which only that move is taken back. */
  slip?(attempt: Attempt): Remark | null;
  /** The view of a `bidless` deal, in which no event can make or break a bid. */
  withoutBids?(view: unknown): unknown;
  /** The plates without the bids of a `bidless` deal, and with what a question about the `veiled` table needs. */
  badges?(badges: Badge[], view: unknown, hiding: { bidless: boolean; veiled: boolean }): Badge[];
  /** Why the attempt went badly, if the rules punished it. */
  penalty?(attempt: Attempt): Remark | null;
}

/** All that is taught of one game. */
export interface Course {
  tutor: Tutor;
  /** The quick start's come first. */
  lessons: Lesson[];
  drill(rng: Rng, preset: CommonPreset): Exercise;
  drillTitle(): string;
  /** The options that keep a first game short, and what they come to. */
  shortGame: { options: object; note(): string };
}

/** The lessons that follow one another with this one: the quick start, or the rest. */
export function seriesOf({ lessons }: Course, lesson: Lesson): Lesson[] {
  return lessons.filter(({ quickStart }) => quickStart === lesson.quickStart);
}

/** Something that a first real game points out once, when it first matters. */
export interface Tip<View = unknown> extends Pointers {
  /** Stored in the player's progress. */
  id: string;
  /** The type of move that the player is being asked for. */
  asked: string;
  /** Whether it is true, and of use, at this very position. */
  when?(view: View): boolean;
  words(view: View): string;
  /** For a move that lapses: how soon, and what is said if the coach had to make it for the player. */
  rescue?: { lapsesMs: number; say: Line };
}

/** The first tip that is due and has not been given. */
export function firstDue(tips: Tip[], view: unknown, moves: Tagged[], given: readonly string[]): Tip | undefined {
  return tips.find((tip) => tip.asked === moves[0]?.type && !given.includes(tip.id) && (tip.when?.(view) ?? true));
}

/** Turns a catalogue's entries into lines. */
export function linesOf<Key extends string>(entries: () => Record<Key, string>): (key: Key) => () => string {
  return (key) => () => entries()[key];
}

export const under = (only: object, deal: Deal): Deal => ({ ...deal, only });

export function hasFields(whole: object, fields: object): boolean {
  return Object.entries(fields).every(([key, value]) => Reflect.get(whole, key) === value);
}

export const anything = (): boolean => true;

/** The goal of making a move with these fields. */
export function makes(fields: object): Task['goal'] {
  return ({ moves }) => moves.some((move) => hasFields(move, fields));
}

export const plays = (card: string): Task['goal'] => makes({ type: 'play', card });

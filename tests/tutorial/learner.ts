import type { CommonPreset, Tagged } from '../../src/rules/game';
import { Coach } from '../../src/tutorial/coach';
import type { Exercise, Tutor } from '../../src/tutorial/lesson';
import { coachedPresenter } from '../../src/tutorial/presenter';

/** What two lines of the coach's strip hold on a phone. Korean's letters are wider. */
export const longestIn = (code: string) => (code === 'ko' ? 46 : 76);

export const nameOf = (seat: number) => ['Mina', 'Rusty', 'Bolt'][seat];

/** A null reply lets the coach's patience run out. */
export type Reply = Tagged | null;

function subsets([first, ...rest]: string[]): string[][] {
  return first === undefined ? [] : [[first], ...subsets(rest).flatMap((set) => [set, [first, ...set]])];
}

/** Sits at a coach's table, and knows only what its presenter offers. */
export class Learner {
  readonly coach: Coach;
  readonly presenter;
  passed = false;
  finished = false;
  /** The coach's pauses and the table's animations so far. */
  watchedMs = 0;

  constructor(tutor: Tutor, preset: CommonPreset, exercise: Exercise, replies: Reply[] = []) {
    this.coach = new Coach(tutor, preset, {
      passed: () => Object.assign(this, { passed: true }),
      finished: () => Object.assign(this, { finished: true }),
    });
    this.presenter = coachedPresenter(this.coach, () => ['', '']);
    this.coach.updates.subscribe((update) => {
      for (const { event } of update.type === 'steps' ? update.steps : [])
        this.watchedMs += event ? this.coach.practice.game.pace.watch(event) : 0;
    });
    this.coach.start(exercise);
    this.watch();
    for (const reply of replies) this.reply(reply);
  }

  get said(): string {
    return this.coach.speech.value?.say(nameOf) ?? '';
  }

  get offer() {
    return this.presenter.offer(this.coach.practice.view, this.coach.offered(), nameOf);
  }

  /** Everything that the interface lets the learner do now, with one wrong call for all of them. */
  get replies(): Reply[] {
    const { cards, prompt, draw } = this.offer;
    const { ask } = this.coach;
    const [first] = this.coach.offered();
    const replies: Reply[] = [
      ...cards.flatMap(({ choices }) => choices.map(({ move }) => move)),
      ...(draw ? [draw.move] : []),
      ...(ask?.type === 'move' && ask.patience ? [null] : []),
    ];
    if (prompt?.kind === 'choices' || prompt?.kind === 'numbers')
      replies.push(...prompt.choices.map(({ move }) => move));
    if (prompt?.kind === 'ready' || prompt?.kind === 'look') replies.push(prompt.done.move);
    if (prompt?.kind === 'keypad') replies.push(first, prompt.move(999));
    if (prompt?.kind === 'pick') {
      const picks = subsets((this.coach.practice.view as { hand: string[] }).hand);
      replies.push(...picks.filter(({ length }) => prompt.orFewer || length === prompt.count).map(prompt.move));
    }
    return [...new Map(replies.map((reply) => [JSON.stringify(reply), reply])).values()];
  }

  reply(reply: Reply): void {
    if (reply) this.coach.reply(reply);
    else this.coach.proceed();
    this.watch();
  }

  private watch(): void {
    for (let wait = this.coach.wait.value; wait && 'pause' in wait; wait = this.coach.wait.value) {
      this.watchedMs += wait.pause;
      this.coach.proceed();
    }
  }
}

/** The replies that lead to the end without a mistake. `seat` sits a new learner down after some replies. */
export function solve(
  seat: (replies: Reply[]) => Learner,
  isEnd: (learner: Learner) => boolean,
  path: Reply[] = [],
): Reply[] | null {
  const learner = seat(path);
  if (isEnd(learner)) return path;
  if (learner.coach.ask?.type === 'retry') return null;
  for (const reply of learner.replies) {
    const solution = solve(seat, isEnd, [...path, reply]);
    if (solution) return solution;
  }
  return null;
}

import { isTrickFull } from '../../../rules/skull-king/order';
import { fromPosition, type Position } from '../../../rules/skull-king/position';
import type { Event, View } from '../../../rules/skull-king/types';
import type { Badge } from '../../../tables/model';
import { coachText } from '../../../text';
import { type Attempt, type Deal, LEARNER, type LessonStep, type Task, type Tutor } from '../../../tutorial/lesson';
import { skullKingEditions, skullKingTable } from '../text';

export const tutor: Tutor = {
  game: 'skull-king',
  verdict: 'trickEnded',
  isDecided({ moves, view }: Attempt<Event, View>) {
    return moves.some(({ type }) => type !== 'play') || (isTrickFull(view) && view.phase !== 'plank');
  },
  // Only a Volley asks for a second card in one trick.
  reminder: ([move]) => (move?.type === 'play' ? { say: () => skullKingEditions().volley.second } : null),
  withoutBids: (view: View): View => ({ ...view, bids: view.bids.map(() => null) }),
  badges(badges, view: View, { bidless, veiled }) {
    const shown = bidless ? withoutBids(badges, view) : badges;
    return veiled ? withLeader(shown, view) : shown;
  },
};

function withoutBids(badges: Badge[], { won }: View): Badge[] {
  const { spoken } = skullKingTable();
  return badges.map(({ out }, seat) => ({
    tally: { text: String(won[seat]), tone: 'plain' },
    tags: [],
    out,
    spoken: spoken.won(won[seat]),
  }));
}

/** A question about a trick cannot be answered without knowing whose card came first. */
function withLeader(badges: Badge[], { leader }: View): Badge[] {
  const text = coachText().playedFirst;
  const { spoken, ...badge } = badges[leader];
  return badges.with(leader, { ...badge, tags: [{ text, tone: 'plain' }], spoken: `${spoken} ${text}.` });
}

/** Each opponent plays its hand from left to right. Without `bids`, none are shown. */
export function deal(position: Omit<Position, 'options'>, steps: LessonStep[]): Deal {
  const plans = position.hands.map((hand) => (typeof hand === 'number' ? [] : hand));
  const bids = position.bids ?? plans.map(() => 0);
  return {
    start: (options) => fromPosition({ ...position, bids, options }),
    plans,
    bidless: !position.bids,
    steps,
  };
}

export const wins: Task['goal'] = ({ events }: Attempt<Event>) =>
  events.find((event) => event.type === 'trickEnded')?.outcome.winner === LEARNER;
export const loses: Task['goal'] = (attempt) => !wins(attempt);

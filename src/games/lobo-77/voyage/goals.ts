import type { Seat } from '../../../rules/game';
import type { Event, Loss, View } from '../../../rules/lobo-77/types';
import type { Crossing, Goal } from '../../sea';
import { goalText } from '../text';

type LoboGoal = Goal<View, Event>;

const lostBy = ({ seat, events }: Crossing<View, Event>, ...causes: Loss[]): boolean =>
  events.some((event) => event.type === 'lifeLost' && event.seat === seat && causes.includes(event.why));

const counts = ({ seat, events }: Crossing<View, Event>) =>
  events.flatMap((event) => (event.type === 'counted' && event.seat === seat ? event : []));

/** For each bust of a rival in the turn after the player's: whether the player's turn had an `x2`. */
function bustsCaused({ seat, events }: Crossing<View, Event>): { doubled: boolean }[] {
  let turns: { seat: Seat; doubled: boolean }[] = [];
  return events.flatMap((event) => {
    if (event.type === 'dealt') turns = [];
    if (event.type === 'played') {
      if (turns[0]?.seat !== event.seat) turns.unshift({ seat: event.seat, doubled: false });
      turns[0].doubled ||= event.card === 'x2';
    }
    return event.type === 'lifeLost' && event.why === 'bust' && turns[1]?.seat === seat ? turns[1] : [];
  });
}

export const avoidElevens: LoboGoal = {
  words: () => goalText().avoidElevens,
  isMet: (crossing) => !lostBy(crossing, 'elevens', 'standing'),
};

export const keepWits: LoboGoal = {
  words: () => goalText().keepWits,
  isMet: (crossing) =>
    !crossing.events.some(
      (event) =>
        (event.type === 'drawForgotten' || (event.type === 'counted' && event.call !== event.total)) &&
        event.seat === crossing.seat,
    ),
};

export const saveMinusTen = (from: number): LoboGoal => ({
  words: () => goalText().saveMinusTen(from),
  isMet: (crossing) => counts(crossing).some(({ card, before }) => card === '-10' && before >= from),
});

export const reach = (total: number): LoboGoal => ({
  words: () => goalText().reach(total),
  isMet: (crossing) => counts(crossing).some((count) => count.total === total && count.before !== total),
});

export const causeBusts = (count: number): LoboGoal => ({
  words: () => goalText().causeBusts(count),
  isMet: (crossing) => bustsCaused(crossing).length >= count,
});

export const bustByDouble: LoboGoal = {
  words: () => goalText().bustByDouble,
  isMet: (crossing) => bustsCaused(crossing).some(({ doubled }) => doubled),
};

export const keepTokens = (count: number): LoboGoal => ({
  words: () => goalText().keepTokens(count),
  isMet: ({ view, seat }) => view.players[seat].lives > count,
});

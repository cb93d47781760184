import type { Step } from '../../../rules/game';
import type { Event, Move, View } from '../../../rules/lobo-77/types';
import type { Presenter } from '../../../tables/presenter';
import { roomText } from '../../../text';
import { timeoutText } from '../text';
import { cardName } from '../text/card-name';
import { cue } from './cue';
import { glance } from './glance';
import { assist, offer, refusal } from './offer';
import { past, sheet } from './sheet';
import { labels, table } from './table';
import { explain, tell } from './tell';

export { storyboards } from '../art/moments';
export { TIPS as tips } from '../lessons/tips';
export { captains } from './captains';
export { recap } from './recap';

export const presenter: Presenter<View, Move, Event> = {
  table,
  labels,
  offer,
  cue,
  tell,
  refusal,
  cardName,
  explain,
  sheet,
  past,
  glance,
  timedOut,
  assist,
};

/** A timer makes one move of a turn's three, and a call it makes wrongly. */
function timedOut(steps: Step<View, Move, Event>[]): string {
  const text = timeoutText();
  const { event } = steps[0];
  const [next] = steps[steps.length - 1].moves;
  const isLate = event?.type === 'counted' && event.call === null;
  const done = isLate ? text.lateCall : event?.type === 'played' ? text.played : roomText().timedOut;
  return !next || next.type === 'ready' || next.type === 'assist' ? done : `${done} ${text.stillOwed[next.type]}`;
}

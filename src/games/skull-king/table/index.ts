import type { Event, Move, View } from '../../../rules/skull-king/types';
import type { Presenter } from '../../../tables/presenter';
import { skullKingTable } from '../text';
import { cardName } from '../text/card-name';
import { cue } from './cue';
import { explain } from './explain';
import { glance } from './glance';
import { offer, refusal } from './offer';
import { past, sheet } from './sheet';
import { labels, table } from './table';
import { tell } from './tell';

export { storyboards } from '../art/moments';
export { TIPS as tips } from '../lessons/tips';
export { captains } from './captains';
export { recap } from './recap';

export const presenter: Presenter<View, Move, Event> = {
  table,
  labels,
  extraHand: () => skullKingTable().ghost,
  offer,
  cue,
  tell,
  refusal,
  cardName,
  explain,
  sheet,
  past,
  glance,
};

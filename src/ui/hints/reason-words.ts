import { adviserOf, ONLY_MOVE } from '../../bots/advice';
import type { GameId, Tagged } from '../../rules/game';
import type { NameOf } from '../../tables/presenter';
import { hintText } from '../../text';
import { language } from '../../text/catalogue';

/** The characters that three lines of the caption hold on the smallest phone. */
const CAPTION = { latin: 105, korean: 58 };

export function reasonWords(game: GameId, reason: Tagged, nameOf: NameOf, room?: number): string {
  return reason.type === ONLY_MOVE ? hintText().onlyMove : adviserOf(game).words(reason, nameOf, false, room);
}

/** The advice, and as much of its reason as the caption holds. */
export function hintWords(game: GameId, advice: string, reason: Tagged, nameOf: NameOf): string {
  const room = CAPTION[language.value === 'ko' ? 'korean' : 'latin'] - advice.length - 1;
  return `${advice} ${reasonWords(game, reason, nameOf, room)}`;
}

import { dailyOf, latestDay } from '../../matches/days';
import type { Tag } from '../../matches/results';
import { isFirstTry } from '../../matches/tries';
import { dailyText, matchText } from '../../text/matches';
import { results, tries } from './store';

/** Where the player stands with a match: the words on the button that plays it, if it can be, and a line while it has no result. */
export function statusOf(tag: Tag): { action: string | null; line: string | null } {
  const text = matchText();
  const first = results.value[tag];
  const open = tries.value.find((kept) => kept.tag === tag && !kept.isOver);
  const action = open ? text.goOn : text.practise;
  if (first?.outcome) return { action, line: null };
  if (first) return { action, line: open && isFirstTry(open, results.value) ? text.unfinished : text.firstTryLost };
  const day = dailyOf(tag)?.day;
  const isOut = !day || day <= latestDay(Date.now());
  return isOut ? { action: text.play, line: text.unplayed } : { action: null, line: dailyText().notOut };
}

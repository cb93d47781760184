import { sameJson } from '../../lib/json';
import { type CodeFault, parseChallenge } from '../../matches/challenge-code';
import { type Day, dailyOf, isDay } from '../../matches/days';
import { challengeText, dailyText } from '../../text/matches';
import { toast } from '../kit/toasts';
import { profile } from '../profile/profile';
import type { Chosen } from './match-dialog';
import { book } from './store';

/** What the page of daily deals shows. Without a day it is today, and moves on at midnight. */
export interface Place {
  day?: Day;
  chosen?: Chosen;
  fault?: CodeFault;
}

/** Where a link or a code leads. A challenge is kept from here on. */
export function follow(pasted: string): Place {
  const read = parseChallenge(pasted);
  if ('fault' in read) {
    if (read.fault !== 'notACode') return read;
    const day = /#daily=?([\d-]{0,10})/.exec(pasted)?.[1];
    if (day === undefined) return { fault: pasted.includes('#challenge') ? 'cutShort' : read.fault };
    if (isDay(day)) return { day };
    toast(dailyText().badLink, 'warning');
    return {};
  }
  const { tag, match, name, outcome } = read.challenge;
  const isOwn = name === profile.peek().name && sameJson(outcome, book.results()[tag]?.outcome);
  if (isOwn) toast(challengeText().own);
  else book.addChallenge(read.code);
  return { day: dailyOf(tag)?.day, chosen: { tag, match } };
}

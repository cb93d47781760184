import { useState } from 'preact/hooks';
import { dailyOf, localDay } from '../../matches/days';
import type { Tag } from '../../matches/results';
import { isFirstTry } from '../../matches/tries';
import type { Rooms } from '../../room/api';
import { matchText } from '../../text/matches';
import { toast } from '../kit/toasts';
import { leaveRoom, type OpenedMatch, session, suspendRoom } from '../room/session';
import { showPage } from '../routes';
import { DailyScreen } from './daily-screen';
import { ComparedEnding } from './ending';
import { follow, type Place } from './follow';
import type { Chosen } from './match-dialog';
import { findPar, openMatch, type Purpose, playMatch } from './play';
import { book } from './store';

/** Daily deals and challenges end alike, and lead back to the same page. */
function purposeOf(tag: Tag): Purpose {
  function done(): void {
    const day = dailyOf(tag)?.day;
    leaveRoom();
    show(day === localDay(Date.now()) ? {} : { day });
  }
  return {
    words: matchText,
    isPractice: (tried) => !isFirstTry(tried, book.results()),
    Ending({ finished }) {
      const [tried] = useState(() => book.tryAt(tag));
      return tried ? <ComparedEnding tried={tried} finished={finished} onDone={done} /> : null;
    },
  };
}

/** While the player plays, so that it is ready when they end. */
function startPar(tag: Tag): void {
  const tried = book.tryAt(tag);
  if (tried && dailyOf(tag)) findPar(tag, tried.match, true);
}

async function play({ tag, match }: Chosen): Promise<void> {
  await playMatch(tag, purposeOf(tag), match);
  startPar(tag);
}

function show(from: Place): void {
  showPage({ kind: 'screen', load: async () => (props) => <DailyScreen from={from} onPlay={play} {...props} /> });
}

export function showDaily(pasted?: string): void {
  // Others depend on a player in an online room.
  if (session.peek()?.room.snapshot.mode === 'online') {
    toast(matchText().inRoom, 'warning');
    return;
  }
  suspendRoom();
  show(pasted ? follow(pasted) : {});
}

export function resumeMatch(rooms: Rooms, tag: Tag): Promise<OpenedMatch | null> {
  startPar(tag);
  return openMatch(rooms, tag, purposeOf(tag));
}

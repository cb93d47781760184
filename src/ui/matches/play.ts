import { createBots, needsSearch, thinkInWorker } from '../../bots/decide';
import { gameOf } from '../../games';
import { faringOf, playAsBot, seatIn } from '../../matches/play-out';
import type { Tag } from '../../matches/results';
import type { KeptTry } from '../../matches/tries';
import type { MatchTry, Rooms, SetMatch, TryKeeper } from '../../room/api';
import type { GameId } from '../../rules/game';
import type { Decide } from '../../rules/player';
import { homeText } from '../../text/first-screen';
import { toast } from '../kit/toasts';
import { profile } from '../profile/profile';
import type { MatchInPlay } from '../room/bind-room';
import { enter, type OpenedMatch } from '../room/session';
import { closePage } from '../routes';
import { book, EDITION } from './store';

/** What a kind of set match brings of its own. */
export interface Purpose extends Pick<MatchInPlay, 'Ending' | 'MenuItem' | 'words'> {
  isPractice(tried: KeptTry): boolean;
  /** Called as the last move is stored, before it is shown. */
  onOver?(tried: MatchTry): void;
}

/** With the search for the page itself, which must be at hand before the network has a chance to fail. */
async function loadBots(game: GameId): Promise<void> {
  await (await gameOf(game).bots.load()).searchHere?.load();
}

/** Without `match`, it goes back to the try that is kept, if one is. */
export async function openMatch(
  rooms: Rooms,
  tag: Tag,
  purpose: Purpose,
  match?: SetMatch,
): Promise<OpenedMatch | null> {
  const game = (match ?? book.tryAt(tag)?.match)?.game;
  if (game) await loadBots(game);
  const taken = book.takeUp(tag, match);
  if (!taken) {
    toast(homeText().saveGone, 'warning');
    return null;
  }
  const { tried, keeper } = taken;
  const write: TryKeeper['write'] = (moves, isOver) => {
    if (isOver && !keeper.isOvertaken()) purpose.onOver?.({ ...tried, moves });
    keeper.write(moves, isOver);
  };
  return {
    room: rooms.setMatch(profile.peek(), tried, { ...keeper, write }),
    match: {
      ...purpose,
      tag,
      isPractice: purpose.isPractice(tried),
      noteHint: () => book.noteHint(tag),
      takeBack: () => playMatch(tag, purpose),
    },
  };
}

export function playMatch(tag: Tag, purpose: Purpose, match?: SetMatch): Promise<void> {
  closePage();
  return enter((rooms) => openMatch(rooms, tag, purpose, match));
}

const bots = createBots();
const GAP_MS = 20;

/** Without a worker the searches run on this thread, and must leave it gaps. */
const decideInTurn: Decide = async (question) => {
  if (needsSearch(question)) await new Promise((resolve) => setTimeout(resolve, GAP_MS));
  return bots(question);
};

class NoWorker extends Error {}

const decideInWorker = createBots(
  async (kind, inquiry) => (await thinkInWorker(kind, inquiry)) ?? Promise.reject(new NoWorker()),
);

let queue: Promise<unknown> = Promise.resolve();

/** Has the hard bot play the seat of a first try, once. While the player plays, it does so only in a worker. */
export function findPar(tag: Tag, match: SetMatch, isPlaying = false): Promise<void> {
  const finding = queue.then(async () => {
    const first = book.results()[tag];
    if (!first || first.par) return;
    await loadBots(match.game);
    try {
      const { game, state } = await playAsBot('hard', match, isPlaying ? decideInWorker : decideInTurn);
      book.notePar(tag, { ...faringOf(game, state, seatIn(match)), hints: 0, edition: EDITION });
    } catch (error) {
      if (!(error instanceof NoWorker)) throw error;
    }
  });
  queue = Promise.allSettled([finding]);
  return finding;
}

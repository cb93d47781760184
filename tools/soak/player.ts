import type { Profile, Room } from '../../src/room/api';
import { pick, type Rng } from '../../src/rules/random';
import type { Oracle } from './oracle';
import type { Browser } from './world';

const MAX_THINK_MS = 1200;
/** Now and then a move races the turn timer, or a draw is forgotten. */
const DAWDLE_ODDS = 40;
const MAX_DAWDLE_MS = 20_000;
const PATIENCE_MS = 100_000;

/** A person at a browser. They move only when the table offers it, so a lost offer stalls the game and is seen. */
export class Player {
  room!: Room;
  profile: Profile;
  hasFinished = false;
  /** Gone for good, by choice or not. */
  isGone = false;

  constructor(
    readonly browser: Browser,
    private readonly oracle: Oracle,
    private readonly rng: Rng,
    private readonly goesOnWithBots: boolean,
  ) {
    this.profile = browser.profile;
    browser.onWrite = (key) => key.includes('hosted') && this.room && oracle.watchHost(this.room);
  }

  /** Nobody touches a screen, so it never goes on with bots by itself. */
  asScreen(): this {
    this.profile = { ...this.profile, screen: true };
    return this;
  }

  enter(room: Room): void {
    const { oracle, rng } = this;
    const { clock } = this.browser.page;
    let cancelMove = () => {};
    let isAboutToTap = false;
    let finishedId: string | undefined;
    this.room = room;

    room.subscribeTable(() => {
      oracle.watchTable(room);
      cancelMove();
      const moves = room.step?.moves ?? [];
      const longest = rng.below(DAWDLE_ODDS) === 0 ? MAX_DAWDLE_MS : MAX_THINK_MS;
      if (moves.length > 0) cancelMove = clock.after(rng.below(longest), () => room.move(pick(moves, rng)));
    });
    room.subscribe(({ finished, halt }) => {
      oracle.watchHost(room);
      if (finished && finished.id !== finishedId) oracle.watchFinish(finished, room);
      finishedId = finished?.id;
      this.hasFinished ||= finished !== null;
      if (halt?.type === 'tooFew' && this.goesOnWithBots && !this.profile.screen && !isAboutToTap) {
        isAboutToTap = true;
        clock.after(rng.below(PATIENCE_MS), () => {
          isAboutToTap = false;
          room.continueWithBots();
        });
      }
    });
  }

  resume(): void {
    const room = this.browser.open().resume('online');
    if (!room) throw new Error(`${this.browser.name} found no save to resume`);
    this.enter(room);
  }
}

import { computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { setHushed } from '../../audio/audio';
import type { FinishedGame, MemberId, Notice, Room, Snapshot } from '../../room/api';
import type { Reaction } from '../../room/limits';
import { showsHandOnly } from '../big-screen/hand-only';
import { pastGames } from '../history/store';
import { warnOfSleepAtTable } from '../phones/keep-screen-on';
import { profile } from '../profile/profile';
import { closePage } from '../routes';
import { settings } from '../settings/store';
import { announce } from './announce';
import { keepAwake } from './wake-lock';

/** What the screens of a room need to know when it plays a set match. */
export interface MatchInPlay {
  tag: string;
  /** Practice, with cards that have been seen, is left out of the history. */
  isPractice: boolean;
  /** Goes under the final standings. */
  Ending: ComponentType<{ finished: FinishedGame }>;
  /** Goes into the table's menu. */
  MenuItem?: ComponentType;
  /** Where to find it after leaving, and why it stopped when another tab took it. */
  words(): { saved: string; elsewhere: string };
  noteHint(): void;
  takeBack(): void;
}

/** The room that this page is in, whichever screen is showing. */
export interface Session {
  room: Room;
  match?: MatchInPlay;
  snapshot: ReadonlySignal<Snapshot>;
  /** The reactions now showing. */
  reactions: ReadonlySignal<{ from: MemberId; reaction: Reaction }[]>;
  chatOpen: Signal<boolean>;
  /** The chat is part of the screen, and needs no button, badge or toast. */
  chatInSight: Signal<boolean>;
  /** The chat line being written. It outlasts the dialog, and a line that the host refuses returns to it. */
  draft: Signal<string>;
  dispose(): void;
}

const REACTION_MS = 2600;

/** Follows a room for as long as the page is in it: tells the player its news, and the room their settings. */
export function bindRoom(room: Room, match?: MatchInPlay): Session {
  // The table lets an offline game go on, once it is drawn.
  room.setPaused(true);
  const { mode, isScreen } = room.snapshot;
  const isKept = mode !== 'staged' && !isScreen && !match?.isPractice;
  const snapshot = signal(room.snapshot);
  const reactions = signal<Session['reactions']['value']>([]);
  const chatOpen = signal(false);
  const chatInSight = signal(false);
  const draft = signal('');

  function hear(notice: Notice): void {
    if (notice.type !== 'said' || !(chatOpen.peek() || chatInSight.peek())) announce(notice, room.snapshot);
    if (notice.type === 'slowDown' && notice.text) draft.value = `${notice.text} ${draft.peek()}`.trim();
    if (notice.type !== 'reaction') return;
    reactions.value = [...reactions.peek().filter(({ from }) => from !== notice.from), notice];
    setTimeout(() => {
      reactions.value = reactions.peek().filter((shown) => shown !== notice);
    }, REACTION_MS);
  }

  const isOrganiser = computed(() => snapshot.value.isOrganiser);
  const isIn = computed(() => snapshot.value.connection.state === 'connected');
  const gameId = computed(() => snapshot.value.gameId);
  const elimination = computed(() => snapshot.value.elimination);
  const finished = computed(() => snapshot.value.finished);
  const name = computed(() => profile.value.name);
  const avatar = computed(() => profile.value.avatar);
  const speed = computed(() => settings.value.speed);

  const stops = [
    room.subscribe((latest) => {
      snapshot.value = latest;
    }),
    room.subscribeNotices(hear),
    elimination.subscribe((lost) => lost && isKept && pastGames.keepElimination(lost, Date.now())),
    finished.subscribe((game) => game && isKept && pastGames.keep(game, Date.now())),
    effect(() => {
      if (isIn.value && !isScreen)
        room.command({ type: 'profile', profile: { name: name.value, avatar: avatar.value } });
    }),
    effect(() => {
      if (isOrganiser.value) room.command({ type: 'settings', settings: { speed: speed.value } });
    }),
    computed(() => showsHandOnly(snapshot.value)).subscribe(setHushed),
    () => setHushed(false),
    // Whoever took a lesson while waiting is called back for the deal.
    gameId.subscribe((id) => id && closePage()),
    ...(mode === 'online' ? [keepAwake(), effect(() => warnOfSleepAtTable(snapshot.value))] : []),
  ];

  return {
    room,
    match,
    snapshot,
    reactions,
    chatOpen,
    chatInSight,
    draft,
    dispose() {
      for (const stop of stops) stop();
    },
  };
}

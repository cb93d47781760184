import { createRng } from '../rules/random';
import type { MatchTry, Room, Rooms, SavedRoom, SaveSlot, Setup, StagedSetup } from './api';
import { credentialsOf } from './client/client';
import { makeCode } from './code';
import { gameIdOf, logOf } from './deal';
import { moveSeat, newRoster } from './host/seating';
import type { Platform, Servers } from './platform';
import type { HostSave } from './protocol';
import { hashOf, type Profile, personOf, type Roster, tidyProfile } from './roster';
import { RoomRunner, type RoomStart } from './runner';
import { type RejoinSave, type Saves, writeNothing } from './saving';
import type { RoomEvent } from './state-machine';

/** Any tab may take up the solo game, so offline there is one identity, with nothing to keep secret. */
const OFFLINE = { tab: '0'.repeat(64), device: '0'.repeat(64) };

function newRoom(platform: Platform, code: string | null, profile: Profile, setup: Setup): HostSave {
  const { token, device } = credentialsOf(platform, code, profile);
  const host = {
    kind: 'person',
    id: hashOf(token),
    ...tidyProfile(profile),
    presence: 'here',
    device,
    counts: true,
  } as const;
  return { roster: newRoster(code, host, setup, createRng(platform.freshSeed())), chat: [], ledger: null };
}

function stagedRoom(
  platform: Platform,
  profile: Profile,
  { game, options, start, seats, captains, settings }: StagedSetup,
): HostSave {
  const bots = seats.filter((seat) => seat !== 'you');
  if (bots.length !== seats.length - 1) throw new RangeError('A staged game needs exactly one seat that is "you"');
  const lobby = newRoom(platform, null, profile, { game, options, bots, settings }).roster;
  const players = moveSeat(lobby, 0, seats.indexOf('you')).seats.map((member, seat) =>
    member.kind === 'bot' ? { ...member, captain: captains?.[seat] } : member,
  );
  const roster: Roster = { ...lobby, seats: players, phase: 'playing' };
  const deal = { secret: platform.freshSeed(), shares: [], views: null };
  const log = { gameId: gameIdOf(deal.secret), game, options, players, deal, stage: start, moves: [] };
  return { roster, chat: [], ledger: log };
}

function setRoom(platform: Platform, profile: Profile, tried: MatchTry): HostSave {
  const { game, options } = tried.match;
  const alone = newRoom(platform, null, profile, { game, options, bots: [] }).roster;
  const log = logOf(tried, alone.seats[0]);
  return { roster: { ...alone, seats: log.players, phase: 'playing' }, chat: [], ledger: log };
}

function describe(roster: Roster, isHost: boolean, savedAt: number, profile?: Profile): SavedRoom {
  const { code, game, phase } = roster;
  return { code, game, phase, isHost, savedAt, ...(profile?.screen && { isScreen: true }) };
}

/** The ways into a room. A page is in at most one online room and one solo room: opening another suspends it. */
export function createRooms(platform: Platform, openSaves: () => Saves): Rooms {
  const open = new Map<SaveSlot, RoomRunner>();
  const offline = (): Platform => ({ ...platform, identity: OFFLINE });

  function begin(slot: SaveSlot, start: RoomStart, first: RoomEvent): Room {
    open.get(slot)?.suspend();
    const runner = new RoomRunner(start, slot === 'solo' ? offline() : { ...platform }, first);
    open.set(slot, runner);
    return runner;
  }

  function online(profile: Profile, code: string | null, servers: Servers, rejoin?: RejoinSave): RoomStart {
    const saves = openSaves();
    const writer = saves.onlineWriter(servers, rejoin !== undefined);
    const kept = rejoin && { memory: rejoin.memory, journal: saves.journal.read() ?? undefined };
    return { mode: 'online', code, servers, profile, writer, ...kept };
  }

  function solo(profile: Profile, save: HostSave, writer = openSaves().soloWriter()): Room {
    return begin('solo', { mode: 'solo', code: null, servers: null, profile, writer }, { type: 'host', save });
  }

  function resumeSolo(): Room | null {
    const room = openSaves().solo.read()?.room;
    const player = room && personOf(room.roster, room.roster.hostId);
    return player ? solo(player, room) : null;
  }

  function resumeOnline(rejoin: RejoinSave): Room {
    const { profile, code, servers } = rejoin;
    const save = openSaves().hosted.read()?.room;
    const first: RoomEvent = save?.roster.code === code ? { type: 'host', save } : { type: 'seek' };
    return begin('online', online(profile, code, servers, rejoin), first);
  }

  return {
    solo: (profile, setup) => solo(profile, newRoom(offline(), null, profile, setup)),
    staged(profile, setup) {
      const start = { mode: 'staged', code: null, servers: null, profile, writer: writeNothing } as const;
      return new RoomRunner(start, offline(), { type: 'host', save: stagedRoom(offline(), profile, setup) });
    },
    setMatch: (profile, tried, { write, erase, isOvertaken }) =>
      solo(profile, setRoom(offline(), profile, tried), {
        ...writeNothing,
        erase,
        isOvertaken,
        writeHosted: (room) => room?.ledger && write(room.ledger.moves, room.roster.phase === 'over'),
      }),
    create(profile, setup, servers) {
      const withAnotherCode = () => newRoom(platform, makeCode(createRng(platform.freshSeed())), profile, setup);
      const start = { ...online(profile, null, servers), withAnotherCode };
      return begin('online', start, { type: 'host', save: withAnotherCode(), isNewRoom: true });
    },
    join(profile, code, servers) {
      open.get('online')?.suspend();
      const rejoin = openSaves().rejoin.read();
      if (rejoin?.code === code && rejoin.profile.screen === profile.screen)
        return resumeOnline({ ...rejoin, profile, servers });
      return begin('online', online(profile, code, servers), { type: 'seek' });
    },
    joinOver(profile, link) {
      const start = { mode: 'online', code: null, servers: null, profile, writer: writeNothing } as const;
      return begin('online', start, { type: 'overLink', link });
    },
    saved(slot) {
      const saves = openSaves();
      const hosted = saves[slot === 'solo' ? 'solo' : 'hosted'].read();
      const rejoin = slot === 'online' ? saves.rejoin.read() : null;
      if (hosted) return describe(hosted.room.roster, true, hosted.savedAt, rejoin?.profile);
      return rejoin?.memory.roster ? describe(rejoin.memory.roster, false, rejoin.savedAt, rejoin.profile) : null;
    },
    resume(slot) {
      open.get(slot)?.suspend();
      if (slot === 'solo') return resumeSolo();
      const rejoin = openSaves().rejoin.read();
      return rejoin && resumeOnline(rejoin);
    },
    suspendAll() {
      for (const runner of open.values()) runner.suspend();
    },
    checkSaves() {
      for (const runner of open.values()) runner.checkSave();
    },
    giveWay: () => open.get('online')?.dispatch({ type: 'replaced' }),
  };
}

import { GAME_IDS, games } from '../../rules/games';
import type { Halt, Snapshot } from '../api';
import { conflictsOf, emptyRoster, heirsOf, isHostedByScreen, organiserOf, seatOf } from '../roster';
import { connectionOf, type RoomState } from '../state-machine';
import type { Client } from './client';

/** `halt` is a guest's own, for while no host can tell it of one. */
export function snapshotOf(mode: Snapshot['mode'], state: RoomState, client: Client, halt: Halt | null): Snapshot {
  const { me, muted, chatLog } = client;
  const connection = connectionOf(state);
  const isHost = state.name === 'hosting';
  const roster = client.roster ?? emptyRoster(client.code, GAME_IDS[0], games[GAME_IDS[0]].presets.house);
  const { hostId, phase, game, options, settings, seats, spectators, knocking, evening, hostChange } = roster;
  const organiserId = organiserOf(roster);
  const connected = connection.state === 'connected';
  const { lines, readUpTo = 0 } = chatLog;
  const chat = muted.length === 0 ? lines : lines.filter(({ from }) => !muted.includes(from));
  return {
    mode,
    code: isHost && state.mayBeTaken ? null : client.code,
    brokerStatus: isHost ? state.broker : null,
    isHost,
    organiserId,
    isOrganiser: isHostedByScreen(roster) ? organiserId === me : isHost,
    isScreen: client.profile.screen === true,
    ...client.status,
    connection,
    me,
    seat: seatOf(seats, me),
    hostId,
    phase,
    gameId: client.game.latest?.position.gameId ?? null,
    game,
    options,
    settings,
    conflicts: conflictsOf(roster),
    seats,
    spectators: spectators.filter(({ screen }) => !screen),
    screens: spectators.filter(({ screen }) => screen),
    knocking,
    heirs: heirsOf(roster),
    evening,
    chat,
    unread: chat.filter(({ id, from }) => id > readUpTo && from !== me).length,
    muted,
    deadline: connected ? client.status.deadline : null,
    halt: connected ? roster.halt : halt,
    hostChange,
    elimination: client.elimination,
    finished: client.finished,
  };
}

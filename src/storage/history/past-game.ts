import * as v from 'valibot';
import type { FinishedGame } from '../../room/api';
import { tidyName } from '../../room/names';
import { BotSchema, IdSchema } from '../../room/roster';
import type { Seat, Standings } from '../../rules/game';
import { games } from '../../rules/games';
import { type GameRecord, parseRecord, type RecordFault, type Replay, replay } from '../../rules/record';
import { bySeat, SeatSchema } from '../../rules/schema';

/** Tidied as a room would, since a file's names may have been edited. */
export const NameSchema = v.pipe(
  v.string(),
  v.transform((name) => tidyName(name) || '?'),
);

/** No ids: a member's id comes from the token that proves their seat. */
const PlayerSchema = v.variant('kind', [
  v.object({ kind: v.literal('person'), name: NameSchema, avatar: IdSchema }),
  BotSchema,
]);
export type Player = v.InferOutput<typeof PlayerSchema>;

/** Who played, and when. `seat` is that of whoever kept the game, and null if they watched. */
export const OccasionSchema = v.object({
  playedAt: v.pipe(
    v.string(),
    v.isoTimestamp(),
    v.toDate(),
    v.transform((time) => time.toISOString()),
  ),
  players: bySeat(PlayerSchema),
  seat: v.nullable(SeatSchema),
});
export type Occasion = v.InferOutput<typeof OccasionSchema>;

/** A finished game whose record has been played through and found legal. */
export interface PastGame extends Occasion {
  record: GameRecord;
  replayed: Replay;
  standings: Standings;
}

export type GameFault = RecordFault | { reason: 'unfinished' };
export type Opened<Fault> = { ok: true; game: PastGame } | { ok: false; fault: Fault };

export function openGame(occasion: Occasion, data: unknown): Opened<GameFault> {
  const parsed = parseRecord(data);
  if (!parsed.ok) return parsed;
  const { record } = parsed;
  const path = misfit(occasion, record);
  if (path) return { ok: false, fault: { reason: 'malformed', path } };
  const replayed = replay(record);
  if (!replayed.ok) return replayed;
  const standings = replayed.state === null ? null : games[record.game].result(replayed.state);
  if (!standings) return { ok: false, fault: { reason: 'unfinished' } };
  return { ok: true, game: { ...occasion, record, replayed, standings } };
}

/** The part, if any, that is for a table of another size. */
function misfit({ players, seat }: Occasion, { seats, legs }: GameRecord): string | null {
  const isAbsent = (some: Seat | null): boolean => some !== null && some >= seats;
  if (players.length !== seats) return 'players';
  if (isAbsent(seat)) return 'seat';
  const leg = legs.findIndex(
    (each) =>
      each.type === 'witnessed' &&
      (isAbsent(each.seat) || each.steps.some(({ view }) => (view as { seats: number }).seats !== seats)),
  );
  return leg < 0 ? null : `legs.${leg}`;
}

export function occasionOf({ players, seat }: Pick<FinishedGame, 'players' | 'seat'>, now: number): Occasion {
  return v.parse(OccasionSchema, { playedAt: new Date(now).toISOString(), players, seat });
}

/** It fails only when a host revealed a record that breaks the rules. */
export function openFinished(finished: FinishedGame, now: number): Opened<GameFault> {
  return openGame(occasionOf(finished, now), finished.record);
}

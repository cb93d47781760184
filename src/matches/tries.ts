import * as v from 'valibot';
import type { MatchTry, SetMatch } from '../room/api';
import { BotSchema } from '../room/roster';
import { MIN_SEATS } from '../rules/game';
import { GameIdSchema, games } from '../rules/games';
import { bySeat, CountSchema, list, SeatSchema, SeedSchema } from '../rules/schema';
import { mapParts, type Places, upgraderOf } from '../rules/upgrade';
import type { Format } from '../storage/store';
import { type Results, type Tag, TagSchema } from './results';

function canBeDealt({ game, options, seats }: SetMatch): boolean {
  const personas = seats.flatMap((seat) => (seat === 'you' ? [] : seat.persona));
  const isSeated = seats.length >= MIN_SEATS && personas.length === seats.length - 1;
  const rules = games[game];
  const isAllowed = v.is(rules.schemas.options, options) && rules.conflicts(options, seats.length).length === 0;
  return isSeated && new Set(personas).size === personas.length && isAllowed;
}

export const SetMatchSchema: v.GenericSchema<unknown, SetMatch> = v.pipe(
  v.object({
    game: GameIdSchema,
    options: v.unknown(),
    seed: SeedSchema,
    seats: bySeat(v.union([v.literal('you'), BotSchema])),
  }),
  v.check(canBeDealt),
);

/** A try that is going on, or whose standings are still on show. */
export interface KeptTry extends MatchTry {
  tag: Tag;
  /** The decisions that had a hint, each as the number of moves that the player had made before it. */
  hinted: number[];
  /** Null once it has been played with two editions of the bots. */
  edition: string | null;
  /** New each time that it is taken up, so that the tab which had it can tell. */
  holder: string;
  isOver: boolean;
}

const KeptTrySchema = v.object({
  tag: TagSchema,
  match: SetMatchSchema,
  id: SeedSchema,
  moves: v.array(
    v.object({ seat: SeatSchema, move: v.looseObject({ type: v.string() }), standIn: v.optional(v.literal(true)) }),
  ),
  hinted: v.array(CountSchema),
  edition: v.nullable(v.string()),
  holder: v.string(),
  isOver: v.boolean(),
});

export const MAX_TRIES = 20;
const PLACES: Places = { 'match.options': 'options', 'moves.*.move': 'move' };

/** One for each match at most, the last one taken up first. */
export const triesFormat: Format<KeptTry[]> = {
  key: 'tries',
  version: 1,
  schema: list(KeptTrySchema, MAX_TRIES),
  upgradeRules: (data, rules) =>
    (data as KeptTry[]).map((kept) => mapParts(kept, PLACES, upgraderOf(kept.match.game, rules))),
};

export const shortIdOf = ({ id }: Pick<MatchTry, 'id'>): string => id.slice(0, 8);

export const isFirstTry = (kept: KeptTry, results: Results): boolean => results[kept.tag]?.id === shortIdOf(kept);

/** Too many are thinned from the oldest on: finished ones, then practice, and only then first tries. */
export function thinned(tries: KeptTry[], results: Results): KeptTry[] {
  const worth = (kept: KeptTry) => (kept === tries[0] ? 3 : kept.isOver ? 0 : isFirstTry(kept, results) ? 2 : 1);
  const staying = tries.toSorted((a, b) => worth(b) - worth(a)).slice(0, MAX_TRIES);
  return tries.filter((kept) => staying.includes(kept));
}

/** `results` are the merged ones. A try never goes back, and one that has ended elsewhere is not taken up again. */
export function mergeTries(here: KeptTry[], backup: KeptTry[], results: Results): KeptTry[] {
  const goesOn = (kept: KeptTry) => !kept.isOver && !(isFirstTry(kept, results) && results[kept.tag]?.outcome);
  const furthest = here.map(
    (ours) => backup.find(({ id, moves }) => id === ours.id && moves.length > ours.moves.length) ?? ours,
  );
  const kept = furthest.filter((each) => goesOn(each) || (each.isOver && here.includes(each)));
  const added = backup.filter((theirs) => goesOn(theirs) && !kept.some(({ tag }) => tag === theirs.tag));
  return thinned([...kept, ...added], results);
}

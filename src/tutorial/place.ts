import * as v from 'valibot';
import { COMMON_PRESETS } from '../rules/game';
import { GameIdSchema } from '../rules/games';
import type { Format } from '../storage/store';

const PlaceSchema = v.object({
  game: GameIdSchema,
  preset: v.picklist(COMMON_PRESETS),
  /** Null at the list of lessons. */
  at: v.nullable(
    v.union([v.object({ lesson: v.string() }), v.object({ streak: v.pipe(v.number(), v.integer(), v.minValue(0)) })]),
  ),
});

/** Where a learner is: in a lesson, or in the drill with a streak running. */
export type LearnerPlace = v.InferOutput<typeof PlaceSchema>;

export const placeFormat: Format<LearnerPlace> = { key: 'learning', version: 1, schema: PlaceSchema };

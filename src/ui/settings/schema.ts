import * as v from 'valibot';
import { SPEEDS } from '../../room/limits';
import type { Format } from '../../storage/store';
import { LANGUAGES } from '../../text/catalogue';

const Volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

/** As the player typed them. An empty field means the default. */
const ServerFieldsSchema = v.object({
  broker: v.string(),
  stun: v.string(),
  turn: v.string(),
  username: v.string(),
  credential: v.string(),
  relayOnly: v.boolean(),
  mqtt: v.optional(v.string()),
  noMqtt: v.optional(v.boolean()),
});
export type ServerFields = v.InferOutput<typeof ServerFieldsSchema>;

const SettingsSchema = v.object({
  /** Null follows the browser. So does a language that a later release adds, which thus needs no new version. */
  language: v.fallback(v.nullable(v.picklist(LANGUAGES)), null),
  /** Empty until the player types one. */
  name: v.string(),
  avatar: v.string(),
  speed: v.picklist(SPEEDS),
  /** Beyond `fast`, which `speed` then holds: rooms and saves know of no other speeds. */
  turbo: v.optional(v.boolean()),
  playForced: v.optional(v.boolean()),
  oneTap: v.optional(v.boolean()),
  vibrates: v.optional(v.boolean()),
  quietCaptains: v.optional(v.boolean()),
  motion: v.picklist(['system', 'full', 'reduced']),
  music: Volume,
  effects: Volume,
  muted: v.boolean(),
  assists: v.object({ sums: v.boolean(), draws: v.boolean() }),
  servers: ServerFieldsSchema,
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

/** Version 1 is the same, but knows only English and Korean. */
export const settingsFormat: Format<Settings> = { key: 'settings', version: 2, schema: SettingsSchema };

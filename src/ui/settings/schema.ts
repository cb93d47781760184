import * as v from 'valibot';
import { LANGUAGES } from '../../text/catalogue';

export const SPEEDS = { slow: 0.7, normal: 1, fast: 1.6 };
export type Speed = keyof typeof SPEEDS;

const Volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

export const SettingsSchema = v.object({
  /** Null follows the browser. */
  language: v.nullable(v.picklist(LANGUAGES)),
  name: v.string(),
  avatar: v.string(),
  speed: v.picklist(Object.keys(SPEEDS) as Speed[]),
  motion: v.picklist(['system', 'full', 'reduced']),
  music: Volume,
  effects: Volume,
  muted: v.boolean(),
  assists: v.object({ sums: v.boolean(), draws: v.boolean() }),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

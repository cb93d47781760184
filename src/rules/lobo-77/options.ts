import * as v from 'valibot';
import type { CommonPreset } from '../game';

export const OptionsSchema = v.object({
  /** Without calls the total is shown. */
  calls: v.boolean(),
  /** How long a slot lost to a forgotten draw lasts; `never` makes draws automatic. */
  lostSlot: v.picklist(['game', 'round', 'never']),
  afterDouble: v.picklist(['oneNumber', 'firstNotDouble', 'noLimit']),
  /** Whether `0`, `x2` or `reverse` costs a life while the total stands on a multiple of 11. */
  standingCosts: v.boolean(),
  ending: v.picklist(['lastSurvivor', 'firstOut', 'secondOut']),
});
export type Options = v.InferOutput<typeof OptionsSchema>;

export const presets: Record<CommonPreset, Options> = {
  house: { calls: true, lostSlot: 'game', afterDouble: 'oneNumber', standingCosts: false, ending: 'lastSurvivor' },
  publisher: {
    calls: false,
    lostSlot: 'round',
    afterDouble: 'firstNotDouble',
    standingCosts: true,
    ending: 'lastSurvivor',
  },
};

/** Every mix of Lobo's options can be played, at any table. */
export const conflicts = (_options: Options, _seats: number): never[] => [];

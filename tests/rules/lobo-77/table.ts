import { lobo77 } from '../../../src/rules/lobo-77';
import { stage } from '../../../src/rules/lobo-77/stage';
import { tableOf } from '../table';

export const at = (position) => tableOf(lobo77, stage(position));

/** Without calls, for examples that are about something else. */
export const quietlyAt = (position) => at({ ...position, options: { calls: false, ...position.options } });

export const call = (total) => ({ type: 'call', total });
export const DRAW = { type: 'draw' };

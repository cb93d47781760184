import { createBots } from '../../bots';
import { openRooms } from '../../room/browser/rooms';
import { netScale, timeScale } from '../settings/store';

export { attend } from './attend';

export const rooms = openRooms({ decide: createBots(), timescale: timeScale, netscale: netScale });

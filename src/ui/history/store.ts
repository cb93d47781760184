import { shelf } from '../../room/browser/storage';
import { createHistory } from '../../room/history/history';

export const pastGames = createHistory(shelf);

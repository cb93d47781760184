import { searcherOf } from '../../../bots/hard';
import { simulateLobo } from './simulation';

export const searcher = searcherOf({ simulate: simulateLobo });

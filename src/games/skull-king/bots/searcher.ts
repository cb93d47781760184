import { searcherOf } from '../../../bots/hard';
import { simulateSkullKing } from './simulation';

export const searcher = searcherOf({ simulate: simulateSkullKing });

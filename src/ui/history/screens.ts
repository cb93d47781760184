/** One download for all that looks back on a game. */
export { HistoryScreen } from './history-screen';
export { ReplayScreen } from './replay-screen';
export { ReviewScreen } from './review-screen';

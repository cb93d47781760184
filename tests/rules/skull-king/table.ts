import { skullKing } from '../../../src/rules/skull-king';
import { stage } from '../../../src/rules/skull-king/stage';
import { tableOf } from '../table';

/** A staged table. Everyone has bid 0 unless the position says otherwise. */
export function at(position) {
  const bids = position.hands.slice(position.options?.ghost ? 1 : 0).map(() => 0);
  return tableOf(skullKing, stage({ bids, ...position }));
}

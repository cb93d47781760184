import { skullKing } from '../../../src/rules/skull-king';
import { fromPosition } from '../../../src/rules/skull-king/position';
import { tableOf } from '../table';

/** A staged table. Everyone has bid 0 unless the position says otherwise. */
export function at(position) {
  const bids = position.hands.slice(position.options?.ghost ? 1 : 0).map(() => 0);
  return tableOf(skullKing, fromPosition({ bids, ...position }));
}

export function expanded(position) {
  return at({ ...position, options: { topNumber: 14, expansion: true, ...position.options } });
}

/** Seat 0 has won the first of four tricks with the Enforcer, and picked `target`, or nobody yet. */
export function forcing(target, position = {}) {
  const hands = [
    ['enforcer', 'G1', 'G4', 'G5'],
    ['P1', 'G2', 'Y7', 'king'],
    ['P2', 'G3', 'G6', 'G9'],
  ];
  const table = expanded({ options: { powers: true }, hands, ...position }).play('enforcer', 'P1', 'P2');
  return target === null ? table : table.move(0, { type: 'force', seat: target });
}

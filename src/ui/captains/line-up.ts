import { signal } from '@preact/signals';
import { CAPTAINS, type Captain } from '../../rules/player';

/** Every captain, in the order in which they join a solo game. Each visit starts with other faces in front. */
export const lineUp = signal<Captain[]>(
  CAPTAINS.map((captain) => ({ captain, lot: Math.random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ captain }) => captain),
);

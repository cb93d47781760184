import { signal } from '@preact/signals';
import type { Looks } from '../../art/game-art';
import type { Spotlight } from '../../systems/spotlight';
import type { Table } from '../../systems/table';

/** The table that is on screen, for the stage to draw. */
export const tableOnStage = signal<Table | null>(null);

export const spotlight: Spotlight = { showing: signal(null), labelOf: () => ({ name: '', avatar: '' }) };

export const looks: Looks = { back: signal(), backdrop: signal() };

import { signal } from '@preact/signals';
import type { Table } from '../../systems/table';

/** The table that is on screen, for the stage to draw. */
export const tableOnStage = signal<Table | null>(null);

import type { Rect } from '../../systems/geometry';
import type { Plan } from '../../systems/seating';
import type { Shown } from '../../systems/table';
import { useTable } from './controller';

/** The style that puts an element on a part of the plan. */
export function at({ x, y, width, height }: Rect): Record<string, string> {
  return { position: 'absolute', left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

/** For the table's parts, which are only rendered once there is a view and a size. */
export function useShown(): Shown & { plan: Plan } {
  const { plan, shown } = useTable().table;
  if (!plan.value || !shown.value) throw new Error('A part of the table was rendered before the table');
  return { ...shown.value, plan: plan.value };
}

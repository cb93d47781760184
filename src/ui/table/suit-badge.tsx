import { paintInSquare } from '../../art/print/figure';
import { partOf } from '../../games';
import { Painting } from '../kit/painting';
import { useShown, useTable } from './context';

/** A suit's colours and shape, in a game that has suits. */
export function useSuit(name: string | undefined) {
  const { game } = useTable().table;
  return name ? partOf(game, 'art').suit?.(name) : undefined;
}

export function SuitBadge({ suit }: { suit: string | undefined }) {
  const badge = useSuit(suit)?.badge;
  const size = 15 * useShown().plan.unit;
  if (!badge) return null;
  return <Painting width={size} height={size} paint={(ctx) => paintInSquare(ctx, badge, size)} inputs={[suit]} />;
}

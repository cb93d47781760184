import type { Reason } from '../../bots';
import type { NameOf } from '../../tables/presenter';
import { hintText } from '../../text/hints';
import { percent } from '../../text/numbers';

export function reasonWords(reason: Reason, nameOf: NameOf): string {
  const { reasons } = hintText();
  switch (reason.type) {
    case 'takeTrick':
      return reasons.takeTrick(reason.need, percent(reason.chance));
    case 'takeBonus':
      return reasons.takeBonus(reason.points);
    case 'waitForBetter':
      return reasons.waitForBetter(reason.need);
    case 'sum':
      return reasons.sum(reason.before, reason.amount, reason.total);
    case 'breakBid':
    case 'pressure':
      return reasons[reason.type](nameOf(reason.seat));
    default:
      return 'chance' in reason ? reasons[reason.type](percent(reason.chance)) : reasons[reason.type];
  }
}

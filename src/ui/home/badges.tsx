import streakIcon from 'icons:lucide/flame';
import starIcon from 'icons:lucide/star';
import { streakOf } from '../../matches/days';
import { resultsFormat } from '../../matches/results';
import { storage } from '../../storage/browser/storage';
import { createStore } from '../../storage/store';
import { homeText } from '../../text/first-screen';
import { Icon } from '../kit/icon';
import { starCount } from '../voyage/store';

function Badge({ icon, count, label }: { icon: string; count: number; label: string }) {
  if (count === 0) return null;
  return (
    <span class="tag home-badge" role="img" aria-label={label}>
      <Icon svg={icon} />
      {count}
    </span>
  );
}

export function StreakBadge() {
  const { current } = streakOf(createStore(storage, resultsFormat).read() ?? {}, Date.now());
  return <Badge icon={streakIcon} count={current} label={homeText().streak(current)} />;
}

export const StarsBadge = () => (
  <Badge icon={starIcon} count={starCount.value} label={homeText().stars(starCount.value)} />
);

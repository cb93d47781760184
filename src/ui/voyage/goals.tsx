import starIcon from 'icons:lucide/star';
import { useState } from 'preact/hooks';
import { starsAt } from '../../matches/stars';
import type { ChartedSea } from '../../matches/voyage';
import { voyageText } from '../../text/voyage';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { Icon } from '../kit/icon';
import { voyage } from './store';
import './goals.css';

export function Star({ isLit }: { isLit: boolean }) {
  return (
    <span class="star" data-lit={isLit}>
      <Icon svg={starIcon} />
    </span>
  );
}

/** For each of a sea's stars: what to do, and how. */
export function goalWords({ passPlace, goals }: ChartedSea): [task: string, tip: string][] {
  const text = voyageText();
  return [[text.pass(passPlace), text.passTip], ...goals.map((goal) => goal.words())];
}

export function Goals({ sea }: { sea: ChartedSea }) {
  const text = voyageText();
  const earned = starsAt(voyage.value.stars, sea.id);
  return (
    <ul class="goals" aria-label={text.goals}>
      {goalWords(sea).map(([task, tip], star) => (
        <li key={star}>
          <Star isLit={earned[star] !== null} />
          <div>
            <b>{task}</b> <span class="visually-hidden">{earned[star] ? text.earned : text.notEarned}</span>
            <p class="muted">{tip}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}

/** In the table's menu. */
export function GoalsButton({ sea }: { sea: ChartedSea }) {
  const [isOpen, setOpen] = useState(false);
  const { name, twist } = sea.words();
  return (
    <>
      <Button icon={starIcon} onClick={() => setOpen(true)}>
        {voyageText().goals}
      </Button>
      {isOpen && (
        <Dialog title={name} onClose={() => setOpen(false)} stacked>
          <p>{twist}</p>
          <Goals sea={sea} />
        </Dialog>
      )}
    </>
  );
}

import { useEffect, useState } from 'preact/hooks';
import { partOf } from '../../games';
import { Banter, type Remark } from '../../tables/captains';
import { playersOf } from '../room/members';
import type { Session } from '../room/session';
import { settings } from '../settings/store';
import { useTable } from '../table/context';
import './remarks.css';

const REMARK_MS = 3000;
const FRESH_EVENTS = 6;
/** A remark stands on its speaker's plate, or hangs from it where the screen ends less than this above. */
const REMARK_HEIGHT = 30;

/** What a captain has just said. */
export function Remarks({ session: { snapshot } }: { session: Session }) {
  const controller = useTable();
  const { table } = controller;
  const plan = table.plan.value;
  const part = partOf(table.game, 'table').captains;
  const [remark, setRemark] = useState<Remark | null>(null);

  useEffect(() => {
    if (!part) return;
    const banter = new Banter(part, snapshot.peek().gameId ?? '');
    return controller.follow(({ id, event, view }) => {
      const captains = playersOf(snapshot.peek()).map((member) => (member.kind === 'bot' ? member.captain : undefined));
      const said = banter.hear(event, view, captains);
      // What a reload or a hurry brings in a heap is no longer news.
      const isNews = table.log
        .peek()
        .slice(-FRESH_EVENTS)
        .some((recent) => recent.id === id);
      if (said && isNews && !table.hurried.peek()) setRemark(said);
    });
  }, []);

  useEffect(() => {
    const timer = setTimeout(() => setRemark(null), REMARK_MS);
    return () => clearTimeout(timer);
  }, [remark]);

  const isHeard = remark && plan && plan.layout !== 'hand' && !settings.value.quietCaptains;
  const plate = isHeard && plan.plates[remark.seat];
  const isBelow = plate && plate.y - plan.tools.y < REMARK_HEIGHT * plan.unit;
  return (
    <div aria-live="polite">
      {plate && (
        <div
          key={remark.name}
          class="remark"
          data-below={isBelow}
          style={{ '--x': `${plate.x + plate.width / 2}px`, top: `${plate.y + (isBelow ? plate.height : 0)}px` }}
        >
          <p>
            <span class="visually-hidden">{controller.nameOf(remark.seat)}: </span>
            {part?.lines()[remark.name][remark.speaker]}
          </p>
        </div>
      )}
    </div>
  );
}

import botIcon from 'icons:lucide/bot';
import { useState } from 'preact/hooks';
import type { Snapshot } from '../../room/api';
import { captainText } from '../../text';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { playersOf } from '../room/members';
import { useTable } from '../table/context';
import { CaptainLine } from './captain-line';

/** In the table's menu: how the captains at this table play. */
export function CaptainsButton({ snapshot }: { snapshot: Snapshot }) {
  const text = captainText();
  const { game } = useTable().table;
  const [isOpen, setOpen] = useState(false);
  const captains = playersOf(snapshot).flatMap((member) => (member.kind === 'bot' && member.captain) || []);
  if (captains.length === 0) return null;
  return (
    <>
      <Button icon={botIcon} onClick={() => setOpen(true)}>
        {text.title}
      </Button>
      {isOpen && (
        <Dialog title={text.title} onClose={() => setOpen(false)} stacked>
          <p class="muted">{text.here}</p>
          <ul class="captain-list">
            {captains.map((captain) => (
              <li key={captain}>
                <CaptainLine captain={captain} game={game} />
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}

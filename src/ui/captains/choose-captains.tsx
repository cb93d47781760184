import { useState } from 'preact/hooks';
import { MAX_SEATS } from '../../rules/game';
import { CAPTAINS, type Captain } from '../../rules/player';
import { captainText } from '../../text';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { setup, updateSetup } from '../rules/store';
import { CaptainLine } from './captain-line';
import { lineUp } from './line-up';

/** Who a solo game is against. */
export function ChooseCaptains({ onClose }: { onClose(): void }) {
  const text = captainText();
  const { game, bots } = setup.value;
  const [chosen, setChosen] = useState(lineUp.peek().slice(0, bots));
  const problem = chosen.length === 0 ? text.atLeastOne : chosen.length >= MAX_SEATS ? text.full : null;

  function toggle(captain: Captain): void {
    const next = chosen.includes(captain) ? chosen.filter((other) => other !== captain) : [...chosen, captain];
    setChosen(next);
    if (next.length === 0 || next.length >= MAX_SEATS) return;
    lineUp.value = [...new Set([...next, ...lineUp.peek()])];
    updateSetup({ bots: next.length });
  }

  const footer = (
    <>
      <p class="solo-warning" role="status" hidden={!problem}>
        {problem}
      </p>
      <Button variant="primary" disabled={problem !== null} onClick={onClose}>
        {text.done}
      </Button>
    </>
  );
  return (
    <Dialog title={text.title} onClose={onClose} footer={footer} stacked>
      <p class="muted">{text.choose}</p>
      <div class="captain-list">
        {CAPTAINS.map((captain) => (
          <label key={captain} class="captain-choice" data-repeatable>
            <CaptainLine captain={captain} game={game} />
            <input type="checkbox" checked={chosen.includes(captain)} onChange={() => toggle(captain)} />
          </label>
        ))}
      </div>
    </Dialog>
  );
}

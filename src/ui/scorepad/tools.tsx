import pencilIcon from 'icons:lucide/pencil';
import sheetIcon from 'icons:lucide/table';
import undoIcon from 'icons:lucide/undo-2';
import { useEffect, useState } from 'preact/hooks';
import type { OpenPad } from '../../scorepad/actions';
import { rulesOf, type Tally } from '../../scorepad/tally';
import { tableText } from '../../text';
import { numeral } from '../../text/numbers';
import { padText } from '../../text/scorepad';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { ScoreSheet } from '../table/score-sheet';
import { act, undo } from './store';

export interface PadProps extends OpenPad {
  tally: Tally;
}

type ToolProps = PadProps & { variant?: 'quiet' };

export function UndoButton({ undo: steps, variant }: ToolProps) {
  return (
    // Not `disabled`, which would drop the keyboard's focus at the last step.
    <Button variant={variant} icon={undoIcon} aria-disabled={steps.length === 0} data-repeatable onClick={undo}>
      {padText().undo}
    </Button>
  );
}

/** Opens the sheet of all rounds, from which any of them can be corrected. */
export function ScoresButton({ pad, tally, variant }: ToolProps) {
  const text = padText();
  const [open, setOpen] = useState(false);
  // The latest totals are what the table asks for, and in a long game they lie below the fold.
  useEffect(() => {
    if (open) document.querySelector('.pad-scores [data-picked="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [open]);
  function correct(at: number): void {
    setOpen(false);
    act({ type: 'correct', at });
  }
  return (
    <>
      <Button variant={variant} icon={sheetIcon} onClick={() => setOpen(true)}>
        {tableText().scores}
      </Button>
      {open && (
        <Dialog title={tableText().scores} class="pad-scores" onClose={() => setOpen(false)} wide stacked>
          {tally.rounds.length > 0 && <p class="muted">{text.sheetHint}</p>}
          <ScoreSheet
            key={tally.rounds.length}
            sheet={{ rounds: tally.rounds, legend: rulesOf(pad).words().legend, short: numeral }}
            players={pad.players.slice(0, tally.totals.length)}
            viewer={null}
            actionFor={(at) => (
              <Button icon={pencilIcon} onClick={() => correct(at)}>
                {text.correct(at + 1)}
              </Button>
            )}
          />
        </Dialog>
      )}
    </>
  );
}

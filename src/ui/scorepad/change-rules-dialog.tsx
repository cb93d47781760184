import { useState } from 'preact/hooks';
import { partOf } from '../../games';
import type { OptionValues } from '../../games/rule-book';
import { obstacleToRules } from '../../scorepad/new-rules';
import { type Pad, seatsIn } from '../../scorepad/pad';
import { padText } from '../../text/scorepad';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { Note } from '../kit/note';
import { RulesPicker } from '../rules/rules-picker';
import { act } from './store';

/** For a table that finds in round three that it chose the wrong preset, or wants a longer game. */
export function ChangeRulesDialog({ pad, onClose }: { pad: Pad; onClose(): void }) {
  const text = padText();
  const [options, setOptions] = useState(pad.options as OptionValues);
  const book = partOf(pad.game, 'ruleBook');
  // The ghost is a matter of who began, since a latecomer takes its place.
  const seats = seatsIn(pad, 0);
  const conflicts = book.conflicts(options, seats);
  const obstacle = conflicts.length === 0 && obstacleToRules(pad, options);
  function save(): void {
    act({ type: 'rules', options });
    onClose();
  }
  const footer = (
    <>
      {obstacle && <Note>{obstacle}</Note>}
      <Button variant="primary" disabled={conflicts.length > 0 || Boolean(obstacle)} onClick={save}>
        {text.useRules}
      </Button>
    </>
  );
  return (
    <Dialog title={text.changeRules} class="pad-rules" footer={footer} onClose={onClose} stacked>
      <p>{text.changeRulesBody}</p>
      <RulesPicker game={pad.game} options={options} seats={seats} conflicts={conflicts} onChange={setOptions} />
    </Dialog>
  );
}

import handIcon from 'icons:lucide/smartphone';
import type { Snapshot } from '../../room/api';
import { wayBackOf } from '../../systems/hand-only';
import { bigScreenText } from '../../text';
import { Button, IconButton } from '../kit/button';
import { Toggle } from '../kit/toggle';
import { at, useTable } from '../table/context';
import { chooseHandOnly, mayShowHandOnly, showsHandOnly } from './hand-only';
import './hand-only.css';

/** For a lobby or a menu. */
export function HandOnlyToggle({ snapshot }: { snapshot: Snapshot }) {
  const text = bigScreenText();
  if (!mayShowHandOnly(snapshot)) return null;
  return (
    <Toggle
      label={text.handOnly}
      hint={text.handOnlyHint}
      checked={showsHandOnly(snapshot)}
      onChange={(isChosen) => chooseHandOnly(snapshot.code, isChosen)}
    />
  );
}

/** For the bar above the whole table. */
export function HandOnlyButton({ snapshot }: { snapshot: Snapshot }) {
  if (!mayShowHandOnly(snapshot) || showsHandOnly(snapshot)) return null;
  return (
    <IconButton icon={handIcon} label={bigScreenText().handOnly} onClick={() => chooseHandOnly(snapshot.code, true)} />
  );
}

export function WholeTableButton({ snapshot }: { snapshot: Snapshot }) {
  const plan = useTable().table.plan.value;
  if (plan?.layout !== 'hand') return null;
  return (
    <Button
      class="whole-table"
      style={at(wayBackOf(plan.arena, plan.unit))}
      onClick={() => chooseHandOnly(snapshot.code, false)}
    >
      {bigScreenText().wholeTable}
    </Button>
  );
}

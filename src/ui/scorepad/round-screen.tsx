import menuIcon from 'icons:lucide/menu';
import judgeIcon from 'icons:lucide/scale';
import { useState } from 'preact/hooks';
import type { Seat } from '../../rules/game';
import { openRound } from '../../scorepad/pad';
import { blanksOf, type Cell, dealOf, playingIn } from '../../scorepad/tally';
import { tableText } from '../../text';
import { padJudgeText, padRoundText } from '../../text/scorepad';
import { Button, IconButton } from '../kit/button';
import { spendPress } from '../kit/presses';
import { BonusDialog } from './bonus-dialog';
import { DealLine } from './deal-line';
import { Frame } from './frame';
import { JudgeDialog } from './judge-dialog';
import { Keys, Verdict } from './keys';
import { MenuDialog } from './menu-dialog';
import { Rows } from './rows';
import { act } from './store';
import { type PadProps, ScoresButton, UndoButton } from './tools';
import './round.css';

/** One round: the players in rows, and a keypad that asks for each number in turn. */
export function RoundScreen(props: PadProps & { onBack(): void }) {
  const { pad, tally, onBack } = props;
  const text = padRoundText();
  const [dialog, setDialog] = useState<'judge' | 'menu' | { bonuses: Seat } | null>(null);
  const close = () => setDialog(null);
  // A tapped cell is asked for only until the pad next changes, here or in another tab.
  const [tapped, setTapped] = useState<{ cell: Cell; changedAt: string } | null>(null);
  const blanks = blanksOf(pad);
  const asked = tapped?.changedAt === pad.changedAt ? tapped.cell : blanks.at(0);

  const { at } = openRound(pad);
  const { rounds } = dealOf(pad, at);
  const title = pad.correction ? text.correcting(at + 1) : at < rounds ? text.title(at + 1, rounds) : text.tieBreak;

  function write(cell: Cell, tricks: number): void {
    // The same key may well be meant for the next player too, but not for another question.
    const following = blanks.find(({ field, seat }) => field !== cell.field || seat !== cell.seat);
    if (following?.field !== cell.field) spendPress();
    setTapped(null);
    act({ type: 'write', ...cell, tricks });
  }

  const menu = <IconButton icon={menuIcon} label={tableText().menu} onClick={() => setDialog('menu')} />;
  return (
    <Frame game={pad.game} title={title} action={!pad.correction && menu} class="pad-round" onBack={onBack}>
      <div class="pad-scroll">
        <DealLine pad={pad} />
        <Rows
          pad={pad}
          tally={tally}
          asked={asked}
          onAsk={(cell) => setTapped({ cell, changedAt: pad.changedAt })}
          onBonuses={(seat) => setDialog({ bonuses: seat })}
        />
      </div>
      <div class="pad-dock">
        {asked ? <Keys pad={pad} cell={asked} onKey={(tricks) => write(asked, tricks)} /> : <Verdict pad={pad} />}
        <div class="pad-tools">
          <ScoresButton {...props} variant="quiet" />
          <Button variant="quiet" icon={judgeIcon} onClick={() => setDialog('judge')}>
            {padJudgeText().short}
          </Button>
          <UndoButton {...props} variant="quiet" />
        </div>
      </div>
      {dialog === 'judge' && <JudgeDialog game={pad.game} options={pad.options} onClose={close} />}
      {dialog === 'menu' && <MenuDialog pad={pad} onClose={close} />}
      {typeof dialog === 'object' && dialog && playingIn(pad, at).includes(dialog.bonuses) && (
        <BonusDialog pad={pad} seat={dialog.bonuses} onClose={close} />
      )}
    </Frame>
  );
}

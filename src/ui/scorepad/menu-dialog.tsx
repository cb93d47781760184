import stopIcon from 'icons:lucide/flag';
import newIcon from 'icons:lucide/notebook-pen';
import rulesIcon from 'icons:lucide/sliders-horizontal';
import leaveIcon from 'icons:lucide/user-minus';
import joinIcon from 'icons:lucide/user-plus';
import playersIcon from 'icons:lucide/users';
import { useState } from 'preact/hooks';
import { MAX_SEATS, MIN_SEATS } from '../../rules/game';
import type { Pad } from '../../scorepad/pad';
import { historyText, tableText } from '../../text';
import { padPlayersText, padText } from '../../text/scorepad';
import { Button } from '../kit/button';
import { Confirm } from '../kit/confirm';
import { Dialog } from '../kit/dialog';
import { wakeLock } from '../room/wake-lock';
import { OptionsSummary } from '../rules/options-summary';
import { ChangeRulesDialog } from './change-rules-dialog';
import { LatecomerDialog, RenameDialog, SitOutDialog } from './player-dialogs';
import { act, putAway } from './store';

export function MenuDialog({ pad, onClose }: { pad: Pad; onClose(): void }) {
  const [text, players] = [padText(), padPlayersText()];
  const [chosen, setChosen] = useState<'join' | 'sitOut' | 'rules' | 'rename' | 'stop' | 'new' | null>(null);
  const played = pad.rounds.length;
  const isFull = pad.players.length >= MAX_SEATS;

  if (chosen === 'join') return <LatecomerDialog pad={pad} onClose={onClose} />;
  if (chosen === 'sitOut') return <SitOutDialog pad={pad} onClose={onClose} />;
  if (chosen === 'rules') return <ChangeRulesDialog pad={pad} onClose={onClose} />;
  if (chosen === 'rename') return <RenameDialog pad={pad} onClose={onClose} />;
  if (chosen) {
    const stop = { title: text.stop, body: text.stopBody(played), onConfirm: () => act({ type: 'stop' }) };
    const body = played > 0 ? text.newGameBody : text.newGameBodyEmpty;
    const question = chosen === 'stop' ? stop : { title: text.newGame, body, onConfirm: () => putAway(pad) };
    return <Confirm {...question} action={question.title} variant="primary" onClose={onClose} />;
  }
  return (
    <Dialog title={tableText().menu} class="pad-menu" onClose={onClose} stacked>
      <Button icon={joinIcon} disabled={isFull} onClick={() => setChosen('join')}>
        {players.latecomer}
      </Button>
      {isFull && <p class="muted">{players.full(MAX_SEATS)}</p>}
      {pad.next.bids.length > MIN_SEATS && (
        <Button icon={leaveIcon} onClick={() => setChosen('sitOut')}>
          {players.sitOut}
        </Button>
      )}
      <Button icon={playersIcon} onClick={() => setChosen('rename')}>
        {players.rename}
      </Button>
      <Button icon={rulesIcon} onClick={() => setChosen('rules')}>
        {text.changeRules}
      </Button>
      <Button icon={stopIcon} disabled={played === 0} onClick={() => setChosen('stop')}>
        {text.stop}
      </Button>
      <Button icon={newIcon} onClick={() => setChosen('new')}>
        {text.newGame}
      </Button>
      {wakeLock.value === 'denied' && <p class="muted">{text.mayDim}</p>}
      <details>
        <summary>{historyText().rules}</summary>
        <OptionsSummary game={pad.game} options={pad.options} seats={pad.players.length} />
      </details>
    </Dialog>
  );
}

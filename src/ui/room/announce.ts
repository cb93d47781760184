import { playSound } from '../../audio/audio';
import { gameOf } from '../../games';
import type { Notice, Snapshot } from '../../room/api';
import { bigScreenText, chatText, roomText, takeoverText } from '../../text';
import { kitText } from '../../text/first-screen';
import { toast } from '../kit/toasts';
import { everyone, nameOf } from './members';

/** A reaction is drawn on its sender's seat. A spectator has none at the table, and the standings cover them all. */
function isOutOfSight(from: string, snapshot: Snapshot): boolean {
  const { phase, spectators } = snapshot;
  const unseen = phase === 'over' ? everyone(snapshot) : phase === 'lobby' ? [] : spectators;
  return unseen.some(({ id, kind }) => id === from && kind === 'person');
}

/** Tells the player what happened in their room, where the screen does not show it by itself. */
export function announce(notice: Notice, snapshot: Snapshot): void {
  const [text, screen] = [roomText(), bigScreenText()];
  switch (notice.type) {
    case 'reaction':
      if (isOutOfSight(notice.from, snapshot)) {
        toast(kitText().labelled(nameOf(snapshot, notice.from), chatText().reactions[notice.reaction]), 'speech');
      }
      break;
    case 'nudge':
      if (notice.seat !== snapshot.seat) break;
      toast(text.nudged(nameOf(snapshot, notice.from)));
      playSound('yourTurn');
      break;
    case 'said':
      toast(kitText().labelled(notice.line.name, notice.line.text), 'speech');
      break;
    case 'joined':
      // A lobby shows the new face by itself.
      if (snapshot.phase !== 'lobby') toast(notice.person.screen ? screen.joined : text.joined(notice.person.name));
      playSound('join');
      break;
    case 'left':
      toast(notice.person.screen ? screen.left : text.left(notice.person.name));
      playSound('leave');
      break;
    case 'knocked':
      playSound('join');
      break;
    case 'sat':
      toast(notice.person.id === snapshot.me ? text.youSat : text.sat(notice.person.name));
      break;
    case 'stood':
      toast(text.stood(notice.person.name));
      break;
    case 'newHost':
      if (notice.person.screen) toast(screen.hosts);
      else
        toast(notice.person.id === snapshot.me ? takeoverText().youHost : takeoverText().newHost(notice.person.name));
      break;
    case 'organising':
      toast(screen.organising);
      break;
    case 'reseated':
      toast(text.reseated(notice.seat + 1));
      break;
    case 'renamed':
      toast(text.renamed(notice.name));
      break;
    case 'yourTurn':
      if (snapshot.mode === 'online' && document.querySelector('dialog[open]')) toast(text.yourTurn);
      break;
    case 'movedForYou':
      gameOf(snapshot.game)
        .table.load()
        .then(({ presenter }) => toast(presenter.timedOut?.(notice.steps) ?? text.timedOut, 'warning'));
      break;
    default:
      toast(text[notice.type], 'warning');
  }
}

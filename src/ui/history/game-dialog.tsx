import exportIcon from 'icons:lucide/download';
import playIcon from 'icons:lucide/play';
import reviewIcon from 'icons:lucide/search';
import deleteIcon from 'icons:lucide/trash-2';
import { useState } from 'preact/hooks';
import { hasAdviser } from '../../bots/advice';
import { gameName, partOf } from '../../games';
import type { HistoryEntry } from '../../storage/history/history';
import type { Opened } from '../../storage/history/past-game';
import type { FileFault } from '../../storage/history/record-file';
import type { Place } from '../../tables/timeline';
import { historyText, reviewText, tableText } from '../../text';
import { peopleText } from '../../text/first-screen';
import { Avatar } from '../kit/avatar';
import { Button, IconButton } from '../kit/button';
import { Confirm } from '../kit/confirm';
import { Dialog } from '../kit/dialog';
import { Note } from '../kit/note';
import { ChallengeButton } from '../matches/challenge-button';
import { OptionsSummary } from '../rules/options-summary';
import { ExportDialog, faultWords } from './file-dialogs';
import { PastStory } from './past-story';
import { labelsOf } from './players';

/** A game as the list knows it, with its record or the reason why there is none. */
export interface Chosen {
  entry: HistoryEntry;
  opened: Opened<FileFault>;
}

function Result({ entry: { game, players, seat: own, places, scores, unfinished } }: Pick<Chosen, 'entry'>) {
  const labels = labelsOf(players);
  const ranked = [...places.keys()].sort((a, b) => places[a] - places[b]);
  const isOpen = (seat: number) => unfinished && own !== null && scores[seat] > scores[own];
  return (
    <ol class="past-result" aria-label={tableText().standings}>
      {ranked.map((seat) => (
        <li key={seat} data-own={seat === own}>
          <b>{isOpen(seat) ? '–' : tableText().place(places[seat])}</b>
          <Avatar id={labels[seat].avatar} size={28} />
          <span class="player-text one-line">{labels[seat].name}</span>
          <span class="muted">{players[seat].kind === 'bot' && peopleText().botOfLevel[players[seat].level]}</span>
          <b>{partOf(game, 'table').recap.score(scores[seat])}</b>
        </li>
      ))}
    </ol>
  );
}

interface GameDialogProps extends Chosen {
  onShow(screen: 'replay' | 'review'): void;
  onWatch(place: Place): void;
  /** Left out for a game that is only being looked at. */
  onDelete?(): void;
  onClose(): void;
}

export function GameDialog({ entry, opened, onShow, onWatch, onDelete, onClose }: GameDialogProps) {
  const text = historyText();
  const [asking, setAsking] = useState<'export' | 'delete' | null>(null);
  const stopAsking = () => setAsking(null);
  const footer = opened.ok && (
    <>
      <Button variant="primary" icon={playIcon} data-autofocus onClick={() => onShow('replay')}>
        {text.replay}
      </Button>
      {entry.seat !== null && hasAdviser(entry.game) && (
        <Button icon={reviewIcon} onClick={() => onShow('review')}>
          {reviewText().title}
        </Button>
      )}
    </>
  );
  return (
    <>
      <Dialog title={gameName(entry.game)} footer={footer} onClose={onClose}>
        <div class="past-details">
          {entry.unfinished && <p>{text.unfinished}</p>}
          {!opened.ok && !entry.unfinished && (
            <Note>{opened.fault.reason === 'empty' ? text.recordLost : faultWords(opened.fault)}</Note>
          )}
          <div class="past-actions">
            <p class="muted">{text.when(entry.playedAt)}</p>
            {opened.ok && (
              <Button variant="quiet" icon={exportIcon} onClick={() => setAsking('export')}>
                {text.export}
              </Button>
            )}
            {onDelete && <IconButton icon={deleteIcon} label={text.delete} onClick={() => setAsking('delete')} />}
          </div>
          <Result entry={entry} />
          {opened.ok && !entry.imported && <ChallengeButton game={opened.game} />}
          {opened.ok && <PastStory game={opened.game} onWatch={onWatch} />}
          {opened.ok && (
            <details>
              <summary>{text.rules}</summary>
              <OptionsSummary game={entry.game} options={opened.game.record.options} seats={opened.game.record.seats} />
            </details>
          )}
        </div>
      </Dialog>
      {asking === 'export' && opened.ok && <ExportDialog game={opened.game} onClose={stopAsking} />}
      {asking === 'delete' && onDelete && (
        <Confirm
          title={text.deleteTitle}
          body={text.deleteBody}
          action={text.delete}
          onConfirm={onDelete}
          onClose={stopAsking}
        />
      )}
    </>
  );
}

import openIcon from 'icons:lucide/chevron-right';
import padIcon from 'icons:lucide/notebook-pen';
import deleteIcon from 'icons:lucide/trash-2';
import { useMemo, useRef, useState } from 'preact/hooks';
import { gameName } from '../../games';
import { leadersOf } from '../../rules/lists';
import { MOST_PADS, padsOf } from '../../scorepad/formats';
import type { Pad } from '../../scorepad/pad';
import { tallyOf } from '../../scorepad/tally';
import { historyText, tableText } from '../../text';
import { padText } from '../../text/scorepad';
import { PictureButton } from '../ending/picture-button';
import { rankedSeats } from '../ending/result';
import { Story } from '../ending/story';
import { Avatar } from '../kit/avatar';
import { Button, IconButton } from '../kit/button';
import { Confirm } from '../kit/confirm';
import { Dialog } from '../kit/dialog';
import { Icon } from '../kit/icon';
import { OptionsSummary } from '../rules/options-summary';
import { resultOf } from '../scorepad/result';
import { deletePad, desk, reopen, shelf } from '../scorepad/store';

export const pastPads = (): Pad[] => padsOf(desk.value, shelf.value);

function PadRow({ pad, onOpen }: { pad: Pad; onOpen(): void }) {
  const { totals, isOver } = useMemo(() => tallyOf(pad), [pad]);
  const names = pad.players.map(({ name }) => name);
  const winners = leadersOf(totals).map((seat) => names[seat]);
  return (
    <li>
      <button type="button" class="past-game" onClick={onOpen}>
        <span class="past-place">
          <Icon svg={padIcon} />
        </span>
        <span class="past-title">
          <b>{gameName(pad.game)}</b>{' '}
          <span class="player-text">
            {isOver ? tableText().wins(winners) : padText().unfinished(pad.rounds.length + 1)}
          </span>
        </span>
        <span class="past-company muted player-text one-line">
          {historyText().when(pad.startedAt)} · {names.join(', ')}
        </span>
        <Icon svg={openIcon} />
      </button>
    </li>
  );
}

function PadDialog({
  pad,
  onReopen,
  onDelete,
  onClose,
}: { pad: Pad } & Record<'onReopen' | 'onDelete' | 'onClose', () => void>) {
  const text = historyText();
  const [deleting, setDeleting] = useState(false);
  const tally = tallyOf(pad);
  const result = resultOf(pad, tally);
  const { places, scores } = result.standings;
  const footer = (
    <Button variant="primary" icon={padIcon} data-autofocus onClick={onReopen}>
      {padText().open}
    </Button>
  );
  return (
    <>
      <Dialog title={gameName(pad.game)} footer={footer} onClose={onClose}>
        <div class="past-details">
          <div class="past-actions">
            <p class="muted">
              {text.when(pad.startedAt)}
              {!tally.isOver && ` · ${padText().unfinished(pad.rounds.length + 1)}`}
            </p>
            <IconButton icon={deleteIcon} label={text.delete} onClick={() => setDeleting(true)} />
          </div>
          <ol class="past-result" aria-label={tableText().scores}>
            {rankedSeats(result.standings).map((seat) => (
              <li key={seat}>
                <b>{tableText().place(places[seat])}</b>
                <Avatar id={pad.players[seat].avatar} size={28} />
                <span class="player-text one-line">{pad.players[seat].name}</span>
                <span class="muted" />
                <b>{result.long(scores[seat])}</b>
              </li>
            ))}
          </ol>
          {tally.isOver && (
            <div class="stack">
              <PictureButton result={result} />
              <Story result={result} />
            </div>
          )}
          <details>
            <summary>{text.rules}</summary>
            <OptionsSummary game={pad.game} options={pad.options} seats={pad.players.length} />
          </details>
        </div>
      </Dialog>
      {deleting && (
        <Confirm
          title={text.deleteTitle}
          body={padText().deleteBody}
          action={text.delete}
          onConfirm={onDelete}
          onClose={() => setDeleting(false)}
        />
      )}
    </>
  );
}

/** Games with real cards stand apart from those played here, and from their statistics. */
export function PastPads({ onReopen }: { onReopen(): void }) {
  const text = padText();
  const [chosenId, setChosenId] = useState<string | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const pads = pastPads();
  const chosen = pads.find(({ id }) => id === chosenId);
  if (pads.length === 0) return null;
  return (
    <section class="logbook-sheet paper past-games" aria-label={text.history}>
      <h2 ref={heading} tabIndex={-1}>
        {text.history}
      </h2>
      <ol>
        {pads.map((pad) => (
          <PadRow key={pad.id} pad={pad} onOpen={() => setChosenId(pad.id)} />
        ))}
      </ol>
      <p class="muted">{text.historyNote(MOST_PADS)}</p>
      {chosen && (
        <PadDialog
          pad={chosen}
          onReopen={() => {
            reopen(chosen);
            onReopen();
          }}
          onDelete={() => {
            deletePad(chosen);
            // The row that had the focus is gone.
            setTimeout(() => heading.current?.focus());
          }}
          onClose={() => setChosenId(null)}
        />
      )}
    </section>
  );
}

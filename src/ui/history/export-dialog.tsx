import saveIcon from 'icons:lucide/download';
import { useMemo } from 'preact/hooks';
import type { PastGame } from '../../room/history/past-game';
import { makeRecordFile } from '../../room/history/record-file';
import { historyText } from '../../text/history';
import { Button } from '../kit/button';
import { CopyField } from '../kit/copy-field';
import { Dialog } from '../kit/dialog';

/** Safari reads the address only once its own question has been answered. */
const LINK_LIFE_MS = 60_000;

/** By the player's own clock, as the list shows it: skull-king-2026-03-14-2105.json. */
function fileNameOf({ record, playedAt }: PastGame): string {
  const time = new Date(playedAt);
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString();
  return `${record.game}-${local.slice(0, 16).replace('T', '-').replace(':', '')}.json`;
}

function save(name: string, contents: string): void {
  const href = URL.createObjectURL(new Blob([contents], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}

/** A chat app's own browser may drop a download without a word, so the text is offered too. */
export function ExportDialog({ game, onClose }: { game: PastGame; onClose(): void }) {
  const text = historyText();
  const contents = useMemo(() => makeRecordFile(game), [game]);
  return (
    <Dialog title={text.exportTitle} onClose={onClose}>
      <div class="stack">
        <p>{text.exportHint}</p>
        <CopyField label={text.asText} value={contents} rows={3}>
          <Button variant="primary" icon={saveIcon} data-autofocus onClick={() => save(fileNameOf(game), contents)}>
            {text.saveFile}
          </Button>
        </CopyField>
      </div>
    </Dialog>
  );
}

import fileIcon from 'icons:lucide/folder-open';
import { useId, useRef, useState } from 'preact/hooks';
import type { Opened, PastGame } from '../../room/history/past-game';
import { type FileFault, parseRecordFile, readRecordFile } from '../../room/history/record-file';
import { historyText } from '../../text/history';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { Note } from '../kit/note';
import { faultWords } from './fault-words';
import '../kit/field.css';

export function ImportDialog({ onOpen, onClose }: { onOpen(game: PastGame): void; onClose(): void }) {
  const text = historyText();
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);
  const [pasted, setPasted] = useState('');
  const [fault, setFault] = useState<FileFault | null>(null);
  const take = (opened: Opened<FileFault>): void => (opened.ok ? onOpen(opened.game) : setFault(opened.fault));

  async function pick(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) take(await readRecordFile(file));
    // Or choosing the same file again, once it is mended, would be no change.
    input.value = '';
  }

  return (
    <Dialog title={text.importTitle} onClose={onClose}>
      <div class="stack">
        {fault && <Note>{faultWords(fault)}</Note>}
        <Button variant="primary" icon={fileIcon} data-autofocus onClick={() => picker.current?.click()}>
          {text.chooseFile}
        </Button>
        {/* No `accept`: chat apps rename files, and a phone would then refuse to offer them. */}
        <input ref={picker} type="file" hidden onChange={({ currentTarget }) => pick(currentTarget)} />
        <div class="field">
          <label for={id}>{text.paste}</label>
          <textarea
            id={id}
            class="record-text"
            rows={2}
            spellcheck={false}
            value={pasted}
            onInput={({ currentTarget }) => setPasted(currentTarget.value)}
          />
          <div class="field-actions">
            <Button disabled={pasted === ''} onClick={() => take(parseRecordFile(pasted))}>
              {text.openPasted}
            </Button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}

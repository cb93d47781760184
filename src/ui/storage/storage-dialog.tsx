import saveIcon from 'icons:lucide/download';
import restoreIcon from 'icons:lucide/upload';
import { useMemo, useState } from 'preact/hooks';
import { gameName } from '../../games';
import { sameJson } from '../../lib/json';
import type { HostedSave } from '../../room/saving';
import { storage, storageChanges } from '../../storage/browser/storage';
import type { BackupFault, Restorable } from '../../storage/history/backup-file';
import { MAX_FILE_BYTES, megabytes, readText } from '../../storage/history/files';
import { backupFaultText, backupText, historyText } from '../../text';
import { settingsText } from '../../text/first-screen';
import { FileOrPaste } from '../history/file-or-paste';
import { pastGames, useLogbook } from '../history/store';
import { Button } from '../kit/button';
import { Confirm } from '../kit/confirm';
import { CopyField } from '../kit/copy-field';
import { Dialog } from '../kit/dialog';
import { Note } from '../kit/note';
import { saveJson } from '../kit/save-json';
import { toast } from '../kit/toasts';
import { Toggle } from '../kit/toggle';
import { session } from '../room/session';
import { type Backup, makeBackup, parseBackup, planRestore, restore } from './backup';
import { storageTrouble } from './trouble';
import './restore-dialog.css';

function faultWords(fault: BackupFault): string {
  const text = backupFaultText();
  if (fault.reason === 'tooLarge') return text.tooLarge(megabytes(fault.bytes), megabytes(MAX_FILE_BYTES));
  return fault.reason === 'malformed' ? text.malformed(fault.path) : text[fault.reason];
}

/** The name of a save's game, while that is unfinished. */
function gameInPlay(solo: HostedSave | undefined): string | null {
  return solo?.room.roster.phase === 'playing' ? gameName(solo.room.roster.game) : null;
}

/** Says what a backup would add, and asks about all that it would replace. */
function Question({ backup, onClose }: { backup: Backup; onClose(): void }) {
  const text = backupText();
  const { before, gains, leftOut } = useMemo(() => planRestore(storage, backup, { settings: false, solo: false }), []);
  const ownGame = gameInPlay(before.solo);
  const offeredGame = sameJson(backup.parts.solo?.room, before.solo?.room) ? null : gameInPlay(backup.parts.solo);
  const [settings, setSettings] = useState(true);
  const [solo, setSolo] = useState(offeredGame !== null && ownGame === null);
  const lines = (['games', 'counted', 'results', 'stars', 'sets', 'lessons'] as const).filter(
    (what) => gains[what] > 0,
  );

  function confirm(): void {
    restore(storage, backup, { settings, solo });
    storageChanges.emit(null);
    // The backup may have changed the language.
    const { restored, restoredUnsaved } = backupText();
    if (storage.unsaved()) toast(restoredUnsaved, 'warning');
    else toast(restored);
    onClose();
  }

  return (
    <Confirm title={text.questionTitle} action={text.restore} variant="primary" onConfirm={confirm} onClose={onClose}>
      <p class="muted">{text.madeAt(historyText().when(backup.madeAt))}</p>
      <div>
        <p>{lines.length > 0 ? text.adds : text.addsNothing}</p>
        <ul class="restore-gains">
          {lines.map((what) => (
            <li key={what}>{text.gains[what](gains[what])}</li>
          ))}
        </ul>
      </div>
      {leftOut > 0 && <Note>{text.leftOut(leftOut)}</Note>}
      {backup.parts.settings && (
        <Toggle label={text.takeSettings} hint={text.replacesSettings} checked={settings} onChange={setSettings} />
      )}
      {offeredGame && (
        <Toggle
          label={text.takeSolo(offeredGame)}
          hint={ownGame ? text.replacesSolo(ownGame) : undefined}
          checked={solo}
          onChange={setSolo}
        />
      )}
    </Confirm>
  );
}

function RestoreDialog({ onClose }: { onClose(): void }) {
  const text = backupText();
  const [read, setRead] = useState<Restorable<Backup> | null>(null);
  if (read?.ok) return <Question backup={read.value} onClose={onClose} />;
  return (
    <Dialog title={text.restoreTitle} onClose={onClose} stacked>
      {read && <Note>{faultWords(read.fault)}</Note>}
      <FileOrPaste
        pasteLabel={text.paste}
        onFile={(file) => readText(file).then((found) => setRead(found.ok ? parseBackup(found.value) : found))}
        onText={(pasted) => setRead(parseBackup(pasted))}
      />
    </Dialog>
  );
}

/** Room for the saves of the game in play to grow to its end, so that the player is asked only once. */
const HEADROOM = 100_000;

/** Offers old games for the room that the game in play needs. Nothing goes until the player agrees. */
function MakeRoom() {
  const text = backupText();
  const [asking, setAsking] = useState(false);
  const { entries } = useLogbook();
  const oldest = pastGames.oldest((storage.unsaved()?.characters ?? 0) + HEADROOM);
  if (oldest.length === 0) return <Note>{`${text.full} ${text.nothingToDelete}`}</Note>;

  function makeRoom(): void {
    pastGames.remove(...oldest.map(({ key }) => key));
    setAsking(false);
    if (storage.unsaved()) toast(text.stillFull, 'warning');
    else toast(text.savedAgain);
  }

  const action = text.deleteOldest(oldest.length, entries.length);
  return (
    <>
      <Note action={<Button onClick={() => setAsking(true)}>{action}</Button>}>{text.full}</Note>
      {asking && (
        <Confirm
          title={action}
          body={text.deleteBody}
          action={historyText().delete}
          onConfirm={makeRoom}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function StorageDialog({ onClose }: { onClose(): void }) {
  const text = backupText();
  const [saved, setSaved] = useState<string | null>(null);
  const [copying, setCopying] = useState(false);
  const [restoring, setRestoring] = useState(false);
  const isInRoom = session.value !== null;

  function save(): void {
    const now = new Date().toISOString();
    const contents = makeBackup(storage, now);
    saveJson('eleven-seas-backup', now, contents);
    setSaved(contents);
  }

  return (
    <>
      <Dialog title={settingsText().storage} onClose={onClose} stacked>
        {storageTrouble.value === 'full' && <MakeRoom />}
        {storageTrouble.value === 'blocked' && <Note>{text.blocked}</Note>}
        <p>{text.about}</p>
        <Button variant="primary" icon={saveIcon} onClick={save}>
          {text.save}
        </Button>
        {/* A chat app's own browser may drop a download without a word. The text is long, so it waits to be asked for. */}
        {saved && (
          <Button variant="quiet" aria-expanded={copying} onClick={() => setCopying(!copying)}>
            {text.noFile}
          </Button>
        )}
        {saved && copying && <CopyField label={text.asText} value={saved} rows={2} />}
        <Button icon={restoreIcon} disabled={isInRoom} onClick={() => setRestoring(true)}>
          {text.restoreTitle}
        </Button>
        {isInRoom && <p class="muted">{text.notInRoom}</p>}
      </Dialog>
      {restoring && <RestoreDialog onClose={() => setRestoring(false)} />}
    </>
  );
}

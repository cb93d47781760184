import { useEffect, useId, useState } from 'preact/hooks';
import { AVATARS, laterFaces } from '../../art/avatars';
import { onDemand } from '../../lib/on-demand';
import { MAX_NAME_LENGTH } from '../../room/limits';
import { tidyName } from '../../room/names';
import { storage } from '../../storage/browser/storage';
import { kitText, peopleText } from '../../text/first-screen';
import { Avatar } from '../kit/avatar';
import { Button } from '../kit/button';
import { Choice } from '../kit/choice';
import { Dialog } from '../kit/dialog';
import { Field } from '../kit/field';
import { settings, updateSettings } from '../settings/store';
import { avatarName } from './profile';
import './profile.css';

const prizes = onDemand(() => import('../voyage/store'), laterFaces);

export function ProfileDialog({ onClose }: { onClose(): void }) {
  const text = peopleText();
  const form = useId();
  // Kept here until the dialog closes, so that a room is not told of every keystroke.
  const [name, setName] = useState(settings.peek().name);
  const [avatar, setAvatar] = useState(settings.peek().avatar);
  function finish(event?: Event) {
    event?.preventDefault();
    updateSettings({ name: tidyName(name), avatar });
    onClose();
  }
  useEffect(() => void (storage.get('voyage') !== null && prizes.load()), []);
  const earned = prizes.isLoaded ? prizes().earnedFaces.value : [];
  const faces = [...AVATARS, ...earned].map((id) => ({
    value: id,
    label: (
      <>
        <Avatar id={id} size={50} />
        <span class="visually-hidden">{avatarName(id)}</span>
      </>
    ),
  }));
  const done = (
    <Button variant="primary" type="submit" form={form}>
      {kitText().done}
    </Button>
  );
  return (
    <Dialog title={text.profile} onClose={finish} footer={done}>
      <form id={form} class="stack" onSubmit={finish}>
        <Field
          label={text.name}
          value={name}
          placeholder={avatarName(avatar)}
          maxLength={MAX_NAME_LENGTH}
          onChange={setName}
        />
        <Choice label={text.face} layout="tiles" class="faces" options={faces} value={avatar} onChange={setAvatar} />
      </form>
    </Dialog>
  );
}

import storageIcon from 'icons:lucide/archive';
import serverIcon from 'icons:lucide/radio-tower';
import { useState } from 'preact/hooks';
import { playSound } from '../../audio/audio';
import { serverText, settingsText } from '../../text/first-screen';
import { ServersDialog } from '../connect/servers-dialog';
import { Button } from '../kit/button';
import { Choice } from '../kit/choice';
import { Dialog } from '../kit/dialog';
import { optionsOf } from '../kit/options';
import { Slider } from '../kit/slider';
import { Toggle } from '../kit/toggle';
import { SilentSwitchNote } from '../phones/apple-notes';
import { StorageDialog } from '../storage/lazy-dialog';
import { AssistToggles } from './assist-toggles';
import { LanguageMenu } from './language-menu';
import { PaceSettings } from './pace-settings';
import { settings, updateSettings } from './store';

export function SettingsDialog({ onClose }: { onClose(): void }) {
  const text = settingsText();
  const { music, effects, muted, motion } = settings.value;
  const [editingServers, setEditingServers] = useState(false);
  const [backingUp, setBackingUp] = useState(false);
  if (editingServers) return <ServersDialog onClose={() => setEditingServers(false)} />;
  return (
    <>
      <Dialog title={text.title} onClose={onClose}>
        <div class="stack">
          <div class="apart">
            <b aria-hidden="true">{text.language}</b>
            <LanguageMenu variant="plain" />
          </div>
          <PaceSettings />
          <div>
            <Slider label={text.music} value={music} onChange={(music) => updateSettings({ music })} />
            <Slider
              label={text.effects}
              value={effects}
              onChange={(effects) => {
                updateSettings({ effects });
                playSound('place');
              }}
            />
            <Toggle label={text.mute} checked={muted} onChange={(muted) => updateSettings({ muted })} />
            <SilentSwitchNote />
          </div>
          <Choice
            label={text.motion}
            options={optionsOf(text.motions)}
            value={motion}
            onChange={(motion) => updateSettings({ motion })}
          />
          <AssistToggles />
          <Button icon={storageIcon} onClick={() => setBackingUp(true)}>
            {text.storage}
          </Button>
          <Button icon={serverIcon} onClick={() => setEditingServers(true)}>
            {serverText().title}
          </Button>
        </div>
      </Dialog>
      {backingUp && <StorageDialog onClose={() => setBackingUp(false)} />}
    </>
  );
}

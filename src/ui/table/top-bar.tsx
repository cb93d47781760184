import rulesIcon from 'icons:lucide/book-open';
import menuIcon from 'icons:lucide/menu';
import scoresIcon from 'icons:lucide/scroll-text';
import settingsIcon from 'icons:lucide/settings';
import { useState } from 'preact/hooks';
import { gameName, gameOf } from '../../games';
import type { Seated } from '../../rules/game';
import { glanceText, tableText } from '../../text';
import { offerText } from '../../text/first-screen';
import { download } from '../download';
import { Button, IconButton } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { lazy } from '../kit/lazy';
import { AssistToggles } from '../settings/assist-toggles';
import { SettingsDialog } from '../settings/settings-dialog';
import { useAids } from './aids';
import { at, useShown, useTable } from './context';
import type { TableExtras } from './extras';
import { useShortcuts } from './keys';
import { ScoresDialog } from './scores';

const ReferenceDialog = lazy(
  async () => (await download(import('../reference/reference-dialog'), 'reference')).ReferenceDialog,
);

export function Status() {
  const [title, detail] = useTable().labels.value?.status ?? [];
  return (
    <div class="table-status" style={at(useShown().plan.status)} data-anchor="status">
      <h1>{title}</h1>
      <p>{detail}</p>
    </div>
  );
}

export function TopBar({ tools, menu, keys }: Pick<TableExtras, 'tools' | 'menu' | 'keys'>) {
  const { table } = useTable();
  const { plan, view, model } = useShown();
  const [open, setOpen] = useState<'scores' | 'menu' | 'settings' | 'rules' | null>(null);
  const close = (): void => setOpen(null);
  const text = tableText();
  const { options, seats } = view as Seated;
  const aids = useAids();
  const aidKeys = (['lastTrick', 'seen'] as const).filter((aid) => aids[aid]).map((aid) => glanceText().keys[aid]);
  useShortcuts((code) => {
    if (code === 'KeyS') setOpen('scores');
    return code === 'KeyS';
  });

  return (
    <>
      <Status />
      <div class="table-tools" style={at(plan.tools)}>
        {tools}
        <IconButton icon={scoresIcon} label={text.scores} data-anchor="scores" onClick={() => setOpen('scores')} />
        <IconButton icon={menuIcon} label={text.menu} data-anchor="menu" onClick={() => setOpen('menu')} />
      </div>
      {open === 'scores' && <ScoresDialog onClose={close} />}
      {open === 'settings' && <SettingsDialog onClose={close} />}
      {open === 'rules' && <ReferenceDialog game={table.game} options={options} seats={seats} onClose={close} />}
      {open === 'menu' && (
        <Dialog title={gameName(table.game)} onClose={close}>
          <div class="stack">
            {table.presenter.assist && <AssistToggles />}
            {gameOf(table.game).reference && (
              <Button icon={rulesIcon} onClick={() => setOpen('rules')}>
                {offerText().rules}
              </Button>
            )}
            <Button icon={settingsIcon} onClick={() => setOpen('settings')}>
              {text.settings}
            </Button>
            {menu}
            <p class="muted table-keys">{keys ?? [text.keys(model.arrangement === 'pile'), ...aidKeys].join(' ')}</p>
          </div>
        </Dialog>
      )}
    </>
  );
}

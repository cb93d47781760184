import { Toasts } from './kit/toasts';
import { SettingsDialog } from './settings/settings-dialog';

export function App() {
  return (
    <>
      <SettingsDialog onClose={() => {}} />
      <Toasts />
    </>
  );
}

import shareIcon from 'icons:lucide/share-2';
import { inviteText } from '../../text';
import { Button } from './button';
import { CopyField } from './copy-field';
import { toast } from './toasts';

interface ShareFieldProps {
  label: string;
  value: string;
  rows: number;
  /** What to say when the browser will not share it. */
  refused: string;
}

/** A message for a chat: copied, or handed to the device's share sheet where there is one. */
export function ShareField({ refused, ...field }: ShareFieldProps) {
  function share(): void {
    navigator.share({ text: field.value }).catch((error: Error) => {
      if (error.name !== 'AbortError') toast(refused, 'warning');
    });
  }
  return (
    <CopyField {...field}>
      {'share' in navigator && (
        <Button variant="primary" icon={shareIcon} onClick={share}>
          {inviteText().share}
        </Button>
      )}
    </CopyField>
  );
}

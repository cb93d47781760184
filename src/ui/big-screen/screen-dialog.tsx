import { bigScreenText } from '../../text';
import { homeText } from '../../text/first-screen';
import { homeAction } from '../home/action';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';

/** Makes this device a room's big screen. */
export function ScreenDialog({ onClose }: { onClose(): void }) {
  const text = bigScreenText();
  const begin = (type: 'create' | 'enterCode') => () => {
    homeAction.value = { type, as: 'screen' };
  };
  return (
    <Dialog title={homeText().bigScreen} onClose={onClose} stacked>
      <p>{text.about}</p>
      <Button variant="primary" large data-autofocus onClick={begin('create')}>
        {text.openRoom}
      </Button>
      <Button onClick={begin('enterCode')}>{text.showRoom}</Button>
    </Dialog>
  );
}

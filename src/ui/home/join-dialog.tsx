import wifiIcon from 'icons:lucide/wifi';
import { useId, useState } from 'preact/hooks';
import { formatCode, plainText } from '../../room/code';
import { invitationIn, parseInvitation } from '../../room/invitation';
import { MAX_NAME_LENGTH } from '../../room/limits';
import { directText, homeText, joinText, peopleText } from '../../text/first-screen';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { Field } from '../kit/field';
import { toast } from '../kit/toasts';
import { showDaily } from '../matches/load';
import { avatarName } from '../profile/profile';
import { settings, updateSettings } from '../settings/store';
import { homeAction } from './action';
import './dialogs.css';

export function JoinDialog({ pasted = '', as, onClose }: { pasted?: string; as?: 'screen'; onClose(): void }) {
  const text = joinText();
  const form = useId();
  const [typed, setTyped] = useState(pasted);
  const [tried, setTried] = useState(pasted !== '');
  const parsed = parseInvitation(typed);
  const fault = 'problem' in parsed ? parsed.problem : null;
  // Half a code is no mistake until it is sent.
  const problem = tried || fault === 'mistyped' || fault === 'ambiguous' ? fault : null;

  function type(value: string) {
    // A friend's challenge is a code too, and this is where codes go.
    if (!as && /seas\d+z|#daily=/i.test(value)) {
      onClose();
      return showDaily(value);
    }
    const invitation = parseInvitation(value);
    const isLongPaste = value.length > typed.length + 1;
    setTyped(isLongPaste && 'code' in invitation && !invitation.servers ? formatCode(invitation.code) : value);
    setTried(false);
  }

  function paste(event: ClipboardEvent) {
    // A one-line field may run an invitation's lines together, and its code into the link after it.
    const clipboard = event.clipboardData?.getData('text') ?? '';
    if (!clipboard.includes('\n')) return;
    event.preventDefault();
    type(plainText(clipboard));
  }

  function submit(event: Event) {
    event.preventDefault();
    setTried(true);
    if ('code' in parsed) homeAction.value = { type: 'join', invitation: { ...parsed, as } };
  }

  function choose(code: string) {
    const invitation = invitationIn(typed, code);
    if ('code' in invitation) homeAction.value = { type: 'join', invitation: { ...invitation, as } };
    else toast(text.problems[invitation.problem], 'warning');
  }

  const join = fault !== 'ambiguous' && (
    <Button variant="primary" large type="submit" form={form}>
      {text.join}
    </Button>
  );
  return (
    <Dialog title={as ? homeText().bigScreen : text.title} onClose={onClose} footer={join}>
      <form id={form} class="join-form" onSubmit={submit}>
        <Field
          class="code-field"
          label={text.code}
          hint={text.codeHint}
          error={problem && text.problems[problem]}
          placeholder="0000 0000"
          inputMode="numeric"
          enterKeyHint="go"
          data-autofocus
          value={typed}
          onChange={type}
          onPaste={paste}
        />
        {'codes' in parsed && (
          <div class="code-choices">
            {parsed.codes.map((code) => (
              <Button key={code} variant="primary" onClick={() => choose(code)}>
                {formatCode(code)}
              </Button>
            ))}
          </div>
        )}
        {!as && (
          <>
            <Field
              label={peopleText().name}
              placeholder={avatarName(settings.value.avatar)}
              maxLength={MAX_NAME_LENGTH}
              value={settings.value.name}
              onChange={(name) => updateSettings({ name })}
            />
            <Button
              variant="quiet"
              icon={wifiIcon}
              onClick={() => {
                homeAction.value = { type: 'joinDirect' };
              }}
            >
              {directText().guestTitle}
            </Button>
          </>
        )}
      </form>
    </Dialog>
  );
}

import angryIcon from 'icons:lucide/angry';
import cryIcon from 'icons:lucide/frown';
import laughIcon from 'icons:lucide/laugh';
import thinkIcon from 'icons:lucide/meh';
import cheerIcon from 'icons:lucide/party-popper';
import wowIcon from 'icons:lucide/sparkles';
import type { MemberId } from '../../room/api';
import { REACTIONS, type Reaction } from '../../room/limits';
import { chatText } from '../../text';
import { kitText } from '../../text/first-screen';
import { Button } from '../kit/button';
import { Icon } from '../kit/icon';
import { nameOf } from './members';
import type { Session } from './session';
import './chat.css';

const ICONS: Record<Reaction, string> = {
  cheer: cheerIcon,
  laugh: laughIcon,
  wow: wowIcon,
  cry: cryIcon,
  angry: angryIcon,
  think: thinkIcon,
};

export function ReactionButtons({ onReact }: { onReact(reaction: Reaction): void }) {
  const text = chatText();
  return (
    <fieldset class="reaction-buttons" aria-label={text.reactionsLabel}>
      {REACTIONS.map((reaction) => (
        <Button
          key={reaction}
          icon={ICONS[reaction]}
          title={text.reactions[reaction]}
          data-reaction={reaction}
          onClick={() => onReact(reaction)}
        >
          <span class="reaction-word">{text.reactions[reaction]}</span>
        </Button>
      ))}
    </fieldset>
  );
}

export function ReactionBubble({ session, member }: { session: Session; member: MemberId }) {
  const reaction = session.reactions.value.find(({ from }) => from === member)?.reaction;
  if (!reaction) return null;
  return (
    <span key={reaction} class="reaction-bubble" data-reaction={reaction}>
      <Icon svg={ICONS[reaction]} />
      {chatText().reactions[reaction]}
    </span>
  );
}

/** Tells a screen reader of each reaction as it appears. */
export function ReactionNews({ session: { reactions, snapshot } }: { session: Session }) {
  return (
    <div class="visually-hidden" aria-live="polite" data-anchor="reactions-heard">
      {reactions.value.map(({ from, reaction }) => (
        <p key={`${from} ${reaction}`}>
          {kitText().labelled(nameOf(snapshot.value, from), chatText().reactions[reaction])}
        </p>
      ))}
    </div>
  );
}

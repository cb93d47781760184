import { bigScreenText, takeoverText } from '../../text';
import { Banner, Interruption } from '../room/banners';
import { interruptionOf } from '../room/interruption';
import { knockOf, nameOf } from '../room/members';
import type { Session } from '../room/session';

/** What holds the room up, and who knocks. The answers are given on the phones. */
export function ScreenBanners({ session }: { session: Session }) {
  const snapshot = session.snapshot.value;
  const { organiserId, knocking } = snapshot;
  const interruption = interruptionOf(snapshot);
  const text = bigScreenText();
  return (
    <div class="screen-banners" aria-live="polite">
      {interruption?.type === 'tooFew' ? (
        <Banner title={takeoverText().paused} detail={text.tooFew(interruption.present, interruption.people)} />
      ) : (
        <Interruption session={session} />
      )}
      {knocking.length > 0 && (
        <Banner
          title={<span class="player-text">{knockOf(knocking[0])}</span>}
          detail={organiserId && <span class="player-text">{text.knocks(nameOf(snapshot, organiserId))}</span>}
        />
      )}
    </div>
  );
}

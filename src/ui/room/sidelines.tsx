import { useEffect, useState } from 'preact/hooks';
import type { Room } from '../../room/api';
import { roomText } from '../../text';
import { Button } from '../kit/button';
import { useTable } from '../table/context';
import { Banner } from './banners';
import { waitsForSeat } from './members';
import { standingOn } from './table-banners';

/** For whoever has no hand to play: it lies where the hand would. */
export function Sidelines({ room }: { room: Room }) {
  const text = roomText();
  const plan = useTable().table.plan.value;
  const [snapshot, setSnapshot] = useState(room.snapshot);
  useEffect(() => room.subscribe(setSnapshot), [room]);
  const { phase, seat, seats, onlyBots, isOrganiser } = snapshot;
  const canSkip = onlyBots && isOrganiser;
  if (!plan || phase !== 'playing' || (seat !== null && !canSkip)) return null;
  const bot = seat === null && seats.find(({ kind, out }) => kind === 'bot' && !out);
  return (
    <div class="room-banners room-banners-below" style={standingOn(plan.hand, plan)}>
      <Banner title={canSkip ? text.onlyBots : text.watching} detail={waitsForSeat(snapshot) && text.seatAfterGame}>
        {canSkip && (
          <Button variant="primary" onClick={() => room.command({ type: 'skipToEnd' })}>
            {text.skip}
          </Button>
        )}
        {bot && !canSkip && (
          <Button variant="primary" onClick={() => room.command({ type: 'sit', bot: bot.id })}>
            {text.takeBotSeat}
          </Button>
        )}
      </Banner>
    </div>
  );
}

import challengeIcon from 'icons:lucide/swords';
import { useState } from 'preact/hooks';
import { matchOf } from '../../matches/challenge';
import type { PastGame } from '../../storage/history/past-game';
import { roomText } from '../../text';
import { matchWords } from '../../text/matches';
import { Button } from '../kit/button';
import { lazy } from '../kit/lazy';

const SendDialog = lazy(async () => (await Promise.all([import('./send-dialog'), matchWords.load()]))[0].SendDialog);

/** Sends a finished game as a challenge. It shows only for one that was played alone. */
export function ChallengeButton({ game }: { game: PastGame }) {
  const [sending, setSending] = useState(false);
  const match = matchOf(game);
  if (!match) return null;
  return (
    <>
      <Button variant="quiet" icon={challengeIcon} onClick={() => setSending(true)}>
        {roomText().challenge}
      </Button>
      {sending && <SendDialog game={game} match={match} onClose={() => setSending(false)} />}
    </>
  );
}

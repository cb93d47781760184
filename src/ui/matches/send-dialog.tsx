import { useState } from 'preact/hooks';
import { tagOf } from '../../matches/challenge';
import { faringOf, seatIn } from '../../matches/play-out';
import type { SetMatch } from '../../room/api';
import { games } from '../../rules/games';
import type { PastGame } from '../../storage/history/past-game';
import { MatchDialog } from './match-dialog';
import { book } from './store';

/** The game becomes the first try at its match, so that a friend's answer has something to be compared with. */
export function SendDialog({ game, match, onClose }: { game: PastGame; match: SetMatch; onClose(): void }) {
  const [tag] = useState(() => {
    const found = tagOf(match, book.results());
    const faring = faringOf(games[match.game], game.replayed.state, seatIn(match));
    book.adopt(found, { ...faring, hints: null, edition: null });
    return found;
  });
  return <MatchDialog tag={tag} match={match} asChallenge onClose={onClose} />;
}

import { partOf } from '../../games';
import type { GameId } from '../../rules/game';
import type { Captain } from '../../rules/player';
import { captainText } from '../../text';
import { Avatar } from '../kit/avatar';
import './captains.css';

/** The game's table must have been loaded. */
export function styleOf(captain: Captain, game: GameId): string | undefined {
  return partOf(game, 'table').captains?.styles()[captain];
}

export function CaptainLine({ captain, game }: { captain: Captain; game: GameId }) {
  return (
    <span class="captain-line">
      <Avatar id={`bot-${captain}`} size={48} />
      <span>
        <b>{captainText().names[captain]}</b> <span class="muted">{styleOf(captain, game)}</span>
      </span>
    </span>
  );
}

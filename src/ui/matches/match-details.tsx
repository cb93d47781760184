import type { SetMatch } from '../../room/api';
import { peopleText } from '../../text/first-screen';
import { matchText } from '../../text/matches';
import { styleOf } from '../captains/captain-line';
import { labelsOf } from '../history/players';
import { Avatar } from '../kit/avatar';
import { OptionsSummary } from '../rules/options-summary';
import './match-details.css';

export function MatchDetails({ match: { game, options, seats } }: { match: Omit<SetMatch, 'seed'> }) {
  const bots = seats.filter((seat) => seat !== 'you');
  return (
    <details class="match-details">
      <summary>{matchText().table}</summary>
      <ul>
        {labelsOf(bots).map(({ name, avatar }, at) => {
          const { level, captain } = bots[at];
          return (
            <li key={at}>
              <Avatar id={avatar} size={36} />
              <div>
                <b>{name}</b> {peopleText().botOfLevel[level]}
                {captain && <p class="muted">{styleOf(captain, game)}</p>}
              </div>
            </li>
          );
        })}
      </ul>
      <OptionsSummary game={game} options={options} seats={seats.length} />
    </details>
  );
}

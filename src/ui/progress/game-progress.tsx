import { adviserOf, hasAdviser } from '../../bots/advice';
import { gameName, partOf } from '../../games';
import type { GameId } from '../../rules/game';
import { MEASURES, type OwnEntry, RIVALS, type Trend, tallyAgainst, trendOf } from '../../storage/history/standing';
import { historyText } from '../../text';
import { language } from '../../text/catalogue';
import { percentage } from '../../text/numbers';
import { progressText } from '../../text/progress';
import { PropImage } from '../kit/prop-image';
import { studies } from './store';

/** The decimals that are worth showing, and the least that a chart's height stands for, so that trifles look small. */
const LOSSES = { points: { digits: 1, scale: 10 }, lives: { digits: 2, scale: 0.3 } };

function TrendChart(props: { title: string; trend: Trend; scale: number; tone: string; show(value: number): string }) {
  const { title, trend, scale, tone, show } = props;
  const { values, halves } = trend;
  const text = progressText();
  const top = Math.max(scale, ...values);
  if (values.length === 0) return null;
  return (
    <figure class="trend" data-tone={tone}>
      <figcaption>
        <b>{title}</b>{' '}
        <span class="muted">
          {halves
            ? text.halves(halves.games, show(halves.now), show(halves.before))
            : text.last(show(values[values.length - 1]))}
        </span>
      </figcaption>
      <ol aria-label={text.oldestFirst}>
        {values.map((value, at) => (
          <li key={at} title={show(value)} style={{ '--share': value / top }}>
            <span class="visually-hidden">{show(value)}</span>
          </li>
        ))}
      </ol>
    </figure>
  );
}

function LossChart({ game, games }: { game: GameId; games: OwnEntry[] }) {
  const { unit } = adviserOf(game);
  const { digits, scale } = LOSSES[unit];
  const show = (value: number) => value.toLocaleString(language.value, { maximumFractionDigits: digits });
  const trend = trendOf(games, studies.value, MEASURES.lost);
  return <TrendChart title={progressText().lost[unit]} trend={trend} scale={scale} tone="bad" show={show} />;
}

/** One game's results by whom they were against, and its trends. `games` has the newest first. */
export function GameProgress({ game, games }: { game: GameId; games: OwnEntry[] }) {
  const text = progressText();
  const cleanRounds = partOf(game, 'table').recap.cleanRounds();
  const rows = RIVALS.map((rivals) => ({ rivals, ...tallyAgainst(rivals, games, studies.value) }));
  if (games.length === 0) return null;
  return (
    <section class="logbook-sheet paper game-progress" aria-label={gameName(game)}>
      <header>
        <PropImage prop={partOf(game, 'art').emblem} size={32} />
        <h2>{gameName(game)}</h2>
      </header>
      <table>
        <thead>
          <tr>
            <th scope="col">{text.against}</th>
            <th scope="col">{historyText().wins}</th>
            <th scope="col">{cleanRounds}</th>
          </tr>
        </thead>
        <tbody>
          {rows
            .filter((row) => row.games > 0)
            .map(({ rivals, games: played, wins, clean }) => (
              <tr key={rivals}>
                <th scope="row">{text.rivals[rivals]}</th>
                <td>{text.winsOf(wins, played)}</td>
                <td>{clean === null ? '–' : percentage(clean)}</td>
              </tr>
            ))}
        </tbody>
      </table>
      <TrendChart
        title={cleanRounds}
        trend={trendOf(games, studies.value, MEASURES.clean)}
        scale={1}
        tone="good"
        show={percentage}
      />
      {hasAdviser(game) && <LossChart game={game} games={games} />}
    </section>
  );
}

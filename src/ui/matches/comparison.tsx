import { useEffect } from 'preact/hooks';
import { dailyOf } from '../../matches/days';
import type { Outcome, Tag } from '../../matches/results';
import type { SetMatch } from '../../room/api';
import type { GameId } from '../../rules/game';
import { tableText } from '../../text';
import { matchText } from '../../text/matches';
import { findPar } from './play';
import { challenges, results } from './store';
import { scoreWords, verdictWords } from './words';
import './comparison.css';

export interface Row {
  name: string;
  /** Left out while the hard bot is still playing. */
  outcome?: Outcome;
  isOwn?: boolean;
}

function Rounds({ rounds }: Pick<Outcome, 'rounds'>) {
  const label = matchText().cleanRounds(rounds.replaceAll('0', '').length, rounds.length);
  return (
    <span class="comparison-rounds" role="img" aria-label={label}>
      {[...rounds].map((mark, round) => (
        <i key={round} data-clean={mark === '1'} />
      ))}
    </span>
  );
}

/** What several players made of one seat. */
export function Comparison({ game, rows }: { game: GameId; rows: Row[] }) {
  const text = matchText();
  return (
    <ul class="comparison">
      {rows.map(({ name, outcome, isOwn }, at) => (
        <li key={at} data-own={isOwn} data-result={outcome && `${outcome.place} ${outcome.score} ${outcome.rounds}`}>
          <span class="comparison-who">
            <bdi class="player-text one-line">{name}</bdi>
            {outcome?.hints ? <span class="muted">{text.hints(outcome.hints)}</span> : null}
          </span>
          {outcome && <Rounds rounds={outcome.rounds} />}
          <b>{outcome ? `${tableText().place(outcome.place)} · ${scoreWords(game, outcome)}` : text.thinking}</b>
        </li>
      ))}
    </ul>
  );
}

/**
 * Those whom a first try is set beside: whoever sent the match, the latest first, and in a daily deal the hard bot, once
 * the player has finished. The verdict is on the first of them.
 */
export function useRivals(tag: Tag, match: SetMatch): { rivals: Row[]; verdict?: string } {
  const { outcome, par } = results.value[tag] ?? {};
  const hasPar = outcome !== undefined && dailyOf(tag) !== null;
  useEffect(() => {
    if (hasPar) findPar(tag, match);
  }, [tag, hasPar, par]);
  const friends = challenges.value.filter((each) => each.tag === tag);
  const other = friends[0]?.outcome ?? par;
  return {
    rivals: hasPar ? [...friends, { name: matchText().hardBot, outcome: par }] : friends,
    verdict: outcome && other && verdictWords(outcome, other, friends[0]?.name),
  };
}

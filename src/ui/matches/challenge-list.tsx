import removeIcon from 'icons:lucide/trash-2';
import { gameName } from '../../games';
import { challengeText } from '../../text/matches';
import { Button, IconButton } from '../kit/button';
import { Field } from '../kit/field';
import type { Chosen } from './match-dialog';
import { statusOf } from './status';
import { book, challenges, results } from './store';
import { verdictWords } from './words';

interface ChallengeListProps {
  typed: string;
  problem: string | null;
  onType(text: string): void;
  onSubmit(): void;
  onOpen(chosen: Chosen): void;
}

/** The field for a code, and the challenges that have been opened. */
export function ChallengeList({ typed, problem, onType, onSubmit, onOpen }: ChallengeListProps) {
  const text = challengeText();
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit();
  }
  return (
    <section class="logbook-sheet paper challenges" aria-label={text.list}>
      <h2>{text.list}</h2>
      <form class="field-row" onSubmit={submit}>
        <Field label={text.paste} enterKeyHint="go" aria-invalid={problem !== null} value={typed} onChange={onType} />
        <Button type="submit">{text.open}</Button>
      </form>
      {problem && (
        <p class="field-error" role="alert">
          {problem}
        </p>
      )}
      <ul>
        {challenges.value.map(({ code, tag, match, name, outcome }) => {
          const own = results.value[tag]?.outcome;
          return (
            <li key={code}>
              <button type="button" class="match-row" onClick={() => onOpen({ tag, match })}>
                <b class="player-text one-line">
                  <bdi>{name}</bdi> · {gameName(match.game)}
                </b>
                <span class="muted player-text">{own ? verdictWords(own, outcome, name) : statusOf(tag).line}</span>
              </button>
              <IconButton icon={removeIcon} label={text.remove(name)} onClick={() => book.removeChallenge(code)} />
            </li>
          );
        })}
      </ul>
      <p class="muted">{text.about}</p>
    </section>
  );
}

import deleteIcon from 'icons:lucide/trash-2';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { OptionValues } from '../../games/rule-book';
import { tidy } from '../../room/names';
import type { GameId } from '../../rules/game';
import { ruleSetText } from '../../text/first-screen';
import { Button, IconButton } from '../kit/button';
import { Confirm } from '../kit/confirm';
import { Field } from '../kit/field';
import { toast } from '../kit/toasts';
import { MOST_SETS, obstacleTo, withSet } from './options';
import type { RuleSet } from './schema';
import { setup, tappedSet, updateSets } from './store';

const MAX_SET_NAME = 20;

interface Question {
  words(text: ReturnType<typeof ruleSetText>): { title: string; body: string; action: string };
  yes(): void;
}

interface OwnSets {
  section: ComponentChildren;
  /** For the dialog to close by: a name that was typed is kept first. */
  close(): void;
}

/** The part of a dialog that keeps the options in force under a name, and deletes kept sets. */
export function useOwnSets(game: GameId, options: OptionValues, onClose: () => void): OwnSets {
  const text = ruleSetText();
  const [typed, setTyped] = useState('');
  const [question, setQuestion] = useState<Question | null>(null);
  const [deletions, setDeletions] = useState(0);
  const heading = useRef<HTMLHeadingElement>(null);
  // The bin that had the focus is gone.
  useEffect(() => void (deletions > 0 && heading.current?.focus()), [deletions]);

  const name = tidy(typed, MAX_SET_NAME);
  const sets: RuleSet[] = setup.value.rules[game].sets;
  const obstacle = name ? obstacleTo(game, { name, options }, sets) : null;
  const refusal = obstacle && { preset: text.presetName, full: text.tooManySets(MOST_SETS), used: null }[obstacle];

  function keep(afterwards?: () => void) {
    const yes = () => {
      updateSets(game, (kept) => withSet(kept, { name, options }));
      tappedSet.value = name;
      toast(text.kept(name));
      setTyped('');
      afterwards?.();
    };
    if (obstacle)
      setQuestion({
        words: (text) => ({ title: text.replaceTitle(name), body: text.replaceBody, action: text.replace }),
        yes,
      });
    else yes();
  }

  function forget(unwanted: string) {
    const yes = () => {
      updateSets(game, (kept) => kept.filter((set) => set.name !== unwanted));
      setDeletions(deletions + 1);
    };
    setQuestion({
      words: (text) => ({ title: text.forgetTitle(unwanted), body: text.forgetBody, action: text.delete }),
      yes,
    });
  }

  function close() {
    if (!name) onClose();
    else if (!refusal) keep(onClose);
    else
      setQuestion({
        words: (text) => ({ title: text.unkeptTitle(name), body: refusal, action: text.closeAnyway }),
        yes: onClose,
      });
  }

  function submit(event: Event) {
    event.preventDefault();
    keep();
  }

  const section = (
    <section class="stack own-sets">
      <h3 ref={heading} tabIndex={-1}>
        {text.ownSets}
      </h3>
      <form class="field-row" onSubmit={submit}>
        <Field
          label={text.setName}
          placeholder={text.setExample}
          maxLength={MAX_SET_NAME}
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" disabled={!name || refusal !== null}>
          {text.keep}
        </Button>
      </form>
      {refusal && (
        <p class="field-error" role="alert">
          {refusal}
        </p>
      )}
      {sets.map((set) => (
        <div key={set.name} class="own-set apart">
          <b class="player-text">{set.name}</b>
          <IconButton icon={deleteIcon} label={text.forget(set.name)} onClick={() => forget(set.name)} />
        </div>
      ))}
      {question && (
        <Confirm
          {...question.words(text)}
          onConfirm={() => {
            setQuestion(null);
            question.yes();
          }}
          onClose={() => setQuestion(null)}
        />
      )}
    </section>
  );
  return { section, close };
}

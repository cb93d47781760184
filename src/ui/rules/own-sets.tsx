import deleteIcon from 'icons:lucide/trash-2';
import { useState } from 'preact/hooks';
import type { GameId } from '../../rules/game';
import { ruleSetText } from '../../text/rule-sets';
import { Button, IconButton } from '../kit/button';
import { Field } from '../kit/field';
import { toast } from '../kit/toasts';
import type { Options } from './rule-book';
import { type RuleSet, setup, updateRules } from './store';

const MOST_SETS = 6;
const MAX_SET_NAME = 20;

/** Names the options in force and keeps them. A name that is in use gets the new rules. */
export function OwnSets({ game, options }: { game: GameId; options: Options }) {
  const text = ruleSetText();
  const [typed, setTyped] = useState('');
  const name = typed.trim();
  const sets: RuleSet[] = setup.value.rules[game].sets;
  const without = (unwanted: string) => sets.filter((set) => set.name !== unwanted);

  function keep(event: Event) {
    event.preventDefault();
    if (without(name).length >= MOST_SETS) return toast(text.tooManySets(MOST_SETS), 'warning');
    updateRules(game, { sets: [...without(name), { name, options }] });
    toast(text.kept(name));
    setTyped('');
  }

  return (
    <section class="stack">
      <h3>{text.ownSets}</h3>
      <form class="field-row" onSubmit={keep}>
        <Field
          label={text.setName}
          placeholder={text.setExample}
          maxLength={MAX_SET_NAME}
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" disabled={!name}>
          {text.keep}
        </Button>
      </form>
      {sets.map((set) => (
        <div key={set.name} class="own-set">
          <b class="player-text">{set.name}</b>
          <IconButton
            icon={deleteIcon}
            label={text.forget(set.name)}
            onClick={() => updateRules(game, { sets: without(set.name) })}
          />
        </div>
      ))}
    </section>
  );
}

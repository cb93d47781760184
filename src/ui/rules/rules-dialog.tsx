import { partOf } from '../../games';
import type { OptionValues } from '../../games/rule-book';
import type { GameId, Refusal } from '../../rules/game';
import { kitText, ruleSetText } from '../../text/first-screen';
import { Button } from '../kit/button';
import { Choice } from '../kit/choice';
import { Dialog } from '../kit/dialog';
import { Note } from '../kit/note';
import { Toggle } from '../kit/toggle';
import { minutesOf } from './options';
import { useOwnSets } from './own-sets';
import './rules.css';

interface ConflictsProps {
  game: GameId;
  options: OptionValues;
  conflicts: Refusal[];
  onChange?(options: OptionValues): void;
}

/** Says which options cannot go together, and offers the change that ends it. */
export function Conflicts({ game, options, conflicts, onChange }: ConflictsProps) {
  const book = partOf(game, 'ruleBook');
  return conflicts
    .flatMap((conflict) => book.explain?.(conflict) ?? [])
    .map(({ text, option, change }) => {
      const solve = onChange && (
        <Button onClick={() => onChange({ ...options, [option]: change?.to ?? false })}>
          {change?.label ?? ruleSetText().turnOff(book.text()[option].label)}
        </Button>
      );
      return (
        <Note key={text} action={solve}>
          {text}
        </Note>
      );
    });
}

export interface RulesProps {
  game: GameId;
  options: OptionValues;
  seats: number;
  conflicts: Refusal[];
  onChange(options: OptionValues): void;
}

function OptionControl({ option, game, options, seats, onChange }: RulesProps & { option: string }) {
  const book = partOf(game, 'ruleBook');
  const text = book.text()[option];
  const change = (value: OptionValues[string]) => onChange({ ...options, [option]: value });
  if (!('values' in text)) return <Toggle {...text} checked={options[option] === true} onChange={change} />;

  const isNumber = typeof options[option] === 'number';
  const values = Object.entries(text.values).map(([value, label]) => ({
    value: isNumber ? Number(value) : value,
    label,
    note:
      option === book.length.option
        ? ruleSetText().minutes(minutesOf(game, { ...options, [option]: value }, seats))
        : undefined,
  }));
  return (
    <Choice
      label={text.label}
      hint={book.limits?.(option, options, seats).join(' ')}
      layout={isNumber ? 'segments' : 'list'}
      options={values}
      value={options[option]}
      onChange={change}
    />
  );
}

export function RulesDialog({ onClose, ...rules }: RulesProps & { onClose(): void }) {
  const text = ruleSetText();
  const { groups, matters } = partOf(rules.game, 'ruleBook');
  const ownSets = useOwnSets(rules.game, rules.options, onClose);
  const footer = (
    <>
      <Conflicts {...rules} />
      <Button variant="primary" onClick={ownSets.close}>
        {kitText().done}
      </Button>
    </>
  );
  return (
    <Dialog title={text.moreRules} wide onClose={ownSets.close} footer={footer}>
      <div class="rule-groups">
        {Object.entries(groups).map(([group, keys]) => (
          <section key={group} class="stack">
            <h3>{text.groups[group as keyof typeof groups]}</h3>
            {keys
              .filter((key) => matters?.(key, rules.options) ?? true)
              .map((key) => (
                <OptionControl key={key} option={key} {...rules} />
              ))}
          </section>
        ))}
        {ownSets.section}
      </div>
    </Dialog>
  );
}

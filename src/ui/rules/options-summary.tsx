import type { GameId } from '../../rules/game';
import { ruleSetText } from '../../text/rule-sets';
import { type Options, RULE_BOOKS } from './rule-book';
import './rules.css';

/** The options in force, in plain words. */
export function OptionsSummary({ game, options }: { game: GameId; options: unknown }) {
  const book = RULE_BOOKS[game];
  const chosen = options as Options;
  const { on, off } = ruleSetText();
  const keys = Object.values(book.groups)
    .flat()
    .filter((key) => book.matters(key, chosen));
  const unused = keys.filter((key) => chosen[key] === false);
  return (
    <dl class="options-summary">
      {keys
        .filter((key) => !unused.includes(key))
        .map((key) => {
          const text = book.text()[key];
          return (
            <div key={key}>
              <dt>{text.label}</dt>
              <dd>{'values' in text ? text.values[String(chosen[key])] : `${on}. ${text.hint}`}</dd>
            </div>
          );
        })}
      {unused.length > 0 && (
        <div>
          <dt>{off}</dt>
          <dd>{unused.map((key) => book.text()[key].label).join(', ')}</dd>
        </div>
      )}
    </dl>
  );
}

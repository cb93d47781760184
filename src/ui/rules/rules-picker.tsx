import slidersIcon from 'icons:lucide/sliders-horizontal';
import { useState } from 'preact/hooks';
import { partOf } from '../../games';
import type { GameId } from '../../rules/game';
import { ruleSetText } from '../../text/first-screen';
import { Button } from '../kit/button';
import { Choice } from '../kit/choice';
import { Dialog } from '../kit/dialog';
import { chosenAmong, minutesOf, nearestPreset, presetDifferences, presetsOf } from './options';
import { Conflicts, RulesDialog, type RulesProps } from './rules-dialog';
import { setup, tappedSet } from './store';
import './rules.css';

function Comparison({ game, onClose }: { game: GameId; onClose(): void }) {
  const text = ruleSetText();
  const book = partOf(game, 'ruleBook');
  return (
    <Dialog title={text.comparison} onClose={onClose} stacked>
      <p>{[...presetsOf(game).map(([preset]) => text.aboutPresets[preset]), text.differOnlyHere].join(' ')}</p>
      <table class="comparison">
        {presetDifferences(game).map(({ option, values }) => (
          <tbody key={option}>
            <tr>
              <th scope="rowgroup" colSpan={2}>
                {book.text()[option].label}
              </th>
            </tr>
            {values.map(({ words, presets }) => (
              <tr key={words}>
                <th scope="row">{presets.map((preset) => text.presets[preset]).join(', ')}</th>
                <td>{words}</td>
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </Dialog>
  );
}

/** Owners of the box would take the house rules for faults, so wherever a preset is named this says how they differ. */
export function PresetsNote({ game }: { game: GameId }) {
  const text = ruleSetText();
  const [open, setOpen] = useState(false);
  return (
    <div class="presets-note apart">
      <p class="muted">{partOf(game, 'ruleBook').about().presetsNote}</p>
      <Button variant="quiet" onClick={() => setOpen(true)}>
        {text.compare}
      </Button>
      {open && <Comparison game={game} onClose={() => setOpen(false)} />}
    </div>
  );
}

/** The presets, the player's own sets and the game's length. Every other option is behind "more rules". */
export function RulesPicker(props: RulesProps) {
  const { game, options, seats, onChange } = props;
  const [open, setOpen] = useState(false);
  const text = ruleSetText();
  const { length } = partOf(game, 'ruleBook');
  const chosenLength = String(options[length.option]);

  const presets = presetsOf(game);
  const sets = [
    ...presets.map(([preset, values]) => ({
      name: text.presets[preset],
      options: { ...values, [length.option]: chosenLength },
    })),
    ...setup.value.rules[game].sets,
  ];
  const chosen = chosenAmong(sets, game, options, tappedSet.value);
  function choose(index: number) {
    tappedSet.value = sets[index].name;
    onChange(sets[index].options);
  }

  const lengths = [...new Set([length.short, length.full, chosenLength])].map((value) => ({
    value,
    label: [text.lengths.short, text.lengths.full][[length.short, length.full].indexOf(value)] ?? text.custom,
    note: text.minutes(minutesOf(game, { ...options, [length.option]: value }, seats)),
  }));

  return (
    <>
      <Choice
        label={text.rules}
        class="choice-inline rule-sets"
        options={sets.map(({ name }, value) => ({
          value,
          label: value < presets.length ? name : <span class="player-text">{name}</span>,
        }))}
        value={chosen ? sets.indexOf(chosen) : null}
        onChange={choose}
      />
      <PresetsNote game={game} />
      <Choice
        label={text.length}
        class="choice-inline"
        options={lengths}
        value={chosenLength}
        onChange={(value) => onChange({ ...options, [length.option]: value })}
      />
      <Button variant="quiet" class="more-rules" icon={slidersIcon} onClick={() => setOpen(true)}>
        {text.moreRules}
        {!chosen && <span class="tag">{text.changes(nearestPreset(game, options).changed.length)}</span>}
      </Button>
      {open ? <RulesDialog {...props} onClose={() => setOpen(false)} /> : <Conflicts {...props} />}
    </>
  );
}

import plusIcon from 'icons:lucide/plus';
import judgeIcon from 'icons:lucide/scale';
import removeIcon from 'icons:lucide/x';
import { useRef, useState } from 'preact/hooks';
import { AVATARS } from '../../art/avatars';
import { gameName, gamesWith, partOf } from '../../games';
import type { OptionValues } from '../../games/rule-book';
import { MAX_NAME_LENGTH } from '../../room/limits';
import { areAlike } from '../../room/names';
import { type GameId, MAX_SEATS, MIN_SEATS } from '../../rules/game';
import { rulesOf } from '../../scorepad/tally';
import { homeText, ruleSetText } from '../../text/first-screen';
import { padJudgeText, padSetupText } from '../../text/scorepad';
import { Avatar } from '../kit/avatar';
import { Button, IconButton } from '../kit/button';
import { Field } from '../kit/field';
import { chosenAmong, nearestPreset } from '../rules/options';
import { RulesPicker } from '../rules/rules-picker';
import { setup, tappedSet } from '../rules/store';
import { Frame } from './frame';
import { JudgeDialog } from './judge-dialog';
import { desk, setTable, startPad, type Table } from './store';
import './setup.css';

function firstTable(): Table {
  const [game] = gamesWith('scorepad');
  return { game, options: setup.peek().rules[game].last, names: ['', '', '', ''] };
}

/** Those who played before and are not at this table, each to seat with a tap. */
export function KnownNames({ seated, onPick }: { seated: string[]; onPick(name: string): void }) {
  const known = desk.value.names.filter((name) => !seated.some((other) => areAlike(name, other)));
  if (known.length === 0) return null;
  return (
    <fieldset class="pad-known">
      <legend class="muted">{padSetupText().known}</legend>
      {known.map((name) => (
        <Button key={name} class="player-text" onClick={() => onPick(name)}>
          {name}
        </Button>
      ))}
    </fieldset>
  );
}

function Names({ names, onChange }: { names: string[]; onChange(names: string[]): void }) {
  const text = padSetupText();
  const list = useRef<HTMLOListElement>(null);
  const focusOn = (seat: number) => setTimeout(() => list.current?.querySelectorAll('input')[seat]?.focus());
  const blank = names.findIndex((name) => name.trim() === '');
  const hasRoom = names.length < MAX_SEATS;
  return (
    <>
      <ol ref={list} class="pad-names">
        {names.map((name, seat) => (
          <li key={seat}>
            <Avatar id={AVATARS[seat]} size={40} />
            <form
              onSubmit={(event) => {
                event.preventDefault();
                event.currentTarget.querySelector('input')?.blur();
                focusOn(seat + 1);
              }}
            >
              <Field
                label={text.name(seat + 1)}
                hideLabel
                placeholder={text.name(seat + 1)}
                value={name}
                maxLength={MAX_NAME_LENGTH}
                autocapitalize="words"
                enterkeyhint={seat < names.length - 1 ? 'next' : 'done'}
                onChange={(typed) => onChange(names.with(seat, typed))}
              />
            </form>
            <IconButton
              icon={removeIcon}
              label={text.remove(name || text.name(seat + 1))}
              disabled={names.length <= MIN_SEATS}
              onClick={() => onChange(names.toSpliced(seat, 1))}
            />
          </li>
        ))}
      </ol>
      {hasRoom && (
        <Button
          icon={plusIcon}
          onClick={() => {
            onChange([...names, '']);
            focusOn(names.length);
          }}
        >
          {text.add}
        </Button>
      )}
      {(hasRoom || blank >= 0) && (
        <KnownNames
          seated={names}
          onPick={(name) => onChange(blank < 0 ? [...names, name] : names.with(blank, name))}
        />
      )}
    </>
  );
}

function nameOfRules(game: GameId, options: OptionValues): string {
  const text = ruleSetText();
  const { preset, changed } = nearestPreset(game, options);
  if (changed.length === 0) return text.presets[preset];
  const named = chosenAmong(setup.value.rules[game].sets, game, options, tappedSet.value);
  return named?.name ?? `${text.presets[preset]}, ${text.changes(changed.length)}`;
}

export function SetupScreen({ onBack }: { onBack(): void }) {
  const text = padSetupText();
  const [judging, setJudging] = useState(false);
  const table = desk.value.table ?? firstTable();
  const { game, names } = table;
  const options = table.options as OptionValues;
  const seats = names.length;
  const conflicts = partOf(game, 'ruleBook').conflicts(options, seats);
  const { rounds } = rulesOf(table).deal({ options, seats, away: [], round: 1 });
  const action = (
    <Button variant="quiet" icon={judgeIcon} onClick={() => setJudging(true)}>
      {padJudgeText().short}
    </Button>
  );
  return (
    <Frame game={game} title={homeText().scorepad} action={action} class="pad-setup" onBack={onBack}>
      <div class="pad-scroll">
        <section class="logbook-sheet paper stack">
          <p>{text.lead(gameName(game))}</p>
          <Names names={names} onChange={(names) => setTable({ ...table, names })} />
        </section>
        <section class="logbook-sheet paper stack pad-rules">
          <RulesPicker
            game={game}
            options={options}
            seats={seats}
            conflicts={conflicts}
            onChange={(options) => setTable({ ...table, options })}
          />
        </section>
      </div>
      <div class="pad-dock">
        <p class="pad-summary player-text">{text.summary(seats, nameOfRules(game, options), rounds)}</p>
        <Button variant="primary" large disabled={conflicts.length > 0} onClick={() => startPad(table)}>
          {homeText().start}
        </Button>
      </div>
      {judging && <JudgeDialog game={game} options={options} onClose={() => setJudging(false)} />}
    </Frame>
  );
}

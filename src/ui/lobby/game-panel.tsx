import scrollIcon from 'icons:lucide/scroll-text';
import { useState } from 'preact/hooks';
import type { OptionValues } from '../../games/rule-book';
import { MIN_SEATS } from '../../rules/game';
import { ruleSetText } from '../../text/first-screen';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import type { Session } from '../room/session';
import { GameChoice, GameTile } from '../rules/game-choice';
import { minutesOf, nearestPreset } from '../rules/options';
import { OptionsSummary } from '../rules/options-summary';
import { useOwnSets } from '../rules/own-sets';
import { Conflicts, type RulesProps } from '../rules/rules-dialog';
import { PresetsNote, RulesPicker } from '../rules/rules-picker';
import { setup, updateRules } from '../rules/store';

type ChosenRulesProps = Omit<RulesProps, 'onChange'>;

function ChosenRulesDialog({ game, options, seats, onClose }: ChosenRulesProps & { onClose(): void }) {
  const ownSets = useOwnSets(game, options, onClose);
  return (
    <Dialog title={ruleSetText().rules} onClose={ownSets.close} stacked>
      <OptionsSummary game={game} options={options} seats={seats} />
      {ownSets.section}
    </Dialog>
  );
}

/** The nearest preset, and how long a game takes. */
export function RulesInBrief({ game, options, seats }: Pick<RulesProps, 'game' | 'options' | 'seats'>) {
  const text = ruleSetText();
  const { preset, changed } = nearestPreset(game, options);
  return (
    <>
      <p>
        <b>{text.presets[preset]}</b> {changed.length > 0 && <span class="tag">{text.changes(changed.length)}</span>}
      </p>
      <p class="muted">{text.minutes(minutesOf(game, options, seats))}</p>
    </>
  );
}

function ChosenRules(props: ChosenRulesProps) {
  const { game, options, conflicts } = props;
  const text = ruleSetText();
  const [open, setOpen] = useState(false);
  return (
    <>
      <div class="chosen-rules">
        <GameTile game={game} />
        <div>
          <RulesInBrief {...props} />
          <Button icon={scrollIcon} onClick={() => setOpen(true)}>
            {text.seeRules}
          </Button>
        </div>
      </div>
      <PresetsNote game={game} />
      <Conflicts game={game} options={options} conflicts={conflicts} />
      {open && <ChosenRulesDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The game and its rules: the organiser's to choose, and everyone's to read. */
export function GamePanel({ session: { room, snapshot } }: { session: Session }) {
  const { game, options, seats, conflicts, isOrganiser } = snapshot.value;
  const rules = { game, options: options as OptionValues, seats: Math.max(seats.length, MIN_SEATS), conflicts };
  function choose(chosen: typeof game, last: OptionValues) {
    room.command({ type: 'choose', game: chosen, options: last });
    updateRules(chosen, last);
  }
  if (!isOrganiser) return <ChosenRules {...rules} />;
  return (
    <>
      <GameChoice game={game} onChange={(other) => choose(other, setup.peek().rules[other].last)} />
      <RulesPicker {...rules} onChange={(changed) => choose(game, changed)} />
    </>
  );
}

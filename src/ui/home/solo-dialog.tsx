import minusIcon from 'icons:lucide/minus';
import pencilIcon from 'icons:lucide/pencil';
import plusIcon from 'icons:lucide/plus';
import { useEffect, useState } from 'preact/hooks';
import { laterFaces } from '../../art/avatars';
import { gameName, partOf } from '../../games';
import type { SavedRoom } from '../../room/api';
import { MAX_SEATS } from '../../rules/game';
import { homeText, peopleText } from '../../text/first-screen';
import { lineUp } from '../captains/line-up';
import { download } from '../download';
import { Avatar } from '../kit/avatar';
import { Button, IconButton } from '../kit/button';
import { Choice } from '../kit/choice';
import { Dialog } from '../kit/dialog';
import { Icon } from '../kit/icon';
import { lazy } from '../kit/lazy';
import { optionsOf } from '../kit/options';
import { playSolo } from '../room/session';
import { GameChoice } from '../rules/game-choice';
import { RulesPicker } from '../rules/rules-picker';
import { setup, updateRules, updateSetup } from '../rules/store';
import './dialogs.css';

const ChooseCaptains = lazy(
  async () => (await download(import('../captains/choose-captains'), 'table')).ChooseCaptains,
);

function BotCount({ bots }: { bots: number }) {
  const text = homeText();
  const [choosing, setChoosing] = useState(false);
  useEffect(() => void laterFaces.load(), []);
  const step = (by: number) => ({
    variant: 'plain' as const,
    // Not `disabled`, which would drop the keyboard's focus at either end.
    'aria-disabled': bots + by < 1 || bots + by >= MAX_SEATS,
    onClick: () => updateSetup({ bots: Math.min(Math.max(bots + by, 1), MAX_SEATS - 1) }),
  });
  return (
    <div class="bot-count" data-repeatable>
      <b>{text.bots}</b>
      <button type="button" class="later-faces" aria-label={text.chooseCaptains} onClick={() => setChoosing(true)}>
        {lineUp.value.slice(0, bots).map((captain) => (
          <span key={captain}>
            <Avatar id={`bot-${captain}`} size={34} />
          </span>
        ))}
        <Icon svg={pencilIcon} />
      </button>
      <IconButton icon={minusIcon} label={text.fewerBots} {...step(-1)} />
      <output aria-label={text.bots}>{bots}</output>
      <IconButton icon={plusIcon} label={text.moreBots} {...step(1)} />
      {choosing && <ChooseCaptains onClose={() => setChoosing(false)} />}
    </div>
  );
}

/** `saved` is undefined until the saves have been read, and a game must not replace one without the warning. */
export function SoloDialog({ saved, onClose }: { saved?: SavedRoom | null; onClose(): void }) {
  const text = homeText();
  const { game, bots, level, rules } = setup.value;
  const options = rules[game].last;
  const conflicts = partOf(game, 'ruleBook').conflicts(options, bots + 1);
  function start() {
    onClose();
    playSolo({ game, options, bots: Array(bots).fill(level), captains: lineUp.peek() });
  }
  const footer = (
    <>
      {saved?.phase === 'playing' && <p class="solo-warning">{text.replacesSave(gameName(saved.game))}</p>}
      <Button variant="primary" large disabled={conflicts.length > 0 || saved === undefined} onClick={start}>
        {text.start}
      </Button>
    </>
  );
  return (
    <Dialog title={text.solo} class="solo-dialog" onClose={onClose} footer={footer}>
      <div class="solo-setup">
        <div class="stack">
          <GameChoice game={game} onChange={(game) => updateSetup({ game })} />
          <BotCount bots={bots} />
          <Choice
            label={peopleText().level}
            class="choice-inline"
            options={optionsOf(peopleText().levels)}
            value={level}
            onChange={(level) => updateSetup({ level })}
          />
        </div>
        <div class="stack">
          <RulesPicker
            game={game}
            options={options}
            seats={bots + 1}
            conflicts={conflicts}
            onChange={(last) => updateRules(game, last)}
          />
        </div>
      </div>
    </Dialog>
  );
}

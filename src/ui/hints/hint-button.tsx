import hintIcon from 'icons:lucide/lightbulb';
import { useState } from 'preact/hooks';
import { advise } from '../../bots/advice';
import { partOf } from '../../games';
import type { GameId } from '../../rules/game';
import { hintText } from '../../text';
import { IconButton } from '../kit/button';
import { toast } from '../kit/toasts';
import { useTable } from '../table/context';
import { useShortcuts } from '../table/keys';
import { progress, remember } from '../tutorial/store';
import { hintWords } from './reason-words';
import './hint-button.css';

const AIM_TIP = 'hint-aim';

/** With the first hint, as with any tip that is given once. */
function tellAim(game: GameId): void {
  const { wantsTips, games } = progress.peek();
  if (!wantsTips || games[game].tips.includes(AIM_TIP)) return;
  remember(game, 'tips', AIM_TIP);
  toast(hintText().aim);
}

/** Asks the hard bot's search about the moves on offer, from the player's own view. `onHint` hears of each real choice. */
export function HintButton({ onHint }: { onHint?(): void }) {
  const controller = useTable();
  const { table, nameOf } = controller;
  const [thinking, setThinking] = useState(false);
  const text = hintText();
  const moves = table.moves.value;
  const canAsk = moves.some((move) => table.rules.pace.demand(move) !== 'ready');

  async function ask(): Promise<void> {
    if (!canAsk) return toast(text.notNow);
    if (thinking) return;
    const view = table.shown.peek()?.view;
    if (moves.length > 1) tellAim(table.game);
    setThinking(true);
    const { move, reason, chances } = await advise(table.game, view, moves).finally(() => setThinking(false));
    if (table.moves.peek() !== moves) return;
    if (moves.length > 1) onHint?.();
    controller.suggest({
      move,
      chances,
      // Read when shown, so that it follows a change of language.
      get text() {
        return hintWords(
          table.game,
          partOf(table.game, 'table').recap.words(move, view, nameOf).advice,
          reason,
          nameOf,
        );
      },
    });
  }

  useShortcuts((code) => {
    if (code === 'KeyH') ask();
    return code === 'KeyH';
  });
  return (
    <IconButton
      class="hint-button"
      icon={hintIcon}
      label={text.hint}
      aria-keyshortcuts="H"
      aria-disabled={!canAsk}
      data-anchor="hint"
      data-thinking={thinking}
      onClick={ask}
    />
  );
}

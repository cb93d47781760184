import hintIcon from 'icons:lucide/lightbulb';
import { useState } from 'preact/hooks';
import { advise } from '../../bots/advice';
import { partOf } from '../../games';
import { hintText } from '../../text';
import { IconButton } from '../kit/button';
import { toast } from '../kit/toasts';
import { useTable } from '../table/context';
import { useShortcuts } from '../table/keys';
import { hintWords } from './reason-words';
import './hint-button.css';

/** Asks the hard bot's search about the moves on offer, from the player's own view. */
export function HintButton() {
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
    setThinking(true);
    const { move, reason, chances } = await advise(table.game, view, moves).finally(() => setThinking(false));
    if (table.moves.peek() !== moves) return;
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

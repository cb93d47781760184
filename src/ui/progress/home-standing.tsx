import openIcon from 'icons:lucide/chevron-right';
import type { ComponentChildren } from 'preact';
import { gameName } from '../../games';
import { duePuzzles, ownGames, rivalsOf, tallyAgainst } from '../../storage/history/standing';
import { progressText, progressWords, puzzleText } from '../../text/progress';
import { useLogbook } from '../history/store';
import { Icon } from '../kit/icon';
import { showProgress } from './open';
import { studies } from './store';

export const words = progressWords;

/** The player's record against the rivals of their last game. With no game to tell of, it shows its children. */
export function HomeStanding({ children }: { children: ComponentChildren }) {
  const games = ownGames(useLogbook().entries);
  if (games.length === 0) return children;
  const text = progressText();
  const [{ game }, rivals] = [games[0], rivalsOf(games[0])];
  const { wins, games: played } = tallyAgainst(rivals, ownGames(games, game), studies.value);
  const due = duePuzzles(games, studies.value, Date.now()).length;
  return (
    <button type="button" class="home-standing" onClick={showProgress}>
      <span>
        {gameName(game)} · {text.standing(rivals, wins, played)}
        {due > 0 && ` · ${puzzleText().waiting(due)}`}
      </span>
      <Icon svg={openIcon} />
    </button>
  );
}

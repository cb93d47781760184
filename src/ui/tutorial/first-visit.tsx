import closeIcon from 'icons:lucide/x';
import { GAME_IDS, type GameId } from '../../rules/game';
import { names } from '../../text/names';
import { offerText } from '../../text/tutorial/offer';
import { Button, IconButton } from '../kit/button';
import { showPage } from '../routes';
import { progress, updateProgress } from './store';
import './first-visit.css';

function quickStart(game: GameId): void {
  showPage({
    kind: 'screen',
    async load() {
      const { LearnScreen } = await import('./learn-screen');
      return ({ onClose }) => <LearnScreen quickStart={game} onClose={onClose} />;
    },
  });
}

/** Offers the quick start until it is taken or turned down: of either game at home, of the room's game in a lobby. */
export function FirstVisit({ game }: { game?: GameId }) {
  if (progress.value.offered) return null;
  const text = offerText();
  const title = game ? text.titleFor(names().games[game]) : text.title;
  return (
    <section class="first-visit paper" aria-label={title}>
      <p>{title}</p>
      <IconButton icon={closeIcon} label={text.decline} onClick={() => updateProgress({ offered: true })} />
      <div>
        {(game ? [game] : GAME_IDS).map((id) => (
          <Button key={id} variant="primary" onClick={() => quickStart(id)}>
            {game ? text.whileWaiting : names().games[id]}
          </Button>
        ))}
      </div>
    </section>
  );
}

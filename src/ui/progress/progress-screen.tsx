import puzzleIcon from 'icons:lucide/puzzle';
import { useEffect, useState } from 'preact/hooks';
import { GAME_IDS } from '../../rules/games';
import { duePuzzles, type OwnEntry, ownGames, type PuzzleOfGame, puzzlesOf } from '../../storage/history/standing';
import { isDone, mergeStudies } from '../../storage/history/studies';
import { progressText, puzzleText } from '../../text/progress';
import { LogbookPage } from '../history/logbook-page';
import { pastGames, useLogbook } from '../history/store';
import { Button } from '../kit/button';
import { PropImage } from '../kit/prop-image';
import type { PageProps } from '../routes';
import { GameProgress } from './game-progress';
import { PuzzleScreen } from './puzzle-screen';
import { studies, updateStudies } from './store';
import { study, tasksOf } from './study';
import './progress.css';

/** Studies games for as long as it is shown, and says how many still await their review. */
function useStudying(): number {
  const [tasks] = useState(() => tasksOf(pastGames, studies.peek()));
  const [done, setDone] = useState(0);
  useEffect(() => {
    if (done === tasks.length) return;
    const stopper = new AbortController();
    const { signal } = stopper;
    study(pastGames, tasks[done], { signal }).then(
      (found) => {
        const fresh = { games: found ? { [tasks[done].entry.key]: found } : {} };
        updateStudies((known) => mergeStudies(known, fresh, pastGames.read().entries));
        setDone(done + 1);
      },
      (error) => {
        if (!signal.aborted) throw error;
      },
    );
    return () => stopper.abort();
  }, [done]);
  return tasks.slice(done).filter(({ reviews }) => reviews).length;
}

function Puzzles({ games, onSolve }: { games: OwnEntry[]; onSolve(due: PuzzleOfGame[]): void }) {
  const text = puzzleText();
  const left = useStudying();
  const due = duePuzzles(games, studies.value, Date.now());
  const waiting = puzzlesOf(games, studies.value).filter(({ puzzle }) => !isDone(puzzle.solves)).length;
  const news = due.length > 0 ? text.about : waiting > 0 ? text.later(waiting) : left > 0 ? '' : text.none;
  return (
    <section class="logbook-sheet paper puzzles" aria-label={text.title}>
      <header>
        <PropImage prop="spyglass" size={32} />
        <h2>{text.title}</h2>
      </header>
      {news && <p>{news}</p>}
      {due.length > 0 && (
        <Button variant="primary" icon={puzzleIcon} onClick={() => onSolve(due)}>
          {text.solve(due.length)}
        </Button>
      )}
      <p class="muted" role="status">
        {left > 0 && text.reviewing(left)}
      </p>
    </section>
  );
}

/** Where the player stands, and their own mistakes as puzzles. */
export function ProgressScreen({ onClose }: PageProps) {
  const text = progressText();
  const games = ownGames(useLogbook().entries);
  const [solving, setSolving] = useState<PuzzleOfGame[] | null>(null);
  if (solving) return <PuzzleScreen puzzles={solving} onClose={() => setSolving(null)} />;
  return (
    <LogbookPage title={text.title} onClose={onClose}>
      <Puzzles games={games} onSolve={setSolving} />
      <div class="all-statistics">
        {GAME_IDS.map((game) => (
          <GameProgress key={game} game={game} games={ownGames(games, game)} />
        ))}
      </div>
      <p class="muted">{text.basis}</p>
    </LogbookPage>
  );
}

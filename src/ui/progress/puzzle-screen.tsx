import closeIcon from 'icons:lucide/x';
import { signal } from '@preact/signals';
import { useMemo, useState } from 'preact/hooks';
import { advise, adviserOf } from '../../bots/advice';
import { type Decision, decisionsOf, judge, type Mistake } from '../../bots/review';
import { partOf } from '../../games';
import { sameJson } from '../../lib/json';
import type { Tagged } from '../../rules/game';
import type { PuzzleOfGame } from '../../storage/history/standing';
import { afterTry, isSamePuzzle } from '../../storage/history/studies';
import { historyText } from '../../text';
import { kitText } from '../../text/first-screen';
import { puzzleText } from '../../text/progress';
import { MistakeVerdict } from '../history/mistake-sheet';
import { labelsOf } from '../history/players';
import { pastGames } from '../history/store';
import { useBack } from '../kit/back';
import { Button, IconButton } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { Note } from '../kit/note';
import { timeScale } from '../settings/store';
import { useTable } from '../table/context';
import type { TableSource } from '../table/source';
import { TableScreen } from '../table/table-screen';
import { updateStudies } from './store';

/** What was wrong with an answer, or else the best move and its reason. */
type Verdict = { mistake: Mistake } | { answer: Tagged; best: Tagged; reason: Tagged };

function decisionOf({ entry, puzzle }: PuzzleOfGame): Decision | undefined {
  const opened = pastGames.open(entry.key);
  const decisions = opened.ok ? decisionsOf(opened.game.record, entry.seat) : [];
  return decisions.find(({ at, moves }) => isSamePuzzle(at, puzzle) && moves.length > 1);
}

function keepTry({ entry: { key }, puzzle }: PuzzleOfGame, isSolved: boolean): void {
  updateStudies(({ games }) => {
    const review = games[key]?.review;
    if (!review) return {};
    const puzzles = review.puzzles.map((each) =>
      isSamePuzzle(puzzle, each) ? afterTry(each, isSolved, Date.now()) : each,
    );
    return { games: { ...games, [key]: { ...games[key], review: { ...review, puzzles } } } };
  });
}

/** Any move that a review would not call a mistake solves it. */
async function verdictOn(
  { entry: { game, seat } }: PuzzleOfGame,
  decision: Decision,
  answer: Tagged,
): Promise<Verdict> {
  const mistake = await judge(game, seat, { ...decision, made: answer });
  if (mistake) return { mistake };
  const { move, reason } = await advise(game, decision.view, decision.moves);
  return { answer, best: move, reason };
}

interface PuzzleProps {
  puzzle: PuzzleOfGame;
  count: [at: number, of: number];
  onward: { label: string; go(): void };
  onClose(): void;
}

function Outcome({
  verdict,
  decision,
  onward,
  onClose,
}: { verdict: Verdict; decision: Decision } & Pick<PuzzleProps, 'onward' | 'onClose'>) {
  const text = puzzleText();
  const { table, nameOf } = useTable();
  const isMissed = 'mistake' in verdict;
  const labelOf = (move: Tagged) => partOf(table.game, 'table').recap.words(move, decision.view, nameOf).label;
  const footer = (
    <Button variant="primary" data-autofocus onClick={onward.go}>
      {onward.label}
    </Button>
  );
  return (
    <Dialog
      title={isMissed ? text.missed : text.solved}
      class="puzzle-outcome"
      footer={footer}
      onClose={onClose}
      stacked
    >
      {isMissed ? (
        <MistakeVerdict mistake={verdict.mistake} nameOf={nameOf} madeLabel={text.answer} />
      ) : (
        <p>
          <b>{sameJson(verdict.answer, verdict.best) ? text.isBest : text.isFine(labelOf(verdict.best))}</b>{' '}
          {adviserOf(table.game).words(verdict.reason, nameOf, false)}
        </p>
      )}
      {decision.made && <p class="muted">{text.inGame(labelOf(decision.made))}</p>}
    </Dialog>
  );
}

function PuzzleTable({ puzzle, decision, count, onward, onClose }: PuzzleProps & { decision: Decision }) {
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  const source = useMemo((): TableSource => {
    const { view, moves } = decision;
    return {
      game: puzzle.entry.game,
      seats: signal(labelsOf(puzzle.entry.players)),
      speed: signal(timeScale),
      subscribe(listener) {
        listener({ type: 'jump', step: { event: null, view, moves } });
        return () => {};
      },
      async send(move) {
        // The table also sends what nobody asked for, such as the player's assists.
        if (move.type !== moves[0].type) return;
        const found = await verdictOn(puzzle, decision, move);
        keepTry(puzzle, !('mistake' in found));
        setVerdict(found);
      },
    };
  }, []);
  const tools = (
    <>
      <b class="puzzle-count" role="img" aria-label={puzzleText().count(...count)}>
        {count.join('/')}
      </b>
      <IconButton icon={closeIcon} label={kitText().close} onClick={onClose} />
    </>
  );
  return (
    <TableScreen source={source} tools={tools}>
      {verdict && <Outcome verdict={verdict} decision={decision} onward={onward} onClose={onClose} />}
    </TableScreen>
  );
}

function OnePuzzle(props: PuzzleProps) {
  const decision = useMemo(() => decisionOf(props.puzzle), []);
  if (decision) return <PuzzleTable {...props} decision={decision} />;
  const { label, go } = props.onward;
  return (
    <Dialog title={puzzleText().title} onClose={props.onClose} footer={<Button onClick={go}>{label}</Button>}>
      <Note>{historyText().recordLost}</Note>
    </Dialog>
  );
}

/** Positions from the player's own games, one after another, at the real table. */
export function PuzzleScreen({ puzzles, onClose }: { puzzles: PuzzleOfGame[]; onClose(): void }) {
  const text = puzzleText();
  const [at, setAt] = useState(0);
  useBack(onClose);
  const onward =
    at + 1 < puzzles.length ? { label: text.next, go: () => setAt(at + 1) } : { label: text.done, go: onClose };
  return <OnePuzzle key={at} puzzle={puzzles[at]} count={[at + 1, puzzles.length]} {...{ onward, onClose }} />;
}

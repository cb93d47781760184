import backIcon from 'icons:lucide/delete';
import clearIcon from 'icons:lucide/rotate-ccw';
import { useState } from 'preact/hooks';
import { type GameId, MIN_SEATS } from '../../rules/game';
import { rulesOf } from '../../scorepad/tally';
import { padJudgeText } from '../../text/scorepad';
import { Button } from '../kit/button';
import { Choice } from '../kit/choice';
import { Dialog } from '../kit/dialog';
import { CardImage } from '../table/card-image';
import './judge-dialog.css';

/** "Who wins this trick?" It settles an argument, and writes nothing on the pad. */
export function JudgeDialog({ game, options, onClose }: { game: GameId; options: unknown; onClose(): void }) {
  const text = padJudgeText();
  const { heaps, judge } = rulesOf({ game }).trick;
  const [faces, setFaces] = useState<string[]>([]);
  const [answers, setAnswers] = useState<Record<string, number>>({});
  const [heap, setHeap] = useState(0);
  const offered = heaps(options, faces);
  const verdict = faces.length >= MIN_SEATS ? judge(options, faces, answers) : null;

  function lay(trick: string[]): void {
    setFaces(trick);
    setAnswers({});
  }

  const footer = (
    <>
      <Button
        icon={backIcon}
        aria-disabled={faces.length === 0}
        data-repeatable
        onClick={() => lay(faces.slice(0, -1))}
      >
        {text.takeBack}
      </Button>
      <Button icon={clearIcon} aria-disabled={faces.length === 0} onClick={() => lay([])}>
        {text.clear}
      </Button>
    </>
  );
  return (
    <Dialog title={text.title} class="pad-judge" footer={footer} onClose={onClose}>
      <div class="pad-judged">
        <ol class="card-row" aria-label={text.trick}>
          {faces.map((face, place) => (
            <li key={place} data-winning={place === verdict?.winner}>
              <CardImage game={game} face={face} width={40} />
            </li>
          ))}
        </ol>
        <div role="status">
          {(verdict?.lines ?? [text.hint]).map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
        {verdict?.questions.map(({ id, label, choices }) => (
          <Choice
            key={id}
            label={label}
            options={choices.map((choice, value) => ({ value, label: choice }))}
            value={answers[id] ?? 0}
            onChange={(value) => setAnswers({ ...answers, [id]: value })}
          />
        ))}
      </div>
      <div class="pad-heaps">
        <Choice
          label={text.heaps}
          hideLabel
          options={offered.map(({ label }, value) => ({ value, label }))}
          value={heap}
          onChange={setHeap}
        />
        <div class="pad-heap">
          {offered[heap].faces.map(({ face, spent }) => (
            <button
              key={face}
              type="button"
              data-face={face}
              aria-disabled={spent}
              onClick={() => spent || lay([...faces, face])}
            >
              <CardImage game={game} face={face} width={42} />
            </button>
          ))}
        </div>
      </div>
    </Dialog>
  );
}

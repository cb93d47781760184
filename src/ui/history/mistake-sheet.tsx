import betterIcon from 'icons:lucide/check';
import watchIcon from 'icons:lucide/eye';
import againIcon from 'icons:lucide/rotate-ccw';
import madeIcon from 'icons:lucide/x';
import { adviserOf } from '../../bots/advice';
import type { Mistake } from '../../bots/review';
import { partOf } from '../../games';
import type { GameId } from '../../rules/game';
import type { NameOf } from '../../tables/presenter';
import { reviewText } from '../../text';
import { percent } from '../../text/numbers';
import { Button } from '../kit/button';
import { Icon } from '../kit/icon';
import { CardImage } from '../table/card-image';
import { explanationOf } from './review-words';
import './review.css';

type Mark = 'made' | 'better';
const ICONS = { made: madeIcon, better: betterIcon };

/** Marks one copy of each card that a move used. A card that both moves use tells nothing, and is left alone. */
function marksOf(hand: string[], used: Record<Mark, string[]>): (Mark | undefined)[] {
  return hand.map((face, index) => {
    const copies = (mark: Mark): number => used[mark].filter((card) => card === face).length;
    const extra = copies('better') - copies('made');
    if (index - hand.indexOf(face) >= Math.abs(extra)) return undefined;
    return extra > 0 ? 'better' : 'made';
  });
}

function CardRow(props: { label: string; game: GameId; faces: string[]; marks?: (Mark | undefined)[] }) {
  const { label, game, faces, marks = [] } = props;
  return (
    <figure class="mistake-cards">
      <figcaption class="muted">{label}</figcaption>
      <ul>
        {faces.map((face, index) => (
          <li key={index} data-mark={marks[index]}>
            <CardImage game={game} face={face} width={50} />
            {marks[index] && <Icon svg={ICONS[marks[index]]} />}
          </li>
        ))}
      </ul>
    </figure>
  );
}

function wordsOf(
  { game, view, made, better }: Mistake,
  nameOf: NameOf,
): Record<Mark, { label: string; cards: string[] }> {
  const { recap } = partOf(game, 'table');
  return {
    made: made ? recap.words(made, view, nameOf) : { label: reviewText().letPass, cards: [] },
    better: recap.words(better, view, nameOf),
  };
}

/** The move made beside the better one, and why. */
export function MistakeVerdict({
  mistake,
  nameOf,
  madeLabel,
}: {
  mistake: Mistake;
  nameOf: NameOf;
  madeLabel: string;
}) {
  const { game, risks } = mistake;
  const words = wordsOf(mistake, nameOf);
  const titles = { made: madeLabel, better: reviewText().better };
  // Where the gain lies elsewhere, in a bonus or a bet, two equal chances would explain nothing.
  const odds = risks && percent(1 - risks.made) !== percent(1 - risks.better) ? risks : null;
  return (
    <div class="mistake-verdict">
      <dl class="mistake-moves">
        {(['made', 'better'] as const).map((mark) => (
          <div key={mark} data-mark={mark}>
            <dt>
              <Icon svg={ICONS[mark]} /> {titles[mark]}
            </dt>
            <dd class="mistake-move">{words[mark].label}</dd>
            {odds && <dd>{adviserOf(game).odds(odds[mark])}</dd>}
          </div>
        ))}
      </dl>
      <p>{explanationOf(mistake, nameOf)}</p>
    </div>
  );
}

interface MistakeSheetProps {
  mistake: Mistake;
  nameOf: NameOf;
  onRetry(): void;
  onWatch(): void;
}

export function MistakeSheet({ mistake, nameOf, onRetry, onWatch }: MistakeSheetProps) {
  const text = reviewText();
  const { game, view, cost } = mistake;
  const recap = partOf(game, 'table').recap;
  const { when, facts, cards } = recap.situation(view, nameOf);
  const { zones } = partOf(game, 'table').presenter.table(view);
  const hand = zones.find(({ kind }) => kind === 'hand')?.cards.map(({ face }) => face ?? '') ?? [];
  const words = wordsOf(mistake, nameOf);
  const marks = marksOf(hand, { made: words.made.cards, better: words.better.cards });

  return (
    <li class="logbook-sheet paper mistake">
      <header>
        <h2>{when}</h2>
        <span class="tag">{text.cost[cost.unit](cost.amount)}</span>
      </header>
      <div class="mistake-position">
        <p>{facts}</p>
        {cards.length > 0 && <CardRow label={text.onTable} game={game} faces={cards} />}
        {hand.length > 0 && <CardRow label={text.hand} game={game} faces={hand} marks={marks} />}
      </div>
      <MistakeVerdict mistake={mistake} nameOf={nameOf} madeLabel={text.made} />
      <footer>
        <Button variant="primary" icon={againIcon} onClick={onRetry}>
          {text.retry}
        </Button>
        <Button icon={watchIcon} onClick={onWatch}>
          {text.watch}
        </Button>
      </footer>
    </li>
  );
}

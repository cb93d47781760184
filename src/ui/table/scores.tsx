import { useState } from 'preact/hooks';
import type { Sheet, SheetCell } from '../../tables/presenter';
import { tableText } from '../../text';
import { Choice } from '../kit/choice';
import { Dialog } from '../kit/dialog';
import { CardImage } from './card-image';
import { useShown, useTable } from './context';
import { ItemisedRound, type Scorers, ScoreSheet } from './score-sheet';
import './scores.css';

export function useSheet(): Sheet {
  return useTable().table.presenter.sheet(useShown().view);
}

function useScorers(): Scorers {
  const controller = useTable();
  const sheet = useSheet();
  const players = sheet.totals.map((_, seat) => controller.labelOf(seat));
  return { sheet, players, viewer: useShown().model.viewer };
}

export function ScoresDialog({ onClose }: { onClose(): void }) {
  const [tab, setTab] = useState<'scores' | 'thisRound'>('scores');
  const scorers = useScorers();
  const text = tableText();
  const tabs = (['scores', 'thisRound'] as const).map((value) => ({ value, label: text[value] }));
  return (
    <Dialog title={text.scores} onClose={onClose} wide>
      <div class="stack">
        <Choice label={text.scores} hideLabel options={tabs} value={tab} onChange={setTab} />
        {tab === 'scores' ? <ScoreSheet {...scorers} /> : <PastPlays />}
      </div>
    </Dialog>
  );
}

/** One round, seat by seat, with every item that makes up each score. */
export function RoundItems({ cells }: { cells: SheetCell[] }) {
  return <ItemisedRound {...useScorers()} cells={cells} />;
}

function PastPlays() {
  const { table, nameOf } = useTable();
  const plays = table.presenter.past(useShown().view, nameOf);
  if (plays.length === 0) return <p class="muted">{tableText().nothingYet}</p>;
  return plays.toReversed().map(({ title, cards }) => (
    <div key={title} class="past">
      <p>{title}</p>
      <ol class="card-row">
        {cards.map(({ seat, face, winning, struck }, index) => (
          <li key={index} data-winning={winning}>
            <CardImage game={table.game} face={face} width={46} struck={struck} />
            {seat !== null && <span class="player-text">{nameOf(seat)}</span>}
          </li>
        ))}
      </ol>
    </div>
  ));
}

import { useState } from 'preact/hooks';
import { byTotal } from '../../tables/parts';
import type { Sheet, SheetCell } from '../../tables/presenter';
import { tableText } from '../../text';
import { signed } from '../../text/numbers';
import { Avatar } from '../kit/avatar';
import { Choice } from '../kit/choice';
import { Dialog } from '../kit/dialog';
import { CardImage } from './card-image';
import { useShown, useTable } from './context';
import './scores.css';

export function useSheet(): Sheet {
  return useTable().table.presenter.sheet(useShown().view);
}

export function ScoresDialog({ onClose }: { onClose(): void }) {
  const [tab, setTab] = useState<'scores' | 'thisRound'>('scores');
  const text = tableText();
  const tabs = (['scores', 'thisRound'] as const).map((value) => ({ value, label: text[value] }));
  return (
    <Dialog title={text.scores} onClose={onClose} wide>
      <div class="stack">
        <Choice label={text.scores} hideLabel options={tabs} value={tab} onChange={setTab} />
        {tab === 'scores' ? <ScoreSheet /> : <PastPlays />}
      </div>
    </Dialog>
  );
}

/** Every round in a grid, and one of them item by item. */
function ScoreSheet() {
  const controller = useTable();
  const { rounds, totals, legend, short } = useSheet();
  const [picked, setPicked] = useState<number | null>(null);
  const itemised = picked ?? rounds.length - 1;
  const text = tableText();
  if (rounds.length === 0) return <p class="muted">{text.nothingYet}</p>;
  return (
    <>
      <table class="sheet" data-crowded={totals.length > 4}>
        <caption class="muted">{legend}</caption>
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">{text.round}</span>
            </th>
            {totals.map((_, seat) => (
              <th key={seat} scope="col">
                <span class="player-text">{controller.nameOf(seat)}</span>
                <Avatar id={controller.labelOf(seat).avatar} size={28} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rounds.map((cells, round) => (
            <tr key={round} data-picked={round === itemised} onClick={() => setPicked(round)}>
              <th scope="row">
                <button type="button" aria-pressed={round === itemised}>
                  {round + 1}
                </button>
              </th>
              {cells.map(({ total, summary, tone }, seat) => (
                <td key={seat} data-best={total === Math.max(...cells.map((cell) => cell.total))}>
                  <b>{short(total)}</b>
                  <small data-tone={tone}>{summary}</small>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <h3>{text.roundResult(itemised + 1)}</h3>
      <RoundItems cells={rounds[itemised]} />
    </>
  );
}

/** One round, seat by seat, with every item that makes up each score. */
export function RoundItems({ cells }: { cells: SheetCell[] }) {
  const controller = useTable();
  const { viewer } = useShown().model;
  const { short } = useSheet();
  return (
    <ol class="items">
      {byTotal(cells.map(({ total }) => total)).map((seat) => {
        const { items, change, total } = cells[seat];
        return (
          <li key={seat} data-own={seat === viewer}>
            <Avatar id={controller.labelOf(seat).avatar} size={34} />
            <div class="items-words">
              <b class="player-text">{controller.nameOf(seat)}</b>
              {items.map(({ label, points }) => (
                <span key={label}>
                  {label}
                  {items.length > 1 && points !== 0 && <b> {signed(points)}</b>}
                </span>
              ))}
            </div>
            <b class="items-change" data-tone={change > 0 ? 'good' : change < 0 ? 'bad' : 'plain'}>
              {signed(change)}
            </b>
            <b class="items-total">
              <span class="visually-hidden">{tableText().total} </span>
              {short(total)}
            </b>
          </li>
        );
      })}
    </ol>
  );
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

import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../rules/game';
import { byTotal } from '../../tables/parts';
import type { Sheet, SheetCell } from '../../tables/presenter';
import { tableText } from '../../text';
import { signed } from '../../text/numbers';
import { Avatar } from '../kit/avatar';
import './scores.css';

/** A score sheet as plain data, so that it needs no table. A round lacks the cells of those who joined after it. */
export interface Scorers {
  sheet: Pick<Sheet, 'rounds' | 'legend' | 'short'>;
  players: readonly { name: string; avatar: string }[];
  viewer: Seat | null;
}

/** Every round in a grid, and one of them item by item. */
export function ScoreSheet({ actionFor, ...scorers }: Scorers & { actionFor?(round: number): ComponentChildren }) {
  const { players } = scorers;
  const { rounds, legend, short } = scorers.sheet;
  const [picked, setPicked] = useState<number | null>(null);
  const itemised = picked ?? rounds.length - 1;
  const text = tableText();
  if (rounds.length === 0) return <p class="muted">{text.nothingYet}</p>;
  return (
    <>
      <table class="sheet" data-crowded={players.length > 4}>
        <caption class="muted">{legend}</caption>
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">{text.round}</span>
            </th>
            {players.map(({ name, avatar }, seat) => (
              <th key={seat} scope="col">
                <span class="player-text">{name}</span>
                <Avatar id={avatar} size={28} />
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
              {cells.length < players.length && <td colSpan={players.length - cells.length} />}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="apart">
        <h3>{text.roundResult(itemised + 1)}</h3>
        {actionFor?.(itemised)}
      </div>
      <ItemisedRound {...scorers} cells={rounds[itemised]} />
    </>
  );
}

/** One round, seat by seat, with every item that makes up each score. */
export function ItemisedRound({ cells, players, viewer, sheet: { short } }: Scorers & { cells: SheetCell[] }) {
  return (
    <ol class="items">
      {byTotal(cells.map(({ total }) => total)).map((seat) => {
        const { items, change, total } = cells[seat];
        return (
          <li key={seat} data-own={seat === viewer}>
            <Avatar id={players[seat].avatar} size={34} />
            <div class="items-words">
              <b class="player-text">{players[seat].name}</b>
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

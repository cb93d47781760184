import minusIcon from 'icons:lucide/minus';
import plusIcon from 'icons:lucide/plus';
import { useEffect, useRef } from 'preact/hooks';
import type { Seat } from '../../rules/game';
import { leadersOf } from '../../rules/lists';
import type { Tile } from '../../scorepad/contract';
import { openRound, type Pad, type Round } from '../../scorepad/pad';
import {
  type Cell,
  canScore,
  dealOf,
  rulesOf,
  scoresOf,
  seatingOf,
  type Tally,
  tileOf,
  totalsBefore,
} from '../../scorepad/tally';
import { tableText } from '../../text';
import { numeral, signed } from '../../text/numbers';
import { padPlayersText, padRoundText } from '../../text/scorepad';
import { Avatar } from '../kit/avatar';
import { IconButton } from '../kit/button';
import { Icon } from '../kit/icon';
import { PropImage } from '../kit/prop-image';
import { CardImage } from '../table/card-image';
import { act } from './store';

interface RowsProps {
  pad: Pad;
  tally: Tally;
  asked?: Cell;
  onAsk(cell: Cell): void;
  onBonuses(seat: Seat): void;
}

function tilesMarked(pad: Pad, seat: Seat): Tile[] {
  return openRound(pad).round.marks.flatMap((mark) => (mark.seat === seat && tileOf(pad, mark)) || []);
}

/** A bid stays as it was first said, and a tag shows how far it has moved since. */
function NumberCell({ pad, round, name, cell, asked, onAsk }: { round: Round; name: string; cell: Cell } & RowsProps) {
  const text = padRoundText();
  const tricks = round[cell.field][cell.seat] ?? null;
  const shift = cell.field === 'bids' && tilesMarked(pad, cell.seat).find((tile) => tile.shift)?.shift;
  const moved = tricks !== null && shift ? signed(shift) : '';
  return (
    <button
      type="button"
      class="pad-cell"
      data-field={cell.field}
      aria-label={`${text.cell(name, text.fields[cell.field], tricks)} ${moved}`.trim()}
      aria-current={asked?.field === cell.field && asked.seat === cell.seat}
      onClick={() => onAsk(cell)}
    >
      {tricks}
      {moved && <span class="tag">{moved}</span>}
    </button>
  );
}

/** It shows the first card that was marked, and how many marks there are. */
function BonusCell({ pad, seat, onBonuses }: { seat: Seat } & RowsProps) {
  const marked = tilesMarked(pad, seat);
  const face = marked.flatMap(({ faces }) => faces.slice(-1)).at(0);
  const title = padRoundText().bonusesOf(pad.players[seat].name);
  const labels = [...new Set(marked.map(({ label }) => label))];
  return (
    <button
      type="button"
      class="pad-cell pad-bonus"
      aria-label={marked.length > 0 ? `${title}: ${marked.length} (${labels.join('; ')})` : title}
      onClick={() => onBonuses(seat)}
    >
      {face ? <CardImage game={pad.game} face={face} width={28} /> : <Icon svg={plusIcon} />}
      {marked.length > 0 && <span class="tag">{marked.length}</span>}
    </button>
  );
}

function Voided({ pad }: { pad: Pad }) {
  const text = padRoundText();
  const { at, round } = openRound(pad);
  const { mostVoided } = dealOf(pad, at);
  if (mostVoided === 0) return null;
  const step = (tricks: number) => {
    const isPossible = tricks >= 0 && tricks <= mostVoided;
    return { 'aria-disabled': !isPossible, onClick: () => isPossible && act({ type: 'void', tricks }) };
  };
  return (
    <div class="pad-voided" data-repeatable>
      <span class="muted">{rulesOf(pad).words().voided}</span>
      <IconButton icon={minusIcon} label={text.fewerVoided} {...step(round.voided - 1)} />
      <output>{round.voided}</output>
      <IconButton icon={plusIcon} label={text.moreVoided} {...step(round.voided + 1)} />
    </div>
  );
}

/** Beside each total is what the last round brought, until this one adds up and shows what it will. */
export function Rows(props: RowsProps) {
  const { pad, tally, asked } = props;
  const text = padRoundText();
  const { at, round } = openRound(pad);
  const { ghost, rounds } = dealOf(pad, at);
  const seating = seatingOf(pad, at);
  const before = totalsBefore(pad, tally, at);
  const coming = canScore(pad) ? scoresOf(pad, at, round, before) : null;
  const totals = coming?.map(({ total }) => total) ?? before;
  const isUntouched = round.won.every((tricks) => tricks === null);
  const changes = coming ?? (isUntouched ? tally.rounds[at - 1] : undefined);
  const waiting = pad.players.filter(({ from }) => from > at && from < rounds);
  const leaders = leadersOf(totals);

  const sheet = useRef<HTMLElement>(null);
  useEffect(() => {
    sheet.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [asked?.field, asked?.seat, at]);

  return (
    <section ref={sheet} class="logbook-sheet paper pad-sheet" aria-label={tableText().seats}>
      <div class="pad-row pad-heads" aria-hidden="true">
        <span>{text.fields.bids}</span>
        <span>{text.fields.won}</span>
        <span>{text.bonus}</span>
      </div>
      <ol>
        {seating.map((seat) => {
          const { name, avatar } = pad.players[seat];
          const isAway = round.away.includes(seat);
          const cell = !isAway && changes?.[seat];
          return (
            <li key={seat} class="pad-row" data-seat={seat} data-total={totals[seat]}>
              <span class="pad-face">
                <Avatar id={avatar} size={38} />
                {leaders.includes(seat) && leaders.length < seating.length && <PropImage prop="crown" size={22} />}
              </span>
              <span class="pad-who">
                <span class="player-text one-line">{name}</span>
                <span>
                  <span class="visually-hidden">{tableText().total} </span>
                  <b>{numeral(totals[seat])}</b>{' '}
                  {cell && <small data-tone={cell.tone}>{cell.change === 0 ? '±0' : signed(cell.change)}</small>}
                </span>
              </span>
              {isAway ? (
                <span class="pad-away muted">{text.sittingOut}</span>
              ) : (
                <>
                  <NumberCell {...props} round={round} name={name} cell={{ field: 'bids', seat }} />
                  <NumberCell {...props} round={round} name={name} cell={{ field: 'won', seat }} />
                  <BonusCell {...props} seat={seat} />
                </>
              )}
            </li>
          );
        })}
        {ghost && (
          <li key="ghost" class="pad-row">
            <Avatar id={ghost.avatar} size={38} />
            <span class="pad-who">{ghost.name}</span>
            <NumberCell {...props} round={round} name={ghost.name} cell={{ field: 'won', seat: seating.length }} />
          </li>
        )}
      </ol>
      <Voided pad={pad} />
      {waiting.map(({ name, from }) => (
        <p key={name} class="muted player-text">
          {padPlayersText().waiting(name, from + 1)}
        </p>
      ))}
    </section>
  );
}

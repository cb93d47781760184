import minusIcon from 'icons:lucide/minus';
import { useState } from 'preact/hooks';
import type { Seat } from '../../rules/game';
import { refusalOf } from '../../scorepad/actions';
import type { Tile } from '../../scorepad/contract';
import { type Mark, openRound, type Pad } from '../../scorepad/pad';
import { isMarkOf, tilesOf } from '../../scorepad/tally';
import { padRoundText } from '../../text/scorepad';
import { Button, IconButton } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { Note } from '../kit/note';
import { CardImage } from '../table/card-image';
import { act } from './store';
import './bonus-dialog.css';

/** One player's marks, as cards to tap. One that the deck cannot give is refused, with the cause. */
export function BonusDialog({ pad, seat, onClose }: { pad: Pad; seat: Seat; onClose(): void }) {
  const text = padRoundText();
  const [refused, setRefused] = useState<Mark | null>(null);
  const refusal = refused && refusalOf(pad, refused);
  const tiles = tilesOf(pad, seat);
  const marks = openRound(pad).round.marks.filter((mark) => mark.seat === seat);

  function change(type: 'mark' | 'unmark', { kind, value }: Tile): void {
    const mark = { seat, kind, value };
    const isRefused = type === 'mark' && refusalOf(pad, mark) !== null;
    setRefused(isRefused ? mark : null);
    if (!isRefused) act({ type, mark });
  }

  function draw(tile: Tile) {
    const count = marks.filter((mark) => isMarkOf(tile, mark)).length;
    return (
      <li
        key={`${tile.kind} ${tile.value}`}
        class="pad-tile"
        data-kind={tile.kind}
        data-repeatable={tile.counts || undefined}
      >
        <button
          type="button"
          aria-pressed={count > 0}
          onClick={() => change(count > 0 && !tile.counts ? 'unmark' : 'mark', tile)}
        >
          <span class="pad-tile-cards" aria-hidden="true">
            {tile.faces.map((face) => (
              <CardImage key={face} game={pad.game} face={face} width={44} />
            ))}
          </span>
          <b>{tile.note}</b> <span class="player-text">{tile.label}</span>
          {count > 0 && tile.counts && <span class="tag">×{count}</span>}
        </button>
        {count > 0 && tile.counts && (
          <IconButton
            variant="plain"
            icon={minusIcon}
            label={text.takeBack(tile.label)}
            onClick={() => change('unmark', tile)}
          />
        )}
      </li>
    );
  }

  const footer = (
    <>
      {refusal && <Note>{refusal}</Note>}
      <Button variant="primary" onClick={onClose}>
        {text.done}
      </Button>
    </>
  );
  return (
    <Dialog
      title={text.bonusesOf(pad.players[seat].name)}
      class="pad-bonuses"
      footer={footer}
      onClose={onClose}
      stacked
    >
      <p class="muted">{text.bonusHint}</p>
      {[...new Set(tiles.map(({ group }) => group))].map((group, _, groups) => (
        <section key={group}>
          {groups.length > 1 && <h3>{group}</h3>}
          <ul>{tiles.filter((tile) => tile.group === group).map(draw)}</ul>
        </section>
      ))}
    </Dialog>
  );
}

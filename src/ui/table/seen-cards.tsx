import { useRef, useState } from 'preact/hooks';
import { CARD_WIDTH } from '../../art/card-frame';
import { partOf } from '../../games';
import type { GameId } from '../../rules/game';
import { glanceText } from '../../text';
import { Painting } from '../kit/painting';
import { useAids } from './aids';
import { useShown, useTable } from './context';
import type { Note } from './controller';
import { useShortcuts } from './keys';
import { useNote } from './note';
import { useOneByOne } from './one-by-one';
import './seen-cards.css';

const PORTRAIT = { roomy: 22, dense: 20 };
/** With more kinds than this the row is dense: its portraits are smaller, and a kind with one copy has no pip. */
const ROOMY_KINDS = 8;
const PIPS_HIGH = 3;
/** The part of a card that holds its figure's head, in the card's own units. */
const HEAD = { x: CARD_WIDTH / 2 - 22, y: 19, size: 46 };

/** By game and face. The row comes back after every bid and summary, and a card is slow to paint. */
const portraits = new Map<string, HTMLCanvasElement>();

/** Each kind of special card, with a pip for each copy in the deck that fills once the copy has been seen. */
export function SeenCards() {
  const { note, table } = useTable();
  const { view } = useShown();
  const counts = useAids().seen?.(view) ?? [];
  const arePainted = counts.every(({ face }) => portraits.has(`${table.game} ${face}`));
  const painted = useOneByOne(arePainted ? 0 : counts.length);
  const root = useRef<HTMLDivElement>(null);
  const [asked, setAsked] = useState(0);
  const text = glanceText();
  const inWords = `${text.seenMeans} ${counts.map(({ name, seen, of }) => text.seenOf(name, seen, of)).join(', ')}.`;
  const explain = (): Note => ({
    about: (root.current as Element).getBoundingClientRect(),
    title: text.seen,
    text: inWords,
  });
  const noted = useNote(explain);
  useShortcuts((code) => {
    if (code !== 'KeyC' || counts.length === 0) return false;
    note.value = explain();
    setAsked(asked + 1);
    return true;
  });
  if (counts.length === 0) return null;
  const isDense = counts.length > ROOMY_KINDS;
  const size = PORTRAIT[isDense ? 'dense' : 'roomy'];
  return (
    <div ref={root} class="seen" data-anchor="seen" {...noted}>
      <div
        class="seen-counts"
        role="img"
        aria-label={`${text.seen}. ${inWords}`}
        style={{ '--half': Math.ceil(counts.length / 2), '--third': Math.ceil(counts.length / 3), '--portrait': size }}
        data-dense={isDense}
      >
        {!isDense && <b>{text.seenShort}</b>}
        {counts.map(({ face, seen, of }, index) => (
          <span key={face} class="seen-kind" data-all={seen === of}>
            <span class="seen-portrait">
              {(arePainted || index < painted) && <Portrait face={face} units={size} />}
            </span>
            {(of > 1 || !isDense) && (
              <span class="seen-pips" style={{ '--pips': Math.min(of, PIPS_HIGH) }}>
                {Array.from({ length: of }, (_, pip) => (
                  <i key={pip} data-seen={pip < seen} />
                ))}
              </span>
            )}
          </span>
        ))}
      </div>
      <p class="visually-hidden" aria-live="polite">
        {note.value?.title === text.seen && asked > 0 && <span key={asked}>{note.value.text}</span>}
      </p>
    </div>
  );
}

function Portrait({ face, units }: { face: string; units: number }) {
  const { game } = useTable().table;
  const size = units * useShown().plan.unit;
  return (
    <Painting
      width={size}
      height={size}
      inputs={[face]}
      paint={(ctx) => ctx.drawImage(portraitOf(game, face, ctx.canvas.width), 0, 0, size, size)}
    />
  );
}

function portraitOf(game: GameId, face: string, pixels: number): HTMLCanvasElement {
  const kept = portraits.get(`${game} ${face}`);
  if (kept?.width === pixels) return kept;
  const canvas = Object.assign(document.createElement('canvas'), { width: pixels, height: pixels });
  const ctx = canvas.getContext('2d') as CanvasRenderingContext2D;
  ctx.scale(pixels / HEAD.size, pixels / HEAD.size);
  ctx.translate(-HEAD.x, -HEAD.y);
  partOf(game, 'art').paintCard(ctx, face);
  portraits.set(`${game} ${face}`, canvas);
  return canvas;
}

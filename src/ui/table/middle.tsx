import { useRef } from 'preact/hooks';
import { cardName } from '../../games';
import { sameJson } from '../../lib/json';
import type { Rect } from '../../systems/geometry';
import { centreOf } from '../../systems/geometry';
import { labelPlace } from '../../systems/plan';
import { playedPlace } from '../../systems/played';
import type { CardModel } from '../../tables/model';
import { tableText } from '../../text';
import { at, useShown, useTable } from './context';
import { useFocusOn, useShortcuts } from './keys';
import { noteOnCard, useNote } from './note';
import { SuitBadge, useSuit } from './suit-badge';
import './middle.css';

/** The total, or the lead suit. */
export function Centre() {
  const centre = useTable().labels.value?.centre;
  const suit = useSuit(centre?.suit);
  const { plan, model } = useShown();
  if (!centre) return null;
  const { dial } = model;
  if (dial) {
    const style = { ...at(plan.centre), '--dial': `${plan.centre.width}px` };
    return (
      <p
        class="total"
        style={style}
        data-anchor="centre"
        data-tense={dial.value >= dial.dangerFrom}
        data-pending={dial.pending}
      >
        <span>{centre.title}</span>
        <b key={centre.text}>{centre.text}</b>
      </p>
    );
  }
  const colours = suit && { background: suit.fill, color: suit.text };
  return (
    <p class="lead" style={{ ...at(plan.badge), ...colours }} data-anchor="centre">
      <span>{centre.title}</span>
      <b>
        <SuitBadge suit={centre.suit} />
        {centre.text}
      </b>
    </p>
  );
}

export function PlayedCards() {
  const { nameOf, table } = useTable();
  const { plan, model } = useShown();
  const lying = model.zones.flatMap(({ kind, seat, cards }) => {
    const slot = kind === 'played' ? plan.slots[seat ?? 0] : kind === 'pile' ? plan.pile : null;
    const inSight = kind === 'pile' ? cards.slice(-1) : cards;
    return inSight.flatMap((card, index) => {
      if (!card.face || !slot) return [];
      const name = cardName(table.game, card.face);
      const isOnTop = index === inSight.length - 1;
      const anchor = seat === null ? 'pile' : `${isOnTop ? 'played' : 'tucked'}:${seat}`;
      const label = seat === null ? name : tableText().playedBy(nameOf(seat), name);
      return [{ card, face: card.face, slot, place: playedPlace(slot, index, inSight.length), anchor, label }];
    });
  });
  if (lying.length === 0) return null;
  return (
    <ul aria-label={tableText().onTable}>
      {lying.map((played) => (
        <PlayedCard key={played.anchor} {...played} />
      ))}
    </ul>
  );
}

interface PlayedCardProps {
  card: CardModel;
  face: string;
  /** The room for all of its seat's cards, and its own part of that. */
  slot: Rect;
  place: Rect;
  anchor: string;
  label: string;
}

function PlayedCard({ card, face, slot, place, anchor, label }: PlayedCardProps) {
  const controller = useTable();
  const word = labelPlace(useShown().plan, slot);
  const noted = useNote(() => noteOnCard(controller, face, place));
  return (
    <li class="played" style={at(place)} data-anchor={anchor} {...noted}>
      <span class="visually-hidden">{card.winning && !word ? `${label} ${tableText().winning}` : label}</span>
      {card.winning && word && (
        <span class="tag played-winning" style={{ top: `${centreOf(word).y - place.y}px` }}>
          {tableText().winning}
        </span>
      )}
    </li>
  );
}

export function Deck() {
  const controller = useTable();
  const { plan } = useShown();
  const { draw } = controller.offer.value;
  const root = useRef<HTMLDivElement>(null);
  const take = (): void => {
    if (draw) controller.send(draw.move);
  };
  useFocusOn(root, 'button', draw !== null);
  useShortcuts((code) => {
    if (code === 'KeyD') take();
    return code === 'KeyD';
  });
  return (
    <div ref={root}>
      <button
        type="button"
        class="deck"
        style={at(plan.deck)}
        data-anchor="deck"
        data-hinted={draw !== null && sameJson(draw.move, controller.hint.value?.move)}
        aria-disabled={!draw}
        onClick={take}
      >
        <span class="tag">{draw?.label ?? tableText().deck}</span>
      </button>
    </div>
  );
}

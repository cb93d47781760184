import backIcon from 'icons:lucide/history';
import { effect } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { cardName } from '../../games';
import { cancelAll } from '../../lib/feed';
import { playedPlace } from '../../systems/played';
import type { LastTrick as Trick } from '../../tables/glance';
import { glanceText, tableText } from '../../text';
import { Button } from '../kit/button';
import { holdTaps, spendPress } from '../kit/presses';
import { useAids } from './aids';
import { CaptionBox } from './caption';
import { CardImage } from './card-image';
import { at, useShown, useTable } from './context';
import { useShortcuts } from './keys';
import { useOneByOne } from './one-by-one';
import './last-trick.css';

/** The longest look, where other people are waiting and a timer may be running. */
const SHARED_LOOK_MS = 6000;
/** These only put the trick away. Any other key does its own job too. */
const CLOSING_KEYS = ['Escape', 'Enter', 'NumpadEnter', 'Space', 'KeyL'];

function useLastTrick(): Trick | null {
  const { nameOf } = useTable();
  const { view } = useShown();
  return useAids().lastTrick?.(view, nameOf) ?? null;
}

export function LastTrickButton() {
  const { note, lookingBack } = useTable();
  const { lastTrick } = useAids();
  const trick = useLastTrick();
  const text = glanceText();
  if (!lastTrick) return null;
  const look = ({ currentTarget }: MouseEvent): void => {
    spendPress();
    const about = (currentTarget as Element).getBoundingClientRect();
    if (trick) lookingBack.value = !lookingBack.value;
    else note.value = { about, title: text.lastTrick, text: text.noLastTrick };
  };
  return (
    <Button
      class="aid-button last-trick-button"
      variant="quiet"
      icon={backIcon}
      data-anchor="last-trick"
      aria-keyshortcuts="L"
      aria-disabled={!trick}
      aria-expanded={lookingBack.value}
      onClick={look}
    >
      {text.lastTrick}
    </Button>
  );
}

/** Goes under the plates. */
export function LastTrickShade() {
  const { arena } = useShown().plan;
  return useTable().lookingBack.value ? <div class="last-trick-shade" style={at(arena)} /> : null;
}

/** Lays the last trick back on the table for as long as the player looks at it. */
export function LastTrick() {
  const { nameOf, table, lookingBack } = useTable();
  const trick = useLastTrick();
  useShortcuts((code) => {
    if (code === 'KeyL' && trick) lookingBack.value = true;
    return code === 'KeyL' && trick !== null;
  });
  useShortLookIfShared();
  const { layout } = useShown().plan;
  useLayoutEffect(() => {
    lookingBack.value = false;
  }, [layout]);
  const shown = lookingBack.value ? trick : null;
  const plays = shown?.cards.map(({ seat, face }) => tableText().playedBy(nameOf(seat), cardName(table.game, face)));
  return (
    <>
      <p class="visually-hidden" aria-live="polite" data-anchor="last-trick-words">
        {shown && `${shown.title}. ${plays?.join(', ')}. ${shown.result}`}
      </p>
      {shown && <LaidOut key={shown.title} trick={shown} />}
    </>
  );
}

/** A shared table cannot wait during the look, so the look ends when a move is asked for. */
function useShortLookIfShared(): void {
  const { table, source, lookingBack } = useTable();
  useLayoutEffect(() => {
    if (!source.shared) return;
    const end = (): void => {
      if (!lookingBack.peek()) return;
      lookingBack.value = false;
      // A finger may be on its way to put the trick away.
      holdTaps();
    };
    return cancelAll(
      table.moves.subscribe((moves) => moves.length > 0 && end()),
      effect(() => {
        if (!lookingBack.value) return;
        const timer = setTimeout(end, SHARED_LOOK_MS);
        return () => clearTimeout(timer);
      }),
    );
  }, []);
}

function LaidOut({ trick: { title, result, cards } }: { trick: Trick }) {
  const { table, lookingBack } = useTable();
  const { plan } = useShown();
  const painted = useOneByOne(cards.length);
  const text = glanceText();
  const close = (): void => {
    lookingBack.value = false;
  };
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.repeat) return;
      close();
      if (!CLOSING_KEYS.includes(event.code) || document.activeElement?.matches('input')) return;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener('keydown', onKey, true);
    return () => {
      removeEventListener('keydown', onKey, true);
      close();
    };
  }, []);
  const onClick = (): void => {
    spendPress();
    close();
  };
  // It takes the whole tap that puts it away, so that no card is played unseen and the table is not hurried.
  return (
    <div class="last-trick" aria-hidden="true" onPointerDown={(event) => event.stopPropagation()} onClick={onClick}>
      <p class="last-trick-title" style={at(plan.centre)}>
        <span>{text.lastTrick}</span>
        <b>{title}</b>
      </p>
      {cards.slice(0, painted).map((card, order) => {
        const { seat, face, winning, struck } = card;
        const own = cards.filter((other) => other.seat === seat);
        const place = playedPlace(plan.slots[seat], own.indexOf(card), own.length);
        return (
          <div key={order} class="last-trick-card" style={at(place)} data-seat={seat} data-winning={winning}>
            <CardImage game={table.game} face={face} width={place.width} struck={struck} />
            {(winning || order === 0) && <span class="tag">{winning ? text.won : text.led}</span>}
          </div>
        );
      })}
      <CaptionBox place={plan.caption} telling={{ caption: result }} />
    </div>
  );
}

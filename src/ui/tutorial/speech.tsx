import arrowIcon from 'icons:lucide/arrow-big-down';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { unlessSame } from '../../lib/json';
import { HAND_RISE } from '../../systems/frame';
import { overlaps, type Rect } from '../../systems/geometry';
import type { Plan } from '../../systems/plan';
import { coachText } from '../../text';
import type { Anchor, Pointers as Targets } from '../../tutorial/lesson';
import type { Mood } from '../../tutorial/script';
import { Avatar } from '../kit/avatar';
import { Icon } from '../kit/icon';
import { at, useTable } from '../table/context';
import './speech.css';

/** A place lower than this needs smaller type. */
const ROOMY = 50;

/**
 * Without a strip of its own the coach takes the caption's place. While the caption holds a sum it takes the hand's,
 * or the top of the table if the keypad is there.
 */
function placeOf({ strip, caption, hand, keypad, arena, unit }: Plan, calling: boolean): Rect {
  if (strip) return strip;
  if (!calling) return caption;
  if (overlaps(keypad, hand)) return { ...keypad, y: arena.y, height: (ROOMY + 8) * unit };
  const rise = HAND_RISE * unit;
  return { ...hand, y: hand.y + rise, height: Math.min(hand.height - rise, 2 * ROOMY * unit) };
}

/** The coach's sentence. The live region stays while it is empty, so that a screen reader hears the first one too. */
export function Speech({ text, mood = 'plain' }: { text: string | null; mood?: Mood }) {
  const { table, offer } = useTable();
  const plan = table.plan.value;
  const place = plan && placeOf(plan, offer.value.prompt?.kind === 'keypad');
  return (
    <div role="status" aria-label={coachText().coach}>
      {plan && place && text && (
        <div class="speech paper" style={at(place)} data-mood={mood} data-tight={place.height < ROOMY * plan.unit}>
          {place !== plan.caption && <Avatar id="parrot" size={42 * plan.unit} />}
          <p key={text}>{text}</p>
        </div>
      )}
    </div>
  );
}

interface Mark {
  anchor: Anchor;
  place: Rect;
  arrow: boolean;
}

const selectorOf = (anchor: Anchor): string => `[data-anchor="${anchor}"]`;

/** Once a card or a number is chosen, the next thing to press is the button that sends it. */
function toPress(table: Element, anchor: Anchor): Element | null {
  const isChosen = table.querySelector(`${selectorOf(anchor)}[aria-pressed="true"]`);
  const send = isChosen && table.querySelector(`.console-plays:has(button), ${selectorOf('confirm')}`);
  return send ?? table.querySelector(selectorOf(anchor));
}

function measure(table: Element, { look = [], tap }: Targets): Mark[] {
  const found = [
    ...look.map((anchor) => ({ anchor, element: table.querySelector(selectorOf(anchor)), arrow: false })),
    ...(tap ? [{ anchor: tap, element: toPress(table, tap), arrow: true }] : []),
  ];
  return found.flatMap(({ element, ...mark }) => {
    if (!element) return [];
    const { x, y, width, height } = element.getBoundingClientRect();
    return [{ ...mark, place: { x, y, width, height } }];
  });
}

/** Rings what to look at, and hangs an arrow over what to press. It follows them as the table changes. */
export function Pointers({ look, tap }: Targets) {
  const root = useRef<HTMLDivElement>(null);
  const [marks, setMarks] = useState<Mark[]>([]);
  useLayoutEffect(() => {
    const table = root.current?.closest('.table');
    if (!table) return;
    // Measuring the same places again must render nothing, or each render would be observed and bring another.
    const follow = (): void => setMarks((before) => unlessSame(before, measure(table, { look, tap })));
    const observer = new MutationObserver(follow);
    observer.observe(table, {
      subtree: true,
      childList: true,
      attributeFilter: ['style', 'aria-pressed', 'data-anchor'],
    });
    // A part that pops in is measured too large at first.
    table.addEventListener('animationend', follow);
    follow();
    return () => {
      observer.disconnect();
      table.removeEventListener('animationend', follow);
    };
  }, [`${look}`, tap]);

  return (
    <div ref={root} aria-hidden="true">
      {marks.map(({ anchor, place, arrow }) => (
        <span key={`${anchor} ${arrow}`} class="pointer" style={at(place)} data-at={anchor} data-arrow={arrow}>
          {arrow && <Icon svg={arrowIcon} />}
        </span>
      ))}
    </div>
  );
}

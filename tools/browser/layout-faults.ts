// These run in the page, in any browser, so each uses nothing from outside itself.

/** The fields on which iOS would zoom in, and stay zoomed. */
export function smallFields(): string[] {
  const untyped = ['radio', 'checkbox', 'range', 'file'];
  return [...document.querySelectorAll<HTMLInputElement>('input, textarea, select')]
    .filter((field) => !untyped.includes(field.type) && Number.parseFloat(getComputedStyle(field).fontSize) < 16)
    .map((field) => `text under 16 px: ${field.outerHTML}`);
}

/** What is squeezed, clipped, overflowing or overlapping in the top dialog, or with none, on the screen. */
export function layoutFaults(): string[] {
  const SLACK = 1.5;
  const CONTROLS = 'button, a.button, .choice-option, .toggle, .field :is(input, textarea), .slider input';
  /** Cards fan out, plates and the pile lie over the canvas by plan, and a nudge's unseen margin may pass the edge. */
  const LAYERED = '.hand-card, .played, .plate, .deck, .open-card, .nudge';

  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const faults = new Set<string>();
  const nameOf = (element: Element) =>
    `${element.localName}.${element.className} "${element.textContent?.slice(0, 30)}"`;
  const report = (fault: string, ...elements: Element[]) => faults.add(`${fault}: ${elements.map(nameOf).join(', ')}`);
  const lineage = (element: Element | null): Element[] =>
    element ? [element, ...(element === root ? [] : lineage(element.parentElement))] : [];
  /** The list of recent moves drops an old line whole, by wrapping it out of sight. */
  const isDropped = (element: Element) =>
    element.matches('.band-recent li') && element.getBoundingClientRect().left >= innerWidth;
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !isDropped(element) &&
    !element.closest('.visually-hidden') &&
    getComputedStyle(element).clipPath !== 'inset(50%)';
  const exceeds = (inner: DOMRect, outer: DOMRect, start: 'left' | 'top', end: 'right' | 'bottom', slack = SLACK) =>
    inner[start] < outer[start] - slack || inner[end] > outer[end] + slack;
  const scroller = (element: Element) =>
    lineage(element).find((each) => /auto|scroll/.test(getComputedStyle(each).overflow));

  /** A box must be within everything that clips it, up to whatever scrolls or shortens it on purpose. */
  function checkClipping(element: Element, box: DOMRect, start: 'left' | 'top', end: 'right' | 'bottom'): void {
    for (const outer of lineage(element)) {
      const style = getComputedStyle(outer);
      const overflow = start === 'left' ? style.overflowX : style.overflowY;
      if (/auto|scroll/.test(overflow) || style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none') return;
      if (overflow !== 'visible' && exceeds(box, outer.getBoundingClientRect(), start, end)) report('clipped', element);
    }
    if (exceeds(box, new DOMRect(0, 0, innerWidth, innerHeight), start, end)) report('off the screen', element);
  }

  function boxesOf(text: Node, from = 0, to = text.textContent?.length ?? 0): DOMRect[] {
    const range = new Range();
    range.setStart(text, from);
    range.setEnd(text, to);
    // A font's box is much taller than its letters.
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2));
  }

  const controls = [...root.querySelectorAll(CONTROLS)].filter((each) => isShown(each) && !each.matches(LAYERED));
  const pieces = controls.map((element) => ({ element, box: element.getBoundingClientRect() }));
  for (const { element, box } of pieces) if (Math.min(box.width, box.height) < 24) report('squeezed', element);

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const element = text.parentElement;
    if (!element || !text.textContent?.trim() || !isShown(element) || element.closest('textarea, .toasts')) continue;
    for (const { index, 0: word } of text.textContent.matchAll(/\p{L}+/gu)) {
      const axis = getComputedStyle(element).writingMode.startsWith('vertical') ? 'x' : 'y';
      const lines = new Set(boxesOf(text, index, index + word.length).map((box) => Math.round(box[axis])));
      // A player's own word may be too long for its place, but must not come down to a letter a line.
      const allowed = element.closest('.player-text') ? Math.ceil(word.length / 2) : 1;
      if (lines.size > allowed) report(`"${word}" is broken`, element);
    }
    if (lineage(element).some((each) => getComputedStyle(each).textOverflow === 'ellipsis')) continue;
    const control = element.closest(CONTROLS);
    for (const box of boxesOf(text)) {
      if (!control) pieces.push({ element, box });
      // A tag is pinned over its control's corner.
      else if (controls.includes(control) && !element.matches('.tag')) {
        const room = control.getBoundingClientRect();
        if (exceeds(box, room, 'left', 'right') || exceeds(box, room, 'top', 'bottom')) report('overflows', element);
      }
    }
  }

  /** Whether the two are on one layer: a sheet may cover the table, and what scrolls passes under a fixed bar. */
  function areNeighbours(one: Element, other: Element): boolean {
    const layer = (element: Element) =>
      lineage(element).find(
        (each) => getComputedStyle(each).position !== 'static' && getComputedStyle(each).position !== 'relative',
      );
    return one !== other && layer(one) === layer(other) && scroller(one) === scroller(other);
  }

  for (const [index, { element, box }] of pieces.entries()) {
    checkClipping(element, box, 'left', 'right');
    checkClipping(element, box, 'top', 'bottom');
    for (const other of pieces.slice(0, index)) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      // A quiet button has no edge, and is set closer to its neighbours.
      const allowed = [element, other.element].some((each) => each.matches('.button-quiet')) ? 8 : SLACK;
      if (Math.min(across, down) > allowed && areNeighbours(element, other.element)) {
        report('overlap', element, other.element);
      }
    }
  }
  return [...faults];
}

/** The game's own words that end in an ellipsis, or spill from the panel that they are written on. */
export function unfitWords(): string[] {
  const SLACK = 1.5;
  /** These have a place in the table's plan, and no colour of their own to show its edge. */
  const PLACED = '.table-status, .console, .plate-numbers, .lead';

  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const faults = new Set<string>();
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const element = text.parentElement;
    if (!element?.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    if (!text.textContent?.trim() || element.closest('.visually-hidden, textarea, select')) continue;
    const range = new Range();
    range.selectNode(text);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    // A font's box is much taller than its letters.
    const leading = (range.getClientRects()[0]?.height ?? 0) / 4;
    for (let panel: Element | null = element; panel; panel = panel.parentElement) {
      const style = getComputedStyle(panel);
      const room = panel.getBoundingClientRect();
      const isShortened = style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none';
      if (!isShortened && (style.overflow !== 'visible' || style.clipPath === 'inset(50%)')) break;
      if (!isShortened && style.backgroundColor === 'rgba(0, 0, 0, 0)' && !panel.matches(PLACED)) continue;
      const over = Math.max(
        room.left - left,
        right - room.right,
        room.top - top - leading,
        bottom - leading - room.bottom,
      );
      const isCut = isShortened && panel.scrollWidth > panel.clientWidth;
      // What a player typed may be of any length, and is shortened on purpose.
      if ((isCut || over > SLACK) && !(isShortened && element.closest('.player-text'))) {
        faults.add(`${isShortened ? 'shortened in' : 'spills from'} .${panel.className}: "${text.textContent}"`);
      }
      break;
    }
  }
  return [...faults];
}

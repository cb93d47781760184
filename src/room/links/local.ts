import type { Clock, Link } from '../platform';

/** Both ends of a link within the page. Text arrives a moment later, so neither end is entered twice. */
export function localLinks(clock: Clock): [Link, Link] {
  let open = true;
  const end = (other: () => Link): Link => ({
    send(text) {
      if (open) clock.after(0, () => other().onText(text));
    },
    close() {
      if (open) clock.after(0, () => other().onClose());
      open = false;
    },
    onText() {},
    onClose() {},
  });
  const ends: [Link, Link] = [end(() => ends[1]), end(() => ends[0])];
  return ends;
}

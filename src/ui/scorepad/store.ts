import { AVATARS } from '../../art/avatars';
import { sameJson } from '../../lib/json';
import { createRng, freshSeed } from '../../rules/random';
import { type Action, distinctNames, type OpenPad, perform, undone } from '../../scorepad/actions';
import {
  type Desk,
  deskFormat,
  EMPTY_DESK,
  EMPTY_SHELF,
  remembered,
  shelfFormat,
  shelved,
} from '../../scorepad/formats';
import { newPad, type Pad } from '../../scorepad/pad';
import { padSetupText, padText } from '../../text/scorepad';
import { toast } from '../kit/toasts';
import { storedSignal } from '../storage/stored-signal';

const [desk, updateDesk] = storedSignal(deskFormat, EMPTY_DESK);
const [shelf, updateShelf] = storedSignal(shelfFormat, EMPTY_SHELF);

export { desk, shelf };
export type Table = NonNullable<Desk['table']>;

const now = (): string => new Date().toISOString();

/** A tab that slept may still show an older pad. Its tap was meant for that one, so it only brings the tab up to date. */
function change(make: (open: OpenPad) => OpenPad): boolean {
  const shown = desk.peek().open;
  let isCurrent = false;
  updateDesk(({ open }) => {
    isCurrent = sameJson(open?.pad, shown?.pad);
    return open && isCurrent ? { open: make(open) } : {};
  });
  if (!isCurrent) toast(padText().stale, 'warning');
  return isCurrent;
}

export function act(action: Action): void {
  change((open) => perform(open, action, now()));
}

/** What is undone within a round can be seen there. Anything else is said. */
export function undo(): void {
  const replaced = desk.peek().open?.undo.at(-1);
  if (!replaced || !change((open) => undone(open, now()))) return;
  const text = padText().undone;
  if (replaced.stopped === false) toast(text.stop);
  else if (replaced.options) toast(text.rules);
  else if (replaced.players) toast(text.players);
  else if (replaced.rounds) toast(text.score);
}

export const setTable = (table: Table): void => updateDesk(() => ({ table }));

/** As they sit. "Player 2" was never typed, so it counts as no name. */
function typedNames({ players, clockwise }: Pad): string[] {
  const standIns = players.map((_, seat) => padSetupText().name(seat + 1));
  return clockwise.map((seat) => (standIns.includes(players[seat].name) ? '' : players[seat].name));
}

/** The open pad goes to the shelf before anything takes its place, and its players' names are remembered. */
function replaceOpen(changes: Partial<Desk>): void {
  updateDesk(({ open, names }) => {
    if (!open) return changes;
    updateShelf((kept) => shelved(kept, open.pad));
    return { ...changes, names: remembered(typedNames(open.pad).filter(Boolean), names) };
  });
}

/** The first lead is drawn, as in a game played here. */
export function startPad(table: Table): void {
  const { game, options, names } = table;
  const seated = distinctNames(names, (seat) => padSetupText().name(seat + 1));
  const seed = freshSeed();
  const players = seated.map((name, seat) => ({ name, avatar: AVATARS[seat] }));
  const leader = createRng(seed).below(players.length);
  const pad = newPad({ id: seed.slice(0, 16), game, options, players, leader, now: now() });
  replaceOpen({ open: { pad, undo: [] }, table });
}

/** Back to the setup, with the same people as they now sit. */
export function putAway(pad: Pad): void {
  replaceOpen({ open: null, table: { game: pad.game, options: pad.options, names: typedNames(pad) } });
}

export function reopen(pad: Pad): void {
  if (desk.peek().open?.pad.id === pad.id) return;
  replaceOpen({ open: { pad, undo: [] } });
  unshelve(pad);
}

function unshelve({ id }: Pad): void {
  updateShelf(({ pads }) => ({ pads: pads.filter((pad) => pad.id !== id) }));
}

export function deletePad(pad: Pad): void {
  unshelve(pad);
  updateDesk(({ open }) => (open?.pad.id === pad.id ? { open: null } : {}));
}

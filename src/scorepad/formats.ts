/** The two stored values: the desk, which is written with every tap, and the shelf of earlier pads, which is not. */

import * as v from 'valibot';
import { gameOf } from '../games';
import { isFields } from '../lib/json';
import { areAlike } from '../room/names';
import type { GameId } from '../rules/game';
import { GAME_IDS, GameIdSchema } from '../rules/games';
import { bySeat, list } from '../rules/schema';
import { upgraderOf } from '../rules/upgrade';
import { NameSchema } from '../storage/history/past-game';
import type { Format } from '../storage/store';
import { MOST_UNDOS, type OpenPad } from './actions';
import { EntriesSchema, holdsTogether, type Pad, PadFieldsSchema } from './pad';

export const MOST_PADS = 100;
const MOST_NAMES = 24;

function hasOptionsOfGame({ game, options }: { game: GameId; options: unknown }): boolean {
  return gameOf(game).scorepad !== undefined && v.is(gameOf(game).options.schema, options);
}

const isSound = (pad: Pad): boolean => hasOptionsOfGame(pad) && holdsTogether(pad);
const PadSchema = v.pipe(PadFieldsSchema, v.check(isSound));

function undoesWhole({ pad, undo }: OpenPad): boolean {
  const earlier = { ...pad };
  return undo.toReversed().every((replaced) => isSound(Object.assign(earlier, replaced)));
}

const DeskSchema = v.object({
  /** The next game, as it is being set up. A name may still be empty. */
  table: v.nullable(
    v.pipe(
      v.object({ game: GameIdSchema, options: v.unknown(), names: bySeat(v.string()) }),
      v.check((table) => hasOptionsOfGame(table)),
    ),
  ),
  /** Everyone who has played, the latest first. */
  names: list(NameSchema, MOST_NAMES),
  open: v.nullable(
    v.pipe(v.object({ pad: PadSchema, undo: list(v.partial(EntriesSchema), MOST_UNDOS) }), v.check(undoesWhole)),
  ),
});
export type Desk = v.InferOutput<typeof DeskSchema>;
export const EMPTY_DESK: Desk = { table: null, names: [], open: null };

const ShelfSchema = v.object({ pads: list(PadSchema, MOST_PADS) });
export type Shelf = v.InferOutput<typeof ShelfSchema>;
export const EMPTY_SHELF: Shelf = { pads: [] };

/** For a pad, a table or a step of the undo. What is of the wrong shape is passed on, for the schema to refuse. */
function withTodaysOptions(data: unknown, rules: number, owner = data): unknown {
  if (!isFields(data) || !('options' in data) || !isFields(owner) || !GAME_IDS.includes(owner.game as GameId))
    return data;
  return { ...data, options: upgraderOf(owner.game as GameId, rules)('options', data.options) };
}

export const deskFormat: Format<Desk> = {
  key: 'scorepad',
  version: 1,
  schema: DeskSchema,
  upgradeRules(data, rules) {
    const { table, open } = data as Desk;
    return {
      ...(data as Desk),
      table: withTodaysOptions(table, rules),
      open: open && {
        pad: withTodaysOptions(open.pad, rules),
        undo: open.undo.map((replaced) => withTodaysOptions(replaced, rules, open.pad)),
      },
    };
  },
};

export const shelfFormat: Format<Shelf> = {
  key: 'scorepads',
  version: 1,
  schema: ShelfSchema,
  upgradeRules: (data, rules) => ({ pads: (data as Shelf).pads.map((pad) => withTodaysOptions(pad, rules)) }),
};

interface Kept {
  desk: Desk;
  shelf: Shelf;
}

/** Each pad once, as it was last changed, and the newest game first. */
function latestOf(pads: Pad[]): Pad[] {
  const byChange = pads.toSorted((a, b) => b.changedAt.localeCompare(a.changedAt));
  const once = byChange.filter(({ id }, at) => byChange.findIndex((other) => other.id === id) === at);
  return once.sort((a, b) => b.startedAt.localeCompare(a.startedAt));
}

/** The open pad is the one that counts, even if the shelf has a copy. */
function allPads({ desk: { open }, shelf: { pads } }: Kept): Pad[] {
  return open ? latestOf([open.pad, ...pads.filter(({ id }) => id !== open.pad.id)]) : pads;
}

/** A pad on which no round was scored is not worth a place. */
const hasScore = ({ rounds }: Pad): boolean => rounds.length > 0;

/** The history's list. */
export function padsOf(desk = EMPTY_DESK, shelf = EMPTY_SHELF): Pad[] {
  return allPads({ desk, shelf }).filter(hasScore);
}

/** The oldest game makes room. */
export function shelved({ pads }: Shelf, pad: Pad): Shelf {
  const others = pads.filter(({ id }) => id !== pad.id);
  return { pads: hasScore(pad) ? latestOf([pad, ...others.slice(0, MOST_PADS - 1)]) : others };
}

export function remembered(names: string[], known: string[]): string[] {
  const all = [...names, ...known];
  return all.filter((name, at) => all.findIndex((other) => areAlike(name, other)) === at).slice(0, MOST_NAMES);
}

/** Adds a backup's pads while there is room, and pushes none out. Of two copies of one pad, the later is kept. */
export function mergePads(here: Kept, backup: Kept): Kept & { leftOut: number } {
  const [ours, theirs] = [allPads(here), allPads(backup)];
  const all = latestOf([...ours, ...theirs]);
  const newestOf = (open: OpenPad): OpenPad => {
    const pad = all.find(({ id }) => id === open.pad.id) ?? open.pad;
    return pad === open.pad ? open : { pad, undo: [] };
  };
  const taken = here.desk.open ?? backup.desk.open;
  const open = taken && newestOf(taken);
  const closed = all.filter((pad) => pad.id !== open?.pad.id && hasScore(pad));
  const added = closed.filter(({ id }) => !ours.some((pad) => pad.id === id));
  const leftOut = added.slice(MOST_PADS - (closed.length - added.length));
  const names = remembered(here.desk.names, backup.desk.names);
  return {
    desk: { table: here.desk.table ?? backup.desk.table, names, open },
    shelf: { pads: closed.filter((pad) => !leftOut.includes(pad)) },
    leftOut: leftOut.length,
  };
}

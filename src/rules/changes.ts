import type { Fields } from '../lib/json';
import type { GameId } from './game';

/** The kinds of a game's data that get stored. */
export type Part = 'options' | 'state' | 'view' | 'move' | 'event';

/**
 * How one game's data of the version before reads in this one. A part that is left out stays as it is, and the options
 * inside a state or a view need no mention of their own.
 */
export type RulesChange = { game: GameId } & Partial<Record<Part, (old: Fields) => Fields>>;

/**
 * Each entry raises `RULES_VERSION` by one; add to the end, and never edit one. An old game must still replay as it was
 * played, so a new outcome goes behind an option, and the entry gives old games the value that they had.
 */
export const CHANGES: RulesChange[] = [
  // The expansion, and Schmidt's edition.
  {
    game: 'skull-king',
    options: (old) => ({ ...old, expansion: false, bonuses: 'standard', suitSetBy: 'firstCard' }),
    state: roundWithoutExpansion,
    view: roundWithoutExpansion,
    event: (old) => (old.type === 'trickEnded' ? trickWithoutExpansion(old) : old),
  },
];

function trickWithoutExpansion(old: Fields): Fields {
  return { ...old, outcome: { ...(old.outcome as Fields), walks: null, locker: null } };
}

function roundWithoutExpansion(old: Fields): Fields {
  const tricks = (old.tricks as Fields[]).map(trickWithoutExpansion);
  return { ...old, tricks, walks: null, nextPowers: [], forced: null, forcedCard: null };
}

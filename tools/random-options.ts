import type { GameId } from '../src/rules/game';
import { games } from '../src/rules/games';
import { OptionsSchema as LoboOptions } from '../src/rules/lobo-77/options';
import { pick, type Rng } from '../src/rules/random';
import { OptionsSchema as SkullKingOptions } from '../src/rules/skull-king/options';

type Field = { type: 'boolean' } | { type: 'picklist'; options: readonly unknown[] };

const FIELDS: Record<GameId, Record<string, Field>> = {
  'skull-king': SkullKingOptions.entries,
  'lobo-77': LoboOptions.entries,
};

/**
 * Any options that go together at this many seats, with the values of `held`. They are read from the schemas, so a new
 * one is drawn too.
 */
export function randomOptions(game: GameId, seats: number, rng: Rng, held: Record<string, unknown> = {}): unknown {
  for (;;) {
    const options = Object.fromEntries(
      Object.entries(FIELDS[game]).map(([name, field]) => [
        name,
        name in held ? held[name] : pick(field.type === 'boolean' ? [false, true] : field.options, rng),
      ]),
    );
    if (games[game].conflicts(options, seats).length === 0) return options;
  }
}

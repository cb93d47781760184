import { GAME_IDS } from '../../src/rules/games';
import '../load-games';
import { parseArgs } from 'node:util';
import { safeParse } from 'valibot';
import { chartedSeas } from '../../src/matches/voyage';
import { type GameId, MAX_SEATS, MIN_SEATS } from '../../src/rules/game';
import { games } from '../../src/rules/games';
import { BOT_LEVELS, CAPTAINS } from '../../src/rules/player';
import { type Contestant, contestantsOf } from './contestants';
import type { VoyageRun } from './voyage';

export const USAGE = `Plays bots against each other and reports how each did, per seat.

Usage: npm run -s arena -- --game GAME --seats BOT,BOT,... [flags]
       npm run -s arena -- --voyage [--sea N] [--games N] [--seed TEXT] [--json]

  --game GAME       ${GAME_IDS.join(' or ')}
  --seats LIST      ${MIN_SEATS} to ${MAX_SEATS} of: easy, normal, hard, yardstick, and in lobo-77 safe.
                    A level may name a captain, as in normal:shy, and the report then adds habits.
                    The captains are ${CAPTAINS.join(', ')}
  --rules PRESET    house (the default), publisher, or in skull-king schmidt
  --extras          add Loot, the Kraken and the White Whale to skull-king
  --option NAME=X   change one option of the preset, such as powers=true; may be repeated
  --games N         how many games (default 100)
  --seed TEXT       the same seed plays the same games (default 1)
  --calibration     in skull-king, set the chances that hints give for bids beside how often hard then makes them
  --voyage          seat each level at the voyage's seas, and report how often it earns each star
  --sea N           only this sea of the voyage; may be repeated
  --json            print one JSON object instead of a table
  --help            print this`;

export class UsageError extends Error {}

export interface Match {
  game: GameId;
  options: unknown;
  seats: Contestant[];
  games: number;
  seed: string;
}

const FLAGS = {
  game: { type: 'string' },
  seats: { type: 'string' },
  rules: { type: 'string', default: 'house' },
  extras: { type: 'boolean', default: false },
  option: { type: 'string', multiple: true },
  games: { type: 'string', default: '100' },
  seed: { type: 'string', default: '1' },
  calibration: { type: 'boolean', default: false },
  voyage: { type: 'boolean', default: false },
  sea: { type: 'string', multiple: true },
  json: { type: 'boolean', default: false },
  help: { type: 'boolean', default: false },
} as const;

type Request = { json: boolean } & ({ match: Match; calibration: boolean } | { voyage: VoyageRun });

/** Null asks for the usage. */
export function parseFlags(args: string[]): Request | null {
  const flags = readFlags(args);
  if (flags.help) return null;
  if (flags.voyage) return { voyage: parseVoyage(flags), json: flags.json };
  if (flags.sea) throw new UsageError('--sea is only for --voyage.');
  const game = oneOf('--game', flags.game, GAME_IDS);
  const presets = games[game].presets as Record<string, object>;
  const preset = presets[oneOf('--rules', flags.rules, Object.keys(presets))];
  if (flags.seats === undefined) throw new UsageError('--seats is missing. Try --seats hard,normal,normal,normal.');
  const seats = flags.seats.split(',').map((name) => parseSeat(game, name.trim()));
  if (seats.length < MIN_SEATS || seats.length > MAX_SEATS) {
    throw new UsageError(`--seats needs ${MIN_SEATS} to ${MAX_SEATS} bots, not ${seats.length}.`);
  }
  const count = parseCount(flags.games);
  if (flags.extras && game !== 'skull-king') throw new UsageError('--extras is only for skull-king.');
  if (flags.calibration && (game !== 'skull-king' || !seats.includes('hard'))) {
    throw new UsageError('--calibration needs skull-king, and a hard seat to follow the hints.');
  }
  const extras = flags.extras ? ['loot=true', 'kraken=true', 'whale=true'] : [];
  const options = withChanges(game, preset, [...extras, ...(flags.option ?? [])]);
  const conflicts = games[game].conflicts(options, seats.length).map(({ reason }) => reason);
  if (conflicts.length > 0) throw new UsageError(`These options cannot go together: ${conflicts.join(', ')}.`);
  const match = { game, options, seats, games: count, seed: flags.seed };
  return { match, json: flags.json, calibration: flags.calibration };
}

function parseCount(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new UsageError(`--games must be a whole number from 1, not "${text}".`);
  return Number(text);
}

function parseVoyage({ game, seats, option, extras, calibration, ...flags }: ReturnType<typeof readFlags>): VoyageRun {
  if (game || seats || option || extras || calibration || flags.rules !== FLAGS.rules.default) {
    throw new UsageError('--voyage takes its games, rules and seats from the seas.');
  }
  const all = chartedSeas().map(({ number }) => String(number));
  const seas = [...new Set(flags.sea ?? all)].map((number) => Number(oneOf('--sea', number, all)));
  return { seas, games: parseCount(flags.games), seed: flags.seed };
}

function parseSeat(game: GameId, name: string): Contestant {
  const [level, captain] = name.split(/:(.*)/);
  if (captain === undefined) return oneOf(`a seat in ${game}`, name, contestantsOf(game));
  return `${oneOf("a captain's level", level, BOT_LEVELS)}:${oneOf('a captain', captain, CAPTAINS)}`;
}

function readFlags(args: string[]) {
  try {
    return parseArgs({ args, options: FLAGS }).values;
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

function oneOf<Name extends string>(what: string, value: string | undefined, names: readonly Name[]): Name {
  if (names.includes(value as Name)) return value as Name;
  const given = value === undefined ? 'and is missing' : `not "${value}"`;
  throw new UsageError(`${what} must be one of ${names.join(', ')}, ${given}.`);
}

function withChanges(game: GameId, preset: object, changes: string[]): unknown {
  const options: Record<string, unknown> = { ...preset };
  for (const change of changes) {
    const [name, text = ''] = change.split('=');
    const isText = typeof options[oneOf("--option's name", name, Object.keys(preset))] === 'string';
    options[name] = !isText && /^(true|false|\d+)$/.test(text) ? JSON.parse(text) : text;
    const parsed = safeParse(games[game].schemas.options, options);
    if (!parsed.success) throw new UsageError(`--option ${name} must be ${parsed.issues[0].expected}, not "${text}".`);
  }
  return options;
}

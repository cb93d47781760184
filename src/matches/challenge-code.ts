import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { gameOf } from '../games';
import { type Fields, sameJson } from '../lib/json';
import type { SetMatch } from '../room/api';
import type { GameId } from '../rules/game';
import { GameIdSchema, games } from '../rules/games';
import { BOT_LEVELS, CAPTAINS } from '../rules/player';
import { integer } from '../rules/schema';
import { RULES_VERSION, upgraderOf } from '../rules/upgrade';
import { NameSchema } from '../storage/history/past-game';
import { type Challenge, challengeTag } from './challenge';
import { dailyMatch } from './daily';
import { dailyOf, dailyTag, isDay } from './days';
import { type EnvelopeFault, seal, unsealAll } from './envelope';
import { OutcomeSchema } from './results';
import { SetMatchSchema } from './tries';

// A code holds a JSON list. Unless it is of a daily deal, a zero byte and the 32 bytes of the seed follow.

export type CodeFault = EnvelopeFault | 'invalid' | 'several';

/** `y` is the player. A bot is its level's initial, a capital if it plays in its captain's style, and its persona. */
function seatsText(seats: SetMatch['seats']): string {
  const textOf = (seat: SetMatch['seats'][number]) =>
    seat === 'you' ? 'y' : `${seat.captain ? seat.level[0].toUpperCase() : seat.level[0]}${seat.persona}`;
  return seats.map(textOf).join('');
}

function seatsIn(text: string): unknown[] {
  return [...text.matchAll(/(\D)(\d*)/g)].map(([seat, letter, persona]) => {
    const level = BOT_LEVELS.find(([initial]) => initial === letter.toLowerCase());
    const style = letter === letter.toUpperCase() && { captain: CAPTAINS[Number(persona)] };
    return seat === 'y' ? 'you' : { kind: 'bot', level, persona: Number(persona), ...style };
  });
}

const houseOf = (game: GameId) => games[game].presets.house as Fields;

export function makeChallengeCode({ tag, match, name, outcome }: Challenge): string {
  const { game, options, seats, seed } = match;
  const { place, score, rounds, hints, edition } = outcome;
  const day = dailyOf(tag)?.day;
  const changes = Object.entries(options as Fields).filter(([key, value]) => !sameJson(value, houseOf(game)[key]));
  const table = day ?? [seatsText(seats), Object.fromEntries(changes)];
  const json = utf8ToBytes(JSON.stringify([RULES_VERSION, game, table, name, place, score, rounds, hints, edition]));
  return seal(day ? json : concatBytes(json, new Uint8Array(1), hexToBytes(seed)));
}

const HeadSchema = v.looseTuple([integer(1, Number.MAX_SAFE_INTEGER), v.string()]);
const TableSchema = v.union([
  v.pipe(v.string(), v.check(isDay)),
  v.tuple([v.string(), v.record(v.string(), v.unknown())]),
]);

/** Throws on what no version of the game writes. */
function challengeIn(bytes: Uint8Array): Challenge | 'newer' {
  const end = bytes.includes(0) ? bytes.indexOf(0) : bytes.length;
  const json = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  const [rules, game, written, name, place, score, rounds, hints, edition] = v.parse(HeadSchema, json);
  if (rules > RULES_VERSION || !v.is(GameIdSchema, game)) return 'newer';
  const table = v.parse(TableSchema, written);
  const outcome = v.parse(OutcomeSchema, { place, score, rounds, hints, edition });
  const sender = { name: v.parse(NameSchema, name), outcome };
  if (typeof table === 'string')
    return gameOf(game).daily ? { tag: dailyTag(game, table), match: dailyMatch(game, table), ...sender } : 'newer';
  const [seats, changes] = table;
  const options = v.parse(
    games[game].schemas.options,
    upgraderOf(game, rules)('options', { ...houseOf(game), ...changes }),
  );
  const match = v.parse(SetMatchSchema, {
    game,
    options,
    seed: bytesToHex(bytes.subarray(end + 1)),
    seats: seatsIn(seats),
  });
  return { tag: challengeTag(match.seed), match, ...sender };
}

export type ReadChallenge = { challenge: Challenge; code: string } | { fault: CodeFault };

/** Reads a link, a bare code, or a message that holds either. `code` is the code as it was written. */
export function parseChallenge(pasted: string): ReadChallenge {
  const found = unsealAll(pasted);
  if (typeof found === 'string') return { fault: found };
  if (found.length > 1) return { fault: 'several' };
  try {
    const challenge = challengeIn(found[0]);
    if (challenge === 'newer') return { fault: challenge };
    return challenge.outcome.place > challenge.match.seats.length
      ? { fault: 'invalid' }
      : { challenge, code: seal(found[0]) };
  } catch {
    return { fault: 'invalid' };
  }
}

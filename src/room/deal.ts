import { games } from '../rules/games';
import { createRng, deriveSeed, type Seed } from '../rules/random';
import type { PlayedLeg } from '../rules/record';
import { begin, jumpTo, type Transition } from '../rules/steps';
import type { MatchTry } from './api';
import type { DealSecrets, HostLog } from './protocol';
import type { Member } from './roster';

export function commitmentOf(secret: Seed): Seed {
  return deriveSeed('commitment', secret);
}

/** Nobody knows the seed until the host has committed and every share is in. */
export function seedOf({ secret, shares }: DealSecrets): Seed {
  return deriveSeed('deal', secret, ...shares.map(({ entropy }) => entropy).sort());
}

/** The host's leg as a record has it. After a takeover it starts from a state that agrees with the survivors' views. */
export function legOf({ game, deal, stage, moves }: HostLog): PlayedLeg {
  if (stage) return 'seed' in stage ? { type: 'seeded', ...stage, moves } : { type: 'staged', ...stage, moves };
  if (!deal.views) return { type: 'seeded', seed: seedOf(deal), moves };
  return { type: 'staged', state: games[game].sample(deal.views, createRng(seedOf(deal))), moves };
}

export function openingOf(log: HostLog): Transition {
  const leg = legOf(log);
  if (leg.type === 'staged') return jumpTo(leg.state);
  return begin(games[log.game], log.options, log.players.length, leg.seed);
}

const ORIGIN_LENGTH = 16;

/** A game that goes on with bots gets a new id, which still begins as the old one did. */
export function gameIdOf(secret: Seed, forkedFrom?: string): string {
  const id = commitmentOf(secret).slice(0, ORIGIN_LENGTH);
  return forkedFrom ? `${originOf(forkedFrom)}-${id}` : id;
}

/** A try at a set match as its host keeps it, with `you` in the player's seat. */
export function logOf({ match, id, moves }: MatchTry, you: Member): HostLog {
  const { game, options, seed, seats } = match;
  const players = seats.map((bot) => (bot === 'you' ? you : { ...bot, id: `bot-${bot.persona}` }));
  const deal = { secret: id, shares: [], views: null };
  return {
    gameId: gameIdOf(id),
    game,
    options,
    players,
    deal,
    stage: { seed },
    moves: moves.map((made) => ({ ...made, move: { ...made.move } })),
  };
}

export function originOf(gameId: string): string {
  return gameId.slice(0, ORIGIN_LENGTH);
}

import * as v from 'valibot';
import type { Seat } from '../../rules/game';
import { games } from '../../rules/games';
import type { Seed } from '../../rules/random';
import type { HostChange, MemberId } from '../api';
import { gameIdOf } from '../deal';
import type { Ledger, Pledge } from '../protocol';
import { hashOf, isPerson, nextEpoch, type Roster, seatOf } from '../roster';

export function changeHost(roster: Roster, host: MemberId, how: HostChange['how'], reshuffled: Seat[] | null): void {
  roster.epoch = nextEpoch(roster, host);
  roster.hostId = host;
  roster.hostChange = { epoch: roster.epoch, host, how, reshuffled };
}

/** Splits a game off for good. The absent keep their seats, but count again only once they are back. */
export function goOnWithBots(roster: Roster, ledger: Ledger, present: MemberId[], secret: Seed): void {
  ledger.gameId = gameIdOf(secret, ledger.gameId);
  roster.branch.push(gameIdOf(secret));
  for (const person of roster.seats.filter(isPerson)) {
    if (!present.includes(person.id)) Object.assign(person, { presence: 'covered', counts: false });
  }
}

/**
 * The room as its successor begins it, from what the survivors pledged; the successor's own pledge is among them.
 * Null if the newest roster has no seat for the successor.
 */
export function rebuild(
  successor: MemberId,
  pledges: Pledge[],
  secret: Seed,
  withBots: boolean,
): { roster: Roster; ledger: Ledger } | null {
  const [newest] = pledges.toSorted((a, b) => b.roster.epoch - a.roster.epoch || b.roster.revision - a.roster.revision);
  const roster = structuredClone(newest.roster);
  const { gameId, game, leg } = newest.position;
  // A view of an earlier leg holds cards that have since been dealt to others.
  const current = pledges
    .filter(({ position, view }) => position.leg === leg && v.is(games[game].schemas.view, view))
    .sort((a, b) => b.position.index - a.position.index);
  if (seatOf(roster.seats, successor) === null || current.length === 0) return null;

  const idOf = ({ token }: Pledge) => hashOf(token);
  const shares = pledges.map((pledge) => ({ id: idOf(pledge), entropy: pledge.entropy }));
  const deal = { secret, shares: shares.filter(({ id }) => id !== successor), views: current.map(({ view }) => view) };
  const ledger: Ledger = {
    gameId,
    game,
    options: roster.options,
    players: structuredClone(roster.seats),
    deal,
    moves: [],
  };

  const present = pledges.map(idOf);
  const kept = current.map(idOf);
  for (const person of roster.seats.filter(isPerson)) if (!present.includes(person.id)) person.presence = 'covered';
  if (withBots) goOnWithBots(roster, ledger, present, secret);
  const reshuffled = roster.seats.flatMap(({ id }, seat) => (kept.includes(id) ? [] : [seat]));
  changeHost(roster, successor, withBots ? 'withBots' : 'takeover', reshuffled);
  return { roster, ledger };
}

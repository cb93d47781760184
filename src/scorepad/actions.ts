/** All that can be done to a pad. The screen does nothing else, so whatever it does can be undone. */

import { sameJson } from '../lib/json';
import { freeName, tidyName } from '../room/names';
import { MAX_SEATS, MIN_SEATS, type Seat } from '../rules/game';
import { seatsUpTo } from '../rules/lists';
import { obstacleToRules } from './new-rules';
import { blankRound, type Entries, type Mark, openRound, type Pad, type Round, seatsIn } from './pad';
import { type Cell, canScore, dealOf, joiningRound, namesIn, rulesOf, settingOf, tallyOf, tileOf } from './tally';

export type Action =
  | ({ type: 'write'; tricks: number } & Cell)
  | { type: 'mark' | 'unmark'; mark: Mark }
  | { type: 'void'; tricks: number }
  | { type: 'lead'; seat: Seat }
  | { type: 'score' }
  | { type: 'correct'; at: number }
  | { type: 'dropCorrection' }
  | { type: 'join'; name: string; avatar: string; after: Seat }
  | { type: 'sitOut'; away: Seat[] }
  | { type: 'rules'; options: unknown }
  | { type: 'rename'; names: string[] }
  | { type: 'stop' | 'resume' };

/** The pad that is in use, and for each thing that was done to it, what that replaced. */
export interface OpenPad {
  pad: Pad;
  undo: Partial<Entries>[];
}

/** Far more than a game's worth of taps. */
export const MOST_UNDOS = 500;

function withMark(pad: Pad, mark: Mark): Round {
  const { round } = openRound(pad);
  const tile = tileOf(pad, mark);
  if (!tile) return round;
  const kept = round.marks.filter(({ seat, kind }) => tile.counts || seat !== mark.seat || kind !== mark.kind);
  return { ...round, marks: [...kept, mark] };
}

/** Why the open round cannot take this mark as well, if it cannot. */
export function refusalOf(pad: Pad, mark: Mark): string | null {
  const { at, round } = openRound(pad);
  const faults = (of: Round): string[] => rulesOf(pad).faults(settingOf(pad, at), of, namesIn(pad, at));
  const known = faults(round);
  return faults(withMark(pad, mark)).find((fault) => !known.includes(fault)) ?? null;
}

function inOpenRound({ correction, next }: Pad, changes: Partial<Round>): Partial<Entries> {
  if (correction) return { correction: { ...correction, round: { ...correction.round, ...changes } } };
  return { next: { ...next, ...changes } };
}

function scored(pad: Pad): Partial<Entries> {
  const { correction, rounds, next } = pad;
  if (correction) return { rounds: rounds.with(correction.at, correction.round), correction: null };
  return { rounds: [...rounds, next], next: blankRound(seatsIn(pad, rounds.length + 1), next.away) };
}

function joined(pad: Pad, name: string, avatar: string, after: Seat): Partial<Entries> {
  const from = joiningRound(pad);
  const players = [...pad.players, { name, avatar, from }];
  const clockwise = pad.clockwise.toSpliced(pad.clockwise.indexOf(after) + 1, 0, pad.players.length);
  if (from > pad.rounds.length) return { players, clockwise };
  return { players, clockwise, next: { ...blankRound(players.length, pad.next.away), leader: pad.next.leader } };
}

/** What is written for the others stands, unless the table now gets another number of cards. */
function withAway(pad: Pad, away: Seat[]): Partial<Entries> | null {
  const { next, rounds } = pad;
  const [at, seats] = [rounds.length, next.bids.length];
  if (pad.correction || seats - away.length < MIN_SEATS) return null;
  const after = { ...pad, next: { ...blankRound(seats, away), leader: next.leader } };
  if (dealOf(after, at).cards !== dealOf(pad, at).cards) return { next: after.next };
  const [bids, won] = [next.bids, next.won].map((all) => all.map((each, seat) => (away.includes(seat) ? null : each)));
  const marks = next.marks.filter((mark) => !away.includes(mark.seat) && tileOf(after, mark));
  return { next: { ...next, bids, won, marks, away } };
}

/** A name that shows nothing gives way to its stand-in, and one that is taken gets a number. */
export function distinctNames(wanted: string[], standIn: (seat: Seat) => string): string[] {
  const names: string[] = [];
  for (const [seat, name] of wanted.entries()) names.push(freeName(tidyName(name) || standIn(seat), names));
  return names;
}

/** Null for an action that does not apply. */
function changesOf(pad: Pad, action: Action): Partial<Entries> | null {
  const { at, round } = openRound(pad);
  switch (action.type) {
    case 'write': {
      const { field, seat, tricks } = action;
      if (tricks > dealOf(pad, at).cards || round.away.includes(seat)) return null;
      return inOpenRound(pad, { [field]: round[field].toSpliced(seat, 1, tricks) });
    }
    case 'mark':
      return refusalOf(pad, action.mark) ? null : inOpenRound(pad, withMark(pad, action.mark));
    case 'unmark': {
      const last = round.marks.findLastIndex((mark) => sameJson(mark, action.mark));
      return last < 0 ? null : inOpenRound(pad, { marks: round.marks.toSpliced(last, 1) });
    }
    case 'void':
      return action.tricks > dealOf(pad, at).mostVoided ? null : inOpenRound(pad, { voided: action.tricks });
    case 'lead':
      return inOpenRound(pad, { leader: action.seat });
    case 'score':
      return canScore(pad) && (pad.correction || !tallyOf(pad).isOver) ? scored(pad) : null;
    case 'correct':
      return action.at in pad.rounds ? { correction: { at: action.at, round: pad.rounds[action.at] } } : null;
    case 'dropCorrection':
      return { correction: null };
    case 'join': {
      const name = tidyName(action.name);
      const taken = pad.players.map((player) => player.name);
      return name && taken.length < MAX_SEATS ? joined(pad, freeName(name, taken), action.avatar, action.after) : null;
    }
    case 'sitOut':
      return withAway(
        pad,
        seatsUpTo(round.bids.length).filter((seat) => action.away.includes(seat)),
      );
    case 'rules':
      return obstacleToRules(pad, action.options) ? null : { options: action.options };
    case 'rename': {
      const names = distinctNames(action.names, (seat) => pad.players[seat].name);
      return { players: pad.players.map((player, seat) => ({ ...player, name: names[seat] ?? player.name })) };
    }
    case 'stop':
      return pad.rounds.length > 0 ? { stopped: true, correction: null } : null;
    case 'resume':
      return { stopped: false };
  }
}

/** The same pad if the action changes nothing. */
export function perform(open: OpenPad, action: Action, now: string): OpenPad {
  const { pad, undo } = open;
  const changes = changesOf(pad, action) ?? {};
  const fields = (Object.keys(changes) as (keyof Entries)[]).filter((key) => !sameJson(pad[key], changes[key]));
  if (fields.length === 0) return open;
  const replaced = Object.fromEntries(fields.map((key) => [key, pad[key]]));
  return { pad: { ...pad, ...changes, changedAt: now }, undo: [...undo, replaced].slice(-MOST_UNDOS) };
}

export function undone({ pad, undo }: OpenPad, now: string): OpenPad {
  return { pad: { ...pad, ...undo.at(-1), changedAt: now }, undo: undo.slice(0, -1) };
}

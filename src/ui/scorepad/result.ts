import type { Pad } from '../../scorepad/pad';
import { rulesOf, settingOf, standingsOf, type Tally, totalsBefore } from '../../scorepad/tally';
import { awardsOf } from '../../tables/awards';
import { turningPointOf } from '../../tables/story';
import { numeral } from '../../text/numbers';
import type { Result } from '../ending/result';

/** A pad's ending, as a game's. It must have a scored round. */
export function resultOf(pad: Pad, tally: Tally): Result {
  const rules = rulesOf(pad);
  const standings = standingsOf(tally);
  const rounds = tally.rounds.map((_, at) => ({
    setting: settingOf(pad, at),
    round: pad.rounds[at],
    totals: totalsBefore(pad, tally, at),
  }));
  return {
    game: pad.game,
    players: pad.players.slice(0, tally.totals.length),
    viewer: null,
    standings,
    opening: tally.totals.map(() => 0),
    playedAt: pad.startedAt,
    long: rules.words().points,
    short: numeral,
    awards: awardsOf(rules.contests(rounds)),
    turningPoint: turningPointOf(standings),
  };
}

import type { FastRng } from '../../../bots/fast-rng';
import type { Simulation } from '../../../bots/search';
import type { Seat } from '../../../rules/game';
import { LIVES } from '../../../rules/lobo-77/cards';
import type { Move, View } from '../../../rules/lobo-77/types';
import { judgeMoves } from './judgement';
import { chanceOfWinning } from './odds';
import { codeOf, costsLife } from './policy';
import { Round } from './round';
import { StandIns } from './stand-ins';
import { Worlds } from './worlds';

const WORK = { playouts: 3000, negligible: 0.0001 };
/** The playouts' share of a move's value. The network has the rest: they err in different ways, and it errs less. */
const PLAYOUT_SHARE = 0.3;
/** About what a life adds to the chance of winning, times the number of seats. */
const LIFE_WORTH = 0.4;

export function simulateLobo(view: View, moves: Move[], rng: FastRng): Simulation<Move> {
  const seat = view.seat as Seat;
  const safe = moves.filter(
    (move) => move.type !== 'play' || !costsLife(view.total, codeOf(move.card), view.options.standingCosts),
  );
  const judge = judgeMoves(view, moves);
  const worlds = new Worlds(view, rng);
  const standIns = new StandIns(seat, view.seats, rng);
  const [root, round] = [new Round(view), new Round(view)];
  const chances = new Map<number, number>();

  function chanceAtEnd(): number {
    let key = 0;
    for (let each = 0; each < view.seats; each++) key = key * (LIVES + 1) + round.lives[each];
    const chance = chances.get(key) ?? chanceOfWinning([...round.lives], seat, round.outsLeft);
    chances.set(key, chance);
    return chance;
  }

  return {
    moves: safe.length > 0 ? safe : moves,
    ...WORK,
    unit: LIFE_WORTH / view.seats,
    headStart: () => 0,
    deal() {
      worlds.dealInto(root);
      standIns.recast();
    },
    playOut(move) {
      round.copy(root);
      if (move.type === 'play') round.play(codeOf(move.card));
      while (!round.isOver && round.lives[seat] > 0) round.play(standIns.choose(round));
      return PLAYOUT_SHARE * chanceAtEnd() + (1 - PLAYOUT_SHARE) * judge(move);
    },
    outcome: () => ({
      score: round.lives[seat] - root.lives[seat],
      wins: chanceAtEnd(),
      takesTrick: 0,
      fails: view.players.map(({ lives }, each) => Number(round.lives[each] < lives)),
    }),
  };
}

import type { Seat } from '../../../rules/game';

/** How often hard is the next to lose a life, for each time that any one rival is. */
const OWN_RISK = 0.77;

const known = new Map<string, number>();

/** The seat's chance of winning, if lives go one by one at random until `outsLeft` more players are out. */
export function chanceOfWinning(lives: readonly number[], seat: Seat, outsLeft: number): number {
  const own = lives[seat];
  if (own === 0) return 0;
  const rivals = lives.filter((left, each) => left > 0 && each !== seat).sort();
  if (outsLeft === 0) return Math.max(...rivals) > own ? 0 : 1 / lives.filter((left) => left === own).length;
  const key = `${own} ${rivals.join('')} ${outsLeft}`;
  let chance = known.get(key);
  if (chance === undefined) {
    const table = [own, ...rivals];
    const weighted = table.map((_, loser) => (loser === 0 ? OWN_RISK : 1) * chanceAfterLoss(table, 0, outsLeft, loser));
    chance = weighted.reduce((all, each) => all + each) / (OWN_RISK + rivals.length);
    known.set(key, chance);
  }
  return chance;
}

export function chanceAfterLoss(lives: readonly number[], seat: Seat, outsLeft: number, loser: Seat): number {
  return chanceOfWinning(lives.with(loser, lives[loser] - 1), seat, outsLeft - Number(lives[loser] === 1));
}

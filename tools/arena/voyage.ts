import { playAsBot } from '../../src/matches/play-out';
import { type ChartedSea, chartedSeas, matchAt, starsDeserved } from '../../src/matches/voyage';
import { BOT_LEVELS, type BotLevel } from '../../src/rules/player';
import { deriveSeed } from '../../src/rules/random';
import { decideNow } from '../search';

export interface VoyageRun {
  /** Their numbers. */
  seas: number[];
  games: number;
  seed: string;
}

interface SeaReport {
  sea: number;
  id: string;
  game: string;
  games: number;
  /** By the level in the player's seat: the share of tries that earned each star. The first is the pass rate. */
  stars: Record<BotLevel, number[]>;
}

async function starRates(sea: ChartedSea, level: BotLevel, { games, seed }: VoyageRun): Promise<number[]> {
  const tries: boolean[][] = [];
  while (tries.length < games) {
    const match = matchAt(sea, deriveSeed('voyage', seed, sea.id, tries.length));
    const { log } = await playAsBot(level, match, decideNow);
    tries.push(starsDeserved(sea, { match, id: match.seed, moves: log.moves }));
  }
  return tries[0].map((_, star) => tries.filter((earned) => earned[star]).length / games);
}

/** Every level is dealt the same games. */
export async function sailVoyage(run: VoyageRun): Promise<SeaReport[]> {
  const reports: SeaReport[] = [];
  for (const sea of chartedSeas().filter(({ number }) => run.seas.includes(number))) {
    const stars = {} as SeaReport['stars'];
    for (const level of BOT_LEVELS) stars[level] = await starRates(sea, level, run);
    reports.push({ sea: sea.number, id: sea.id, game: sea.game, games: run.games, stars });
    process.stderr.write(`${reports.length} of ${run.seas.length} seas\n`);
  }
  return reports;
}

export function formatVoyage(reports: SeaReport[]): string {
  const row = (name: string, cells: string[]) => name.padEnd(14) + cells.map((cell) => cell.padStart(18)).join('');
  const percents = (rates: number[]) => rates.map((rate) => `${Math.round(rate * 100)}%`.padStart(5)).join('');
  return [
    'How often each level earns the three stars. The first is the pass rate.',
    row('sea', [...BOT_LEVELS]),
    ...reports.map(({ sea, id, stars }) => row(`${sea} ${id}`, Object.values(stars).map(percents))),
  ].join('\n');
}

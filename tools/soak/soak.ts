import { type Conditions, soakGame } from './game';

export interface Report {
  games: number;
  finished: number;
  diverged: number;
  leaks: number;
  takeovers?: number;
  /** Games that were played to two different ends. */
  splits: number;
  /** Games with a big screen, as the host or as a guest. */
  screens: number;
  faults: Record<string, number>;
}

export interface Plan extends Conditions {
  games: number;
  seed: string;
  /** The number of the first game, so that one game of a long run can be played again. */
  first: number;
}

export function isClean({ games, finished, diverged, leaks }: Report): boolean {
  return finished === games && diverged === 0 && leaks === 0;
}

/** Told of each game, with what went wrong in it. */
type Played = (game: number, problem: string | null, split?: boolean) => void;

export function soak(plan: Plan, played: Played = () => {}): Report {
  const { games, seed, first, hostLoss } = plan;
  const counts = { finished: 0, diverged: 0, leaks: 0, ...(hostLoss && { takeovers: 0 }), splits: 0, screens: 0 };
  const report: Report = { games, ...counts, faults: {} };
  for (let game = first; game < first + games; game++) {
    try {
      const { finished, loss, takeovers, split, hasScreen, faults } = soakGame(`${seed} ${game}`, plan);
      if (finished) report.finished++;
      if (split) report.splits++;
      if (hasScreen) report.screens++;
      if (loss) report[loss.kind]++;
      if (report.takeovers !== undefined) report.takeovers += takeovers;
      for (const fault of faults) report.faults[fault] = (report.faults[fault] ?? 0) + 1;
      played(game, loss?.detail ?? (finished ? null : 'it did not finish'), split);
    } catch (error) {
      played(game, error instanceof Error ? (error.stack ?? error.message) : String(error));
    }
  }
  return report;
}

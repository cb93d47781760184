import { calibrate, formatCalibration, tryBids } from './calibration';
import { type Match, parseFlags, USAGE, UsageError } from './flags';
import { playGame } from './play';
import { formatTable, summarize } from './report';
import { formatVoyage, sailVoyage } from './voyage';

const PROGRESS_EVERY_MS = process.stderr.isTTY ? 200 : 5000;

function playMatch<Result>(match: Match, play: (match: Match, number: number) => Result): Result[] {
  const games: Result[] = [];
  let shownAt = -Infinity;
  while (games.length < match.games) {
    games.push(play(match, games.length));
    const done = games.length === match.games;
    if (!done && performance.now() - shownAt < PROGRESS_EVERY_MS) continue;
    shownAt = performance.now();
    process.stderr.write(`${games.length} of ${match.games} games${process.stderr.isTTY && !done ? '\r' : '\n'}`);
  }
  return games;
}

async function run(args: string[]): Promise<string> {
  const flags = parseFlags(args);
  if (flags === null) return USAGE;
  if ('voyage' in flags) {
    const seas = await sailVoyage(flags.voyage);
    return flags.json ? JSON.stringify(seas) : formatVoyage(seas);
  }
  if (flags.calibration) {
    const calibration = calibrate(playMatch(flags.match, tryBids));
    return flags.json ? JSON.stringify(calibration) : formatCalibration(calibration);
  }
  const report = summarize(playMatch(flags.match, playGame));
  return flags.json ? JSON.stringify(report) : formatTable(report);
}

try {
  console.log(await run(process.argv.slice(2)));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`arena: ${error.message}\nSee npm run -s arena -- --help.`);
  process.exitCode = 2;
}

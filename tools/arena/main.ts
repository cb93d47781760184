import { type Match, parseFlags, USAGE, UsageError } from './flags';
import { playGame, type Showing } from './play';
import { formatTable, summarize } from './report';

const PROGRESS_EVERY_MS = process.stderr.isTTY ? 200 : 5000;

function playMatch(match: Match): Showing[][] {
  const games: Showing[][] = [];
  let shownAt = -Infinity;
  while (games.length < match.games) {
    games.push(playGame(match, games.length));
    const done = games.length === match.games;
    if (!done && performance.now() - shownAt < PROGRESS_EVERY_MS) continue;
    shownAt = performance.now();
    process.stderr.write(`${games.length} of ${match.games} games${process.stderr.isTTY && !done ? '\r' : '\n'}`);
  }
  return games;
}

function run(args: string[]): string {
  const flags = parseFlags(args);
  if (flags === null) return USAGE;
  const report = summarize(playMatch(flags.match));
  return flags.json ? JSON.stringify(report) : formatTable(report);
}

try {
  console.log(run(process.argv.slice(2)));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`arena: ${error.message}\nSee npm run -s arena -- --help.`);
  process.exitCode = 2;
}

import '../load-games';
import { parseArgs } from 'node:util';
import { type RunningGame, withGame } from '../browser/with-game';
import { DIST } from '../build/build-game';
import { firstScreenKB, firstTableKB, firstTableMs } from './first-visit';
import { frameMsP95, idleFrames } from './frames';
import { movesLostToKill } from './kill';
import { tapToPeerMs } from './latency';
import { heapGrowthMB } from './memory';
import { movesPerSecond } from './rules';
import { scriptKB } from './size';
import type { Finding } from './statistics';
import { tapsPerGame } from './taps';
import { worstFrameMs } from './worst-frame';

const BENCHMARKS: Record<string, [measure: (game: RunningGame) => Finding | Promise<Finding>, target: string]> = {
  scriptKB: [scriptKB, 'none'],
  firstScreenKB: [firstScreenKB, '≤ 160'],
  firstTableKB: [firstTableKB, '≤ 380'],
  firstTableMs: [firstTableMs, '≤ ⅔ of the last release’s'],
  frameMsP95: [frameMsP95, '≤ 4'],
  worstFrameMs: [worstFrameMs, '≤ 50'],
  idleFrames: [idleFrames, '0'],
  tapToPeerMs: [tapToPeerMs, '≤ 15'],
  tapsPerGame: [tapsPerGame, '≤ 80'],
  movesPerSecond: [movesPerSecond, 'none'],
  heapGrowthMB: [heapGrowthMB, '≤ 5'],
  movesLostToKill: [movesLostToKill, '≤ 1'],
};
/** These take minutes, and are measured only when named. */
const SLOW = ['movesLostToKill'];
const NAMES = Object.keys(BENCHMARKS).filter((name) => !SLOW.includes(name));

const USAGE = `Usage: npm run -s bench -- [--json] [--no-build] [NAME...]

Builds the game and measures it. With no names, it measures all of:
${NAMES.join(', ')}
Only when named: ${SLOW.join(', ')}`;

function readFlags() {
  try {
    const options = { json: { type: 'boolean' }, help: { type: 'boolean' }, 'no-build': { type: 'boolean' } } as const;
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const unknown = positionals.find((name) => !Object.hasOwn(BENCHMARKS, name));
    if (unknown) throw new Error(`There is no figure called "${unknown}".`);
    return { ...values, names: positionals.length > 0 ? positionals : NAMES };
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${USAGE}`);
    process.exit(2);
  }
}

const rounded = (value: number) => Math.round(value * 100) / 100;

async function measure({ names, json, ...flags }: ReturnType<typeof readFlags>): Promise<void> {
  const figures: Record<string, number> = {};
  const details: Record<string, Finding['details']> = {};
  await withGame(
    async (game) => {
      for (const name of names) {
        const [run, target] = BENCHMARKS[name];
        const finding = await run(game);
        const working = Object.entries(finding.details).map(([key, value]) => [key, rounded(value)]);
        figures[name] = rounded(finding.value);
        details[name] = Object.fromEntries(working);
        const row = `${name.padEnd(15)}${String(figures[name]).padStart(10)}  target ${target.padEnd(9)} `;
        // With --json the rows still show progress, on stderr.
        console[json ? 'error' : 'log'](row + working.map((pair) => pair.join(' ')).join(', '));
      }
    },
    flags['no-build'] ? DIST : undefined,
  );
  if (json) console.log(JSON.stringify({ ...figures, details }));
}

const flags = readFlags();
if (flags.help) console.log(USAGE);
else await measure(flags);
process.exit(0);

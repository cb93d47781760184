import type { Showing } from './play';

interface Figures {
  winShare: number;
  meanScore: number;
  exactBids: number | null;
}

interface BotReport extends Figures {
  msPerDecision: number;
  cpuMsPerDecision: number;
  margins: Figures;
  habits?: Record<string, number>;
}

export interface Report {
  games: number;
  bots: Record<string, BotReport>;
}

const Z_95 = 1.96;

/** Figures are per seat. Margins are half a 95% interval, taken over games, since one game's seats are not independent. */
export function summarize(games: Showing[][]): Report {
  const names = [...new Set(games[0].map(({ contestant }) => contestant))];
  const entries = names.map((name) => {
    const own = games.map((seats) => seats.filter(({ contestant }) => contestant === name));
    const byGame = (key: 'win' | 'score' | 'exactBids') =>
      own.map((seats) => mean(seats.map((seat) => seat[key] ?? 0)));
    const total = (key: 'decisions' | 'ms' | 'cpuMs') => sum(own.flat().map((seat) => seat[key]));
    const figures = (statistic: (values: number[]) => number): Figures => ({
      winShare: rounded(statistic(byGame('win'))),
      meanScore: rounded(statistic(byGame('score'))),
      exactBids: own[0][0].exactBids === null ? null : rounded(statistic(byGame('exactBids'))),
    });
    const perDecision = (key: 'ms' | 'cpuMs') => rounded(total(key) / Math.max(1, total('decisions')));
    return [
      name,
      {
        ...figures(mean),
        msPerDecision: perDecision('ms'),
        cpuMsPerDecision: perDecision('cpuMs'),
        margins: figures(margin),
        habits: habitsOf(own.flat()),
      },
    ];
  });
  return { games: games.length, bots: Object.fromEntries(entries) };
}

function habitsOf(showings: Showing[]): BotReport['habits'] {
  const names = [...new Set(showings.flatMap(({ habits }) => Object.keys(habits)))];
  const meanOf = (name: string) => rounded(mean(showings.flatMap(({ habits }) => habits[name] ?? [])));
  return names.length > 0 ? Object.fromEntries(names.map((name) => [name, meanOf(name)])) : undefined;
}

export function formatTable({ games, bots }: Report): string {
  const percent = (share: number | null, by: number | null) =>
    share === null || by === null ? '-' : `${(100 * share).toFixed(1)}% ± ${(100 * by).toFixed(1)}`;
  const rows = Object.entries(bots).map(([name, { margins, ...bot }]) => [
    name,
    percent(bot.winShare, margins.winShare),
    `${bot.meanScore.toFixed(1)} ± ${margins.meanScore.toFixed(1)}`,
    percent(bot.exactBids, margins.exactBids),
    `${bot.msPerDecision.toFixed(2)} (CPU ${bot.cpuMsPerDecision.toFixed(2)})`,
  ]);
  const lines = [['bot', 'wins', 'score', 'exact bids', 'ms a decision'], ...rows].map(inColumns);
  return [`${games} games; figures per seat, with 95% intervals`, ...lines, ...habitLines(bots)].join('\n');
}

function habitLines(bots: Report['bots']): string[] {
  const names = Object.keys(Object.values(bots)[0].habits ?? {});
  const shown = (habit = Number.NaN) => (Number.isNaN(habit) ? '-' : habit.toFixed(2));
  const rows = Object.entries(bots).map(([bot, { habits }]) => [bot, ...names.map((name) => shown(habits?.[name]))]);
  return names.length > 0 ? ['', ...[['habits', ...names], ...rows].map(inColumns)] : [];
}

export function inColumns(cells: string[]): string {
  return cells
    .map((cell) => cell.padEnd(16))
    .join('')
    .trimEnd();
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function mean(values: number[]): number {
  return sum(values) / values.length;
}

function margin(values: number[]): number {
  const middle = mean(values);
  const variance = sum(values.map((value) => (value - middle) ** 2)) / Math.max(1, values.length - 1);
  return Z_95 * Math.sqrt(variance / values.length);
}

function rounded(value: number): number {
  return Number(value.toFixed(4));
}

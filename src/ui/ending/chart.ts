import { DISPLAY_FONT, PLAYER_FONT } from '../../art/fonts';
import { GOLD, INK, mix, PAPER } from '../../art/palette';
import { type Context, flat, type Layer, line, paint, place, solid, within } from '../../art/print/figure';
import { box, oval, type Point, point, repeat, star } from '../../art/print/paths';
import { winnersOf } from '../../rules/lists';
import { type Result, rankedSeats } from './result';
import { type Pen, widthOf, write } from './writing';

const COLOURS = ['#B8322A', '#0B6F8F', '#157F4A', '#8A6100', '#6B2D7B', '#B4500F', '#27479B', '#56657A'];
export const FAINT_INK = '#5A5142';
export const RULE = '#C4B088';
const LABEL_HEIGHT = 15;
const FIGURES: Pen = { font: DISPLAY_FONT, size: 13, colour: FAINT_INK, align: 'center' };
/** With no more steps than this between the lowest score and the highest, lines would often hide each other. */
const FEW_STEPS = 6;

/** A chart this tall has room for every name. */
export const leastChartHeight = (seats: number): number => Math.max(130, seats * LABEL_HEIGHT + 30);

/** Moves labels apart, keeping their order and staying above `bottom`. */
function spread(wanted: number[], bottom: number): number[] {
  let above = -Infinity;
  return wanted.map((y, rank) => {
    above = Math.min(bottom - (wanted.length - 1 - rank) * LABEL_HEIGHT, Math.max(y, above + LABEL_HEIGHT));
    return above;
  });
}

function band(left: number, right: number, height: number): Layer {
  const hatching = repeat(Math.ceil((right - left + height) / 5), (at) => `M${left + at * 5} 0l${-height} ${height}`);
  const shape = box(left, 0, right - left, height, 4);
  return within(shape, [flat(shape, mix(PAPER, GOLD, 0.35)), line(hatching, 1, mix(PAPER, GOLD, 0.8))]);
}

/** The scores by round, on paper. Each line ends in its player's name, so that none is known by its colour alone. */
export function paintChart(ctx: Context, result: Result, width: number, height: number): void {
  const { standings, players, viewer, short, turningPoint } = result;
  const rows = [result.opening, ...standings.history];
  const rounds = rows.length - 1;
  const ranked = rankedSeats(standings);
  const [low, high] = [Math.min(0, ...rows.flat()), Math.max(1, ...rows.flat())];
  const namePen = (seat: number): Pen => ({ font: PLAYER_FONT, size: 13, colour: COLOURS[seat] });
  const names = Math.min(width * 0.27, Math.max(...players.map(({ name }) => widthOf(ctx, name, namePen(0)))));
  const left = 6 + Math.max(...[low, high].map((score) => widthOf(ctx, short(score), FIGURES)));
  const isCoarse = high - low <= FEW_STEPS;
  const laneOf = (rank: number): number => (isCoarse ? (rank - (ranked.length - 1) / 2) * 2.6 : 0);
  const [right, top, bottom] = [width - names - 16, 12 - laneOf(0), height - 28];
  const x = (round: number): number => left + ((right - left) * round) / rounds;
  const y = (score: number): number => bottom - ((bottom - top) * (score - low)) / (high - low);
  const at = (round: number, seat: number): Point => [x(round), y(rows[round][seat]) + laneOf(ranked.indexOf(seat))];

  if (turningPoint) paint(ctx, [band(x(turningPoint.round - 1), x(turningPoint.round), bottom + 10)]);
  const marks = isCoarse ? [...Array(high - low + 1).keys()].map((step) => low + step) : [high, 0, low];
  for (const [index, score] of marks.entries()) {
    if (marks.slice(0, index).some((other) => Math.abs(y(other) - y(score)) < LABEL_HEIGHT)) continue;
    paint(ctx, [
      line(
        repeat(Math.ceil((right - left) / 7), (dash) => `M${left + dash * 7} ${y(score)}h3`),
        1,
        RULE,
      ),
    ]);
    write(ctx, short(score), { ...FIGURES, align: 'right' }, left - 5, y(score));
  }
  // A round is the stretch between two points. Where not all fit, they are counted off from the marked one.
  const every = Math.ceil((rounds * 18) / (right - left));
  for (let round = 1; round <= rounds; round++) {
    if ((round - (turningPoint?.round ?? 1)) % every !== 0) continue;
    const colour = round === turningPoint?.round ? INK : FAINT_INK;
    write(ctx, String(round), { ...FIGURES, colour }, x(round - 0.5), height - 8);
  }

  const winners = winnersOf(standings);
  const labels = spread(
    ranked.map((seat) => at(rounds, seat)[1]),
    height - 14,
  );
  for (const [rank, seat] of [...ranked.entries()].reverse()) {
    const path = `M${rows.map((_, round) => point(at(round, seat))).join('L')}`;
    const weight = seat === viewer || winners.includes(seat) ? 3 : 1.7;
    paint(ctx, [
      line(path, weight, COLOURS[seat]),
      line(`M${point(at(rounds, seat))}L${point([right + 11, labels[rank]])}`, 1, COLOURS[seat]),
      flat(oval(...at(rounds, seat), weight + 0.6), COLOURS[seat]),
    ]);
    write(ctx, players[seat].name, namePen(seat), right + 14, labels[rank], names + 1);
  }
  if (turningPoint) {
    const mark = solid(star(0, 0, 15, 7, 5), GOLD, 0);
    paint(ctx, [place([mark], ...at(turningPoint.round, winners[0]), 0.62)]);
  }
}

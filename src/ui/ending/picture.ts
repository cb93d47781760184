import { paintAvatar } from '../../art/avatars';
import { celebration } from '../../art/celebration';
import { paintEmblem } from '../../art/emblems';
import { DISPLAY_FONT, loadFonts, PLAYER_FONT, TEXT_FONT } from '../../art/fonts';
import { LOGO_RATIO, paintLogo } from '../../art/logo';
import { GOLD, INK, PANEL, PAPER } from '../../art/palette';
import { type Context, flat, line, paint, solid } from '../../art/print/figure';
import { box, star } from '../../art/print/paths';
import { neatline } from '../../art/sheet';
import { gameName } from '../../games';
import { endingText, tableText } from '../../text';
import { FAINT_INK, leastChartHeight, paintChart, RULE } from './chart';
import { HORIZON, paintHeadline, paintPodium, shifted, WIDTH, WINNER_Y } from './picture-podium';
import { type Result, rankedSeats, tellTurningPoint } from './result';
import { fitted, linesOf, type Pen, widthOf, write } from './writing';

/** The picture is 1,080 pixels wide, and as tall as what it has to say. */
const SCALE = 2;
const MARGIN = 20;
const INSET = 38;
const INNER = WIDTH - 2 * INSET;
const ROW = 32;
const FOOT = 104;

/** A stretch of the paper, painted from its own top left corner. */
interface Block {
  height: number;
  paint(): void;
}

function rows(ctx: Context, { standings, players, long }: Result): Block[] {
  const figures: Pen = { font: DISPLAY_FONT, size: 17, colour: INK };
  return rankedSeats(standings)
    .slice(3)
    .map((seat) => ({
      height: ROW,
      paint() {
        const score = long(standings.scores[seat]);
        const room = INNER - 84 - widthOf(ctx, score, figures);
        write(ctx, tableText().place(standings.places[seat]), figures, 2, ROW / 2);
        shifted(ctx, 40, 3, () => paintAvatar(ctx, players[seat].avatar, 26));
        write(ctx, players[seat].name, { font: PLAYER_FONT, size: 16, colour: INK }, 74, ROW / 2, room);
        write(ctx, score, { ...figures, align: 'right' }, INNER - 2, ROW / 2);
        paint(ctx, [line(`M0 ${ROW}h${INNER}`, 1, RULE)]);
      },
    }));
}

function awards(ctx: Context, result: Result): Block[] {
  const column = INNER / result.awards.length;
  const centred = { align: 'center' } as const;
  const titlePen: Pen = { ...centred, font: DISPLAY_FONT, size: 17, colour: '#8F2226' };
  const namePen: Pen = { ...centred, font: PLAYER_FONT, size: 15, colour: INK };
  const factPen: Pen = { ...centred, font: TEXT_FONT, size: 13, colour: FAINT_INK, light: true };
  const columns = result.awards.map(({ title, seat, fact }) => [
    ...linesOf(ctx, title, titlePen, column - 8).map((text) => ({ text, pen: titlePen })),
    { text: result.players[seat].name, pen: fitted(ctx, result.players[seat].name, namePen, column - 6) },
    ...linesOf(ctx, fact, factPen, column - 12).map((text) => ({ text, pen: factPen })),
  ]);
  // One block each, so that each medal is a slice of its own. The last moves on down the paper.
  return columns.map((lines, at) => ({
    height: at < columns.length - 1 ? 0 : 96 + 19 * Math.max(...columns.map(({ length }) => length)),
    paint() {
      const middle = column * (at + 0.5);
      shifted(ctx, middle - 40, 8, () => paintEmblem(ctx, result.awards[at].emblem, 80));
      for (const [row, { text, pen }] of lines.entries()) write(ctx, text, pen, middle, 100 + row * 19, column - 6);
    },
  }));
}

function chart(ctx: Context, result: Result): Block[] {
  if (result.standings.history.length < 2) return [];
  const height = leastChartHeight(result.players.length) + 24;
  const paintIt = (): void => shifted(ctx, 0, 8, () => paintChart(ctx, { ...result, viewer: null }, INNER, height));
  return [{ height: height + 10, paint: paintIt }];
}

function turningPoint(ctx: Context, result: Result): Block[] {
  if (!result.turningPoint) return [];
  const pen: Pen = { font: PLAYER_FONT, size: 14, colour: INK };
  const lines = linesOf(ctx, tellTurningPoint(result.turningPoint, result), pen, INNER - 52);
  const height = 14 + lines.length * 19;
  function paintIt(): void {
    paint(ctx, [flat(box(0, 2, INNER, height, 8), '#FCE3A6'), solid(star(21, 3 + height / 2, 11, 5, 5), GOLD, 0)]);
    for (const [row, text] of lines.entries()) write(ctx, text, pen, 42, 18.5 + row * 19, INNER - 52);
  }
  return [{ height: height + 4, paint: paintIt }];
}

function paintFoot(ctx: Context, { game, playedAt }: Result, height: number): void {
  const logo = 150;
  const top = height - FOOT;
  shifted(ctx, MARGIN + 6, top + (FOOT - 8 - logo / LOGO_RATIO) / 2, () => paintLogo(ctx, logo));
  const pen: Pen = { font: DISPLAY_FONT, size: 28, colour: GOLD, align: 'right' };
  write(ctx, gameName(game), pen, WIDTH - MARGIN - 8, top + 38);
  write(ctx, endingText().date(playedAt), { ...pen, size: 16, colour: PAPER }, WIDTH - MARGIN - 8, top + 68);
  paint(ctx, neatline(WIDTH, height, RULE));
}

function paintPaper(ctx: Context, top: number, height: number): void {
  const sheet = (inset: number, drop = 0): string =>
    box(MARGIN + inset, top + inset + drop, WIDTH - 2 * (MARGIN + inset), height - 2 * inset, 14 - inset);
  paint(ctx, [flat(sheet(0, 5), '#050D14'), solid(sheet(0), PAPER, 0), line(sheet(5), 1, RULE)]);
}

/** The result as a print, in the reader's language. It is painted a slice at a time, so that the page never stalls. */
export async function paintPicture(result: Result): Promise<HTMLCanvasElement> {
  await loadFonts();
  const canvas = document.createElement('canvas');
  const ctx = canvas.getContext('2d', { willReadFrequently: true });
  if (!ctx) throw new Error('There is no canvas to paint on');

  const blocks = [rows, awards, chart, turningPoint].flatMap((part) => part(ctx, result));
  const paperTop = HORIZON + 22;
  const paperHeight = blocks.length > 0 ? blocks.reduce((sum, { height }) => sum + height, 28) : 40;
  const height = paperTop + paperHeight + FOOT;
  Object.assign(canvas, { width: WIDTH * SCALE, height: height * SCALE });
  ctx.scale(SCALE, SCALE);

  let y = paperTop + 12;
  const setting = { width: WIDTH, horizon: HORIZON, x: WIDTH / 2, y: WINNER_Y, podium: 366, unit: 1.15 };
  const slices = [
    () => paint(ctx, [flat(box(0, 0, WIDTH, height), PANEL), ...celebration(setting)]),
    () => paintHeadline(ctx, result),
    () => paintPodium(ctx, result),
    () => blocks.length > 0 && paintPaper(ctx, paperTop, paperHeight),
    ...blocks.map((block) => () => {
      shifted(ctx, INSET, y, block.paint);
      y += block.height;
    }),
    () => paintFoot(ctx, result, height),
  ];
  for (const slice of slices) {
    slice();
    // A canvas puts its work off until it is read.
    ctx.getImageData(0, 0, 1, 1);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return canvas;
}

import { INK, mix } from '../palette';
import { box, repeat } from './paths';

export type Context = CanvasRenderingContext2D;

interface Mark {
  kind: 'solid' | 'flat' | 'line' | 'rope';
  path: string;
  colour: string;
  /** The depth of a solid's shade, or the width of a line or rope. */
  size: number;
}

interface Group {
  kind: 'group';
  layers: Figure;
  arrange(ctx: Context): void;
  clipped: boolean;
}

export type Layer = Mark | Group;

/** Layers of ink from back to front. Most figures fill a box from -50 to 50. */
export type Figure = readonly Layer[];

const OUTLINE = 2.2;
const SHADE_INK = '#2A1240';
const HATCH_STEP = 3.4;

/** An outlined shape, lit from the upper left: its far side is shaded, then hatched. */
export function solid(path: string, colour: string, shade = 3): Layer {
  return { kind: 'solid', path, colour, size: shade };
}

export function flat(path: string, colour = INK): Layer {
  return { kind: 'flat', path, colour, size: 0 };
}

export function line(path: string, width = 1.8, colour = INK): Layer {
  return { kind: 'line', path, colour, size: width };
}

/** A thick line with an outline of its own. */
export function rope(path: string, width: number, colour: string): Layer {
  return { kind: 'rope', path, colour, size: width };
}

/** A negative scale flips the figure from left to right. */
export function place(layers: Figure, x: number, y: number, scale = 1, degrees = 0): Layer {
  const arrange = (ctx: Context): void => {
    ctx.translate(x, y);
    ctx.rotate((degrees * Math.PI) / 180);
    ctx.scale(scale, Math.abs(scale));
  };
  return { kind: 'group', layers, arrange, clipped: false };
}

export function within(path: string, layers: Figure): Layer {
  return { kind: 'group', layers, arrange: (ctx) => ctx.clip(new Path2D(path)), clipped: true };
}

/** A line along the outside of a figure. Flat inks and lines on top of a solid are its details, and are passed over. */
function rim(figure: Figure, colour: string, spread: number): Layer[] {
  const firstSolid = figure.findIndex(({ kind }) => kind === 'solid');
  return figure.flatMap((layer, index): Layer[] => {
    if (layer.kind === 'group') return layer.clipped ? [] : [{ ...layer, layers: rim(layer.layers, colour, spread) }];
    const isDetail = firstSolid >= 0 && index > firstSolid && (layer.kind === 'flat' || layer.kind === 'line');
    const width = { solid: OUTLINE, flat: 0, line: layer.size, rope: layer.size + OUTLINE * 2 }[layer.kind];
    return isDetail ? [] : [line(layer.path, width + spread * 2, colour)];
  });
}

/** The figure with a light edge, which parts it from its ground, and perhaps its one hard shadow. */
export function edged(figure: Figure, colour: string, width = 2, shadow?: string): Figure {
  const beneath = shadow ? [place(rim(figure, shadow, width), width * 1.3, width * 1.7)] : [];
  return [...beneath, ...rim(figure, colour, width), ...figure];
}

export function shadeOf(colour: string): string {
  return mix(colour, SHADE_INK, 0.28);
}

function stroke(ctx: Context, path: Path2D, width: number, colour: string): void {
  ctx.lineWidth = width;
  ctx.strokeStyle = colour;
  ctx.stroke(path);
}

function fill(ctx: Context, path: Path2D, colour: string): void {
  ctx.fillStyle = colour;
  ctx.fill(path);
}

const HATCHING = repeat(76, (index) => `M${index * HATCH_STEP - 194} 65l130 -130`);

function paintShaded(ctx: Context, path: Path2D, colour: string, depth: number): void {
  fill(ctx, path, shadeOf(colour));
  ctx.save();
  ctx.clip(path);
  ctx.translate(-depth * 0.8, -depth * 0.55);
  fill(ctx, path, colour);
  if (depth >= 3) {
    stroke(ctx, new Path2D(HATCHING), 1, shadeOf(colour));
    ctx.clip(path);
    ctx.translate(-depth * 1.2, -depth * 0.8);
    fill(ctx, path, colour);
  }
  ctx.restore();
}

function paintLayer(ctx: Context, layer: Layer): void {
  if (layer.kind === 'group') {
    ctx.save();
    layer.arrange(ctx);
    for (const inner of layer.layers) paintLayer(ctx, inner);
    ctx.restore();
    return;
  }
  const { kind, colour, size } = layer;
  const path = new Path2D(layer.path);
  if (kind === 'rope') stroke(ctx, path, size + OUTLINE * 2, INK);
  if (kind === 'rope' || kind === 'line') stroke(ctx, path, size, colour);
  else if (size > 0) paintShaded(ctx, path, colour, size);
  else fill(ctx, path, colour);
  if (kind === 'solid') stroke(ctx, path, OUTLINE, INK);
}

export function paint(ctx: Context, figure: Figure): void {
  ctx.save();
  ctx.lineJoin = 'round';
  ctx.lineCap = 'round';
  for (const layer of figure) paintLayer(ctx, layer);
  ctx.restore();
}

/** Fits a figure's box from -50 to 50 into a square at the origin. */
export function paintInSquare(ctx: Context, figure: Figure, size: number): void {
  paint(ctx, [within(box(0, 0, size, size), [place(figure, size / 2, size / 2, size / 100)])]);
}

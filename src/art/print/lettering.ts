import { DISPLAY_FONT } from '../fonts';
import type { Context } from './figure';

export interface Lettering {
  x: number;
  /** The middle of the capitals and numerals. */
  y: number;
  size: number;
  colour: string;
  /** Longer text is narrowed to this. */
  width: number;
  outline?: { colour: string; width: number; drop: number };
}

/** Centred text. It hangs from the alphabetic baseline, the only one that browsers agree on. */
export function letter(ctx: Context, text: string, { x, y, size, colour, width, outline }: Lettering): void {
  ctx.save();
  ctx.font = `700 ${size}px ${DISPLAY_FONT}`;
  ctx.textAlign = 'center';
  ctx.textBaseline = 'alphabetic';
  ctx.lineJoin = 'round';
  ctx.translate(x, y + size * 0.36);
  ctx.scale(Math.min(1, width / ctx.measureText(text).width), 1);
  if (outline) {
    ctx.strokeStyle = outline.colour;
    ctx.lineWidth = outline.width * 2;
    ctx.strokeText(text, outline.drop * 0.7, outline.drop);
    ctx.strokeText(text, 0, 0);
  }
  ctx.fillStyle = colour;
  ctx.fillText(text, 0, 0);
  ctx.restore();
}

import { createContext } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { fontArrivals } from '../../art/fonts';
import { language } from '../../text/catalogue';

/** How many times larger than its CSS size a picture is shown. */
export const Magnification = createContext(1);

interface PaintingProps {
  width: number;
  height: number;
  /** Draws in CSS pixels on a cleared canvas. */
  paint(context: CanvasRenderingContext2D): void;
  /** What the picture depends on. Without it, every render repaints. */
  inputs?: unknown[];
  /** Without a label the picture is decoration. */
  label?: string;
  class?: string;
}

/** A canvas that is sharp at any pixel ratio, and repaints when the language changes or the fonts arrive. */
export function Painting({ width, height, paint, inputs = [paint], label, class: extra }: PaintingProps) {
  const element = useRef<HTMLCanvasElement>(null);
  const ratio = devicePixelRatio * useContext(Magnification);
  useLayoutEffect(() => {
    const canvas = element.current;
    const context = canvas?.getContext('2d');
    if (!canvas || !context) return;
    canvas.width = Math.ceil(width * ratio);
    canvas.height = Math.ceil(height * ratio);
    context.scale(canvas.width / width, canvas.height / height);
    paint(context);
  }, [width, height, language.value, fontArrivals.value, ratio, ...inputs]);

  const meaning = label ? ({ role: 'img', 'aria-label': label } as const) : { 'aria-hidden': true };
  return <canvas ref={element} class={extra} style={{ width: `${width}px`, height: `${height}px` }} {...meaning} />;
}

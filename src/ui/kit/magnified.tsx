import type { ComponentChildren } from 'preact';
import type { Rect } from '../../systems/geometry';
import { Magnification } from './painting';

interface MagnifiedProps {
  place: Rect;
  by: number;
  class?: string;
  children: ComponentChildren;
}

/** Fills a place with parts that are sized for a phone, drawn larger. Their pictures stay sharp. */
export function Magnified({ place: { x, y, width, height }, by, class: extra, children }: MagnifiedProps) {
  const style = {
    position: 'absolute',
    inset: `${y}px auto auto ${x}px`,
    width: `${width / by}px`,
    height: `${height / by}px`,
    scale: String(by),
    transformOrigin: '0 0',
    '--u': '1px',
  };
  return (
    <div class={extra} style={style}>
      <Magnification.Provider value={by}>{children}</Magnification.Provider>
    </div>
  );
}

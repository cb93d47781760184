import backIcon from 'icons:lucide/arrow-left';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { paint } from '../../art/print/figure';
import { partOf } from '../../games';
import type { GameId } from '../../rules/game';
import { kitText } from '../../text/first-screen';
import { useMeasure } from '../ending/use-measure';
import { IconButton } from '../kit/button';
import { Painting } from '../kit/painting';
import '../history/logbook.css';
import './frame.css';

interface FrameProps {
  game: GameId;
  title: string;
  /** At the right of the title. */
  action?: ComponentChildren;
  class: string;
  onBack(): void;
  children: ComponentChildren;
}

/** Each of the scorepad's screens lies on the game's own table. */
export function Frame({ game, title, action, class: extra, onBack, children }: FrameProps) {
  const root = useRef<HTMLElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const size = useMeasure(root, ({ clientWidth, clientHeight }) => ({ width: clientWidth, height: clientHeight }));
  useLayoutEffect(() => heading.current?.focus(), [title]);
  return (
    <main ref={root} class={`pad ${extra}`}>
      {size && (
        <Painting
          class="pad-table"
          {...size}
          inputs={[game]}
          paint={(ctx) => {
            const { width, height } = size;
            const centre = { x: width / 2, y: height * 0.6, radius: Math.min(width, height) * 0.3 };
            paint(ctx, partOf(game, 'art').backdrop(width, height, centre));
          }}
        />
      )}
      <div key="bar" class="pad-bar">
        <IconButton icon={backIcon} label={kitText().back} onClick={onBack} />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {action}
      </div>
      {children}
    </main>
  );
}

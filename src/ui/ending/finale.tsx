import moreIcon from 'icons:lucide/chevrons-down';
import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { celebration, SEA_DEPTH } from '../../art/celebration';
import { paint } from '../../art/print/figure';
import { winnersOf } from '../../rules/lists';
import { clamp } from '../../systems/geometry';
import { endingText, tableText } from '../../text';
import { IconButton } from '../kit/button';
import { Painting } from '../kit/painting';
import { reducedMotion } from '../settings/store';
import { PictureButton } from './picture-button';
import { Ranking } from './ranking';
import { headlineOf } from './result';
import { hasStory, Story, type StoryProps } from './story';
import { useMeasure } from './use-measure';
import './finale.css';

interface FinaleProps extends StoryProps {
  /** The room that it has, in units, and the pixels in one. */
  space: { width: number; height: number; unit: number };
  /** A line under the standings. */
  note?: string;
  /** The buttons, which stay in sight while the rest scrolls. A screen that nobody touches has none. */
  children?: ComponentChildren;
}

/** From this width, in units, the story lies beside the podium. */
const TWO_COLUMNS = 720;

/** The podium grows into the height that the rows, the buttons and, in one column, the story leave it. */
function podiumScale({ width, height }: FinaleProps['space'], seats: number, wide: boolean): number {
  const rows = Math.max(0, seats - 3) * 30;
  const spare = height - rows - (wide ? 190 : 400);
  return clamp(Math.min(spare / 170, (wide ? width * 0.5 : width) / 270), 1, wide ? 1.6 : 1.35);
}

/** Where the podium stands in the scene. Offsets, unlike rectangles, are not moved by its entrance. */
function settingOf(scene: HTMLElement) {
  const podium = scene.querySelector('.ranking') as HTMLElement;
  const first = podium.firstElementChild as HTMLElement;
  const face = first.firstElementChild as HTMLElement;
  return {
    width: scene.clientWidth,
    horizon: first.offsetTop + first.offsetHeight,
    x: podium.offsetLeft + podium.offsetWidth / 2,
    y: first.offsetTop + face.offsetHeight / 2,
    podium: podium.offsetWidth,
  };
}

/** The end of a game: its winner over the night sea, the standings, and its story on a sheet of paper. */
export function Finale({ result, onWatch, space, note, children }: FinaleProps) {
  const { unit } = space;
  const scene = useRef<HTMLDivElement>(null);
  const setting = useMeasure(scene, settingOf);
  const winners = winnersOf(result.standings);
  const isOwnWin = winners.length === 1 && winners[0] === result.viewer;
  const runs = isOwnWin ? [{ text: tableText().youWin, isName: false }] : headlineOf(result);
  const title = runs.map(({ text }) => text).join('');
  const wide = space.width >= TWO_COLUMNS;
  const scale = podiumScale(space, result.players.length, wide);
  const shape = wide ? 'wide' : space.height < 600 ? 'low' : 'tall';

  return (
    <section
      class="finale"
      aria-label={title}
      data-anchor="standings"
      data-shape={shape}
      style={{ '--u': `${unit}px` }}
    >
      <p class="visually-hidden" role="alert">
        {title}
      </p>
      <Scroller>
        <div ref={scene} class="finale-scene">
          {setting && (
            <Painting
              class="finale-sea"
              width={setting.width}
              height={setting.horizon + SEA_DEPTH * scale * unit}
              inputs={[setting, scale]}
              paint={(ctx) => paint(ctx, celebration({ ...setting, unit: scale * unit }))}
            />
          )}
          <div key="stage" class="finale-stage">
            <h2 data-long={title.length > 24}>
              {runs.map(({ text, isName }, at) =>
                isName ? (
                  <bdi key={at} class="player-text">
                    {text}
                  </bdi>
                ) : (
                  text
                ),
              )}
            </h2>
            <Ranking result={result} scale={scale * unit} unit={unit} />
            {note && <p class="finale-note player-text">{note}</p>}
          </div>
          {hasStory(result) && (
            <div class="finale-story paper">
              <Story result={result} onWatch={onWatch} unit={unit} />
            </div>
          )}
        </div>
      </Scroller>
      {children && (
        <footer>
          {children}
          <PictureButton result={result} />
        </footer>
      )}
    </section>
  );
}

/** While the story lies wholly out of sight, a button says that there is more. */
function Scroller({ children }: { children: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  const [scrolled, setScrolled] = useState(false);
  const hidesStory = useMeasure(element, (view) => {
    const story = view.querySelector<HTMLElement>('.finale-story');
    return story !== null && story.offsetTop + 24 > view.clientHeight;
  });
  function showStory(): void {
    const behavior = reducedMotion.peek() ? 'auto' : 'smooth';
    element.current?.focus();
    element.current?.scrollTo({
      top: element.current.querySelector<HTMLElement>('.finale-story')?.offsetTop,
      behavior,
    });
  }
  return (
    <div class="finale-window">
      <div
        ref={element}
        class="finale-scroll"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget }) => setScrolled(currentTarget.scrollTop > 0)}
      >
        {children}
      </div>
      {hidesStory && !scrolled && (
        <IconButton class="finale-more" variant="plain" icon={moreIcon} label={endingText().more} onClick={showStory} />
      )}
    </div>
  );
}

import { type ComponentChildren, createContext } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Standings } from '../../rules/game';
import type { PastGame } from '../../storage/history/past-game';
import { storyOf } from '../../tables/story';
import type { Place } from '../../tables/timeline';
import { language } from '../../text/catalogue';
import { Finale } from '../ending/finale';
import { type Result, scoringOf } from '../ending/result';
import { useShown, useTable } from './context';
import { useFocusOn } from './keys';
import { useSheet } from './scores';
import './final-standings.css';

/** A finished game's record, and how to open its replay. */
interface Recorded {
  game: PastGame;
  watch(place: Place): void;
}

/** A table has only views. Whoever puts buttons under its standings and has the record hands it over through this. */
export const RecordContext = createContext<(recorded: Recorded) => void>(() => {});

/** The result of the table's game. With its record, it has a story too. */
export function useResult(standings: Standings, past: PastGame | undefined): Result {
  const controller = useTable();
  const story = useMemo(() => past && storyOf(past.record, past.replayed, past.standings), [past, language.value]);
  return {
    game: controller.table.game,
    players: standings.places.map((_, seat) => controller.labelOf(seat)),
    viewer: useShown().model.viewer,
    standings,
    playedAt: past?.playedAt ?? new Date().toISOString(),
    ...scoringOf(useSheet()),
    ...(story ?? { awards: [], turningPoint: null }),
  };
}

/** Covers the table, but for its tools and its side column: the chat and the menu stay within reach. */
export function FinalStandings({ standings, children }: { standings: Standings; children: ComponentChildren }) {
  const controller = useTable();
  const { plan } = useShown();
  const root = useRef<HTMLDivElement>(null);
  useFocusOn(root, 'footer button', 'standings');
  const [recorded, setRecorded] = useState<Recorded | null>(null);
  const result = useResult(standings, recorded?.game);

  // A penalty that ends the game would be covered before it was read.
  const last = controller.lastResult;
  const { unit, tools, side, sideways } = plan;
  const width = (sideways ? tools.x : tools.x + tools.width) / unit;
  const space = { width, height: (innerHeight - (sideways ? 0 : tools.y + tools.height)) / unit, unit };
  const style = { right: side ? `calc(100% - ${side.x}px)` : 0, '--below-tools': `${tools.y + tools.height}px` };
  return (
    <div ref={root} class="final-standings" style={style}>
      <RecordContext.Provider value={setRecorded}>
        <Finale result={result} space={space} note={last?.lasting ? last.caption : undefined} onWatch={recorded?.watch}>
          {children}
        </Finale>
      </RecordContext.Provider>
    </div>
  );
}

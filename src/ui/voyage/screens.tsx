import { useState } from 'preact/hooks';
import type { Tag } from '../../matches/results';
import { mergeStars, seaOf, seaTag } from '../../matches/stars';
import { type ChartedSea, chartedSeas, matchAt, starsEarned } from '../../matches/voyage';
import type { Rooms } from '../../room/api';
import { freshSeed } from '../../rules/random';
import { matchText } from '../../text/matches';
import { voyageText } from '../../text/voyage';
import { openMatch, type Purpose, playMatch } from '../matches/play';
import { book } from '../matches/store';
import { leaveRoom, type OpenedMatch } from '../room/session';
import { type PageProps, showPage } from '../routes';
import { SeaEnding } from './ending';
import { GoalsButton } from './goals';
import { updateVoyage } from './store';
import { VoyageScreen } from './voyage-screen';

function purposeOf(sea: ChartedSea): Purpose {
  function toChart(chosen?: ChartedSea): void {
    leaveRoom();
    showPage({ kind: 'screen', load: async () => (props) => <VoyageScreen from={chosen} onSail={sail} {...props} /> });
  }
  return {
    words: () => ({ saved: voyageText().saved, elsewhere: matchText().elsewhere }),
    isPractice: () => false,
    onOver: (tried) => updateVoyage(({ stars }) => ({ stars: mergeStars(stars, starsEarned(sea, tried)) })),
    MenuItem: () => <GoalsButton sea={sea} />,
    Ending({ finished }) {
      const [tried] = useState(() => book.tryAt(seaTag(sea.id)));
      return tried ? <SeaEnding {...{ sea, tried, finished }} onAgain={() => sail(sea)} onChart={toChart} /> : null;
    },
  };
}

/** Goes on with the unfinished try there, if there is one. */
function sail(sea: ChartedSea): void {
  playMatch(seaTag(sea.id), purposeOf(sea), matchAt(sea, freshSeed()));
}

export const VoyagePage = (props: PageProps) => <VoyageScreen onSail={sail} {...props} />;

export async function resumeMatch(rooms: Rooms, tag: Tag): Promise<OpenedMatch | null> {
  const sea = chartedSeas().find(({ id }) => id === seaOf(tag));
  return sea ? openMatch(rooms, tag, purposeOf(sea)) : null;
}

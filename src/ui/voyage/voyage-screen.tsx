import { useEffect, useState } from 'preact/hooks';
import { STARS_A_SEA } from '../../matches/stars';
import { type ChartedSea, chartedSeas } from '../../matches/voyage';
import { homeText } from '../../text/first-screen';
import { voyageText } from '../../text/voyage';
import { LogbookPage } from '../history/logbook-page';
import { ForgetsSavesNote } from '../phones/apple-notes';
import type { PageProps } from '../routes';
import { Chart } from './chart';
import { Star } from './goals';
import { Prizes } from './prizes';
import { SeaDialog } from './sea-dialog';
import { starCount } from './store';
import './voyage.css';

interface VoyageScreenProps extends PageProps {
  from?: ChartedSea;
  onSail(sea: ChartedSea): void;
}

export function VoyageScreen({ from, onSail, onClose }: VoyageScreenProps) {
  const text = voyageText();
  const [chosen, setChosen] = useState(from);
  const all = chartedSeas().length * STARS_A_SEA;
  useEffect(() => document.querySelector('.chart [data-next="true"]')?.scrollIntoView({ block: 'nearest' }), []);
  const count = (
    <span class="voyage-count" role="img" aria-label={text.stars(starCount.value, all)}>
      <Star isLit />
      {`${starCount.value} / ${all}`}
    </span>
  );
  return (
    <LogbookPage title={homeText().voyage} action={count} onClose={onClose}>
      <div class="voyage">
        <Chart onChoose={setChosen} />
        <div class="stack">
          <p class="voyage-about">{text.about}</p>
          <Prizes />
          <ForgetsSavesNote />
        </div>
      </div>
      {chosen && <SeaDialog sea={chosen} onSail={() => onSail(chosen)} onClose={() => setChosen(undefined)} />}
    </LogbookPage>
  );
}

import { chartRose, seaMark } from '../../art/chart';
import { type Figure, paintInSquare } from '../../art/print/figure';
import { gameName } from '../../games';
import { STARS_A_SEA, starsAt } from '../../matches/stars';
import { type ChartedSea, chartedSeas, nextSea } from '../../matches/voyage';
import { voyageText } from '../../text/voyage';
import { Painting } from '../kit/painting';
import { Star } from './goals';
import { isUnderWay } from './sea-dialog';
import { voyage } from './store';

const COLUMNS = 3;
const MARK = 60;

/** The course winds down the chart, turning at the end of each row. */
function cellOf(at: number): { column: number; row: number; heading: 'right' | 'left' | 'down' } {
  const row = Math.floor(at / COLUMNS);
  const step = at % COLUMNS;
  const along = row % 2 === 0 ? 'right' : 'left';
  return { column: along === 'right' ? step : COLUMNS - 1 - step, row, heading: step === COLUMNS - 1 ? 'down' : along };
}

function placed(at: number) {
  const { column, row } = cellOf(at);
  return { gridArea: `${row + 1} / ${column + 1}` };
}

function Mark({ figure, inputs }: { figure: Figure; inputs: unknown[] }) {
  return <Painting width={MARK} height={MARK} inputs={inputs} paint={(ctx) => paintInSquare(ctx, figure, MARK)} />;
}

export function Chart({ onChoose }: { onChoose(sea: ChartedSea): void }) {
  const text = voyageText();
  const { stars } = voyage.value;
  const seas = chartedSeas();
  const next = nextSea(stars);
  return (
    <section class="logbook-sheet paper chart" aria-label={text.chart}>
      {!next && <h2>{text.allCrossed}</h2>}
      <ol>
        {seas.map((sea, at) => {
          const lit = starsAt(stars, sea.id).map(Boolean);
          const flag = isUnderWay(sea) ? text.underWay : sea.id === next?.id && text.nextUp;
          return (
            <li
              key={sea.id}
              style={placed(at)}
              data-heading={at < seas.length - 1 && cellOf(at).heading}
              data-crossed={lit[0]}
            >
              <button type="button" data-sea={sea.id} data-next={sea.id === next?.id} onClick={() => onChoose(sea)}>
                <Mark figure={seaMark(sea.emblem, lit[0])} inputs={[sea.id, lit[0]]} />
                <span class="chart-number">{sea.number}</span>
                <span class="chart-stars">
                  {lit.map((isLit, star) => (
                    <Star key={star} isLit={isLit} />
                  ))}
                </span>
                <b>{sea.words().name}</b>
                <span class="visually-hidden">
                  {`${gameName(sea.game)}, ${text.stars(lit.filter(Boolean).length, STARS_A_SEA)}`}
                </span>
                {flag && <span class="chart-flag">{flag}</span>}
              </button>
            </li>
          );
        })}
        <li class="chart-rose" style={placed(seas.length)} aria-hidden="true">
          <Mark figure={chartRose} inputs={[]} />
        </li>
      </ol>
    </section>
  );
}

import { useMemo, useRef } from 'preact/hooks';
import type { Standings } from '../../rules/game';
import { roomText, tableText } from '../../text';
import { Remarks } from '../captains/remarks';
import { Finale } from '../ending/finale';
import { useMeasure } from '../ending/use-measure';
import { Avatar } from '../kit/avatar';
import { Magnified } from '../kit/magnified';
import { nameOf } from '../room/members';
import { ReactionNews } from '../room/reactions';
import { SeatOverlay } from '../room/seat-overlay';
import type { Session } from '../room/session';
import { tableSourceOf } from '../room/table-source';
import { recordOf } from '../room/use-story';
import { timeScale } from '../settings/store';
import { Announcer } from '../table/announcer';
import { Banner } from '../table/banner';
import { Caption } from '../table/caption';
import { at, useShown, useTable } from '../table/context';
import { useResult } from '../table/final-standings';
import { Centre, PlayedCards } from '../table/middle';
import { Plates } from '../table/plates';
import { RoundItems, useSheet } from '../table/scores';
import { TableStage } from '../table/table-stage';
import { Status } from '../table/top-bar';
import { JoinCard } from './join-card';
import { ScreenBanners } from './screen-banners';
import '../table/console.css';
import './screen-table.css';

/** The ending has more to show than the table, and nobody can scroll it. */
const ENDING_SCALE = 0.8;

/** One game, as a spectator's view shows it: so no hand, and no bid before it is revealed. */
export function ScreenTable({ session }: { session: Session }) {
  const source = useMemo(() => tableSourceOf(session.room, timeScale), [session]);
  return <TableStage source={source} layout="screen" parts={<Parts session={session} />} />;
}

function Parts({ session }: { session: Session }) {
  const { table } = useTable();
  const { plan, model } = useShown();
  const standings = table.idle.value ? model.standings : null;
  const isSummary = table.idle.value && model.isScored === true;
  const covered = Boolean(standings) || isSummary;
  return (
    <>
      {!covered && <Status />}
      <div class="table-cloth" inert={covered} data-covered={covered}>
        <Plates overlay={(seat) => !covered && <SeatOverlay session={session} seat={seat} />} />
        <Centre />
        <PlayedCards />
        <Caption />
        <Banner />
      </div>
      <Remarks session={session} />
      {isSummary && <Summary />}
      {standings && <Ending session={session} standings={standings} />}
      <Magnified class="screen-notices" place={plan.sheet} by={plan.unit}>
        <ScreenBanners session={session} />
      </Magnified>
      {plan.side && (
        <Magnified class="screen-side" place={plan.side} by={plan.unit}>
          <JoinCard session={session} />
          {standings ? <NextGame session={session} /> : <Totals />}
        </Magnified>
      )}
      <ReactionNews session={session} />
      <Announcer />
    </>
  );
}

function Totals() {
  const controller = useTable();
  const { totals, order, short } = useSheet();
  return (
    <ol class="screen-totals" aria-label={tableText().scores} style={{ '--rows': order.length }}>
      {order.map((seat) => (
        <li key={seat}>
          <Avatar id={controller.labelOf(seat).avatar} size={order.length > 5 ? 21 : 28} />
          <span class="player-text one-line">{controller.nameOf(seat)}</span>
          <b>{short(totals[seat])}</b>
        </li>
      ))}
    </ol>
  );
}

function Summary() {
  const { plan } = useShown();
  const { rounds, totals } = useSheet();
  const title = tableText().roundResult(rounds.length);
  const sheet = useRef<HTMLElement>(null);
  // A round full of bonuses is shown smaller, since nobody can scroll it.
  const height = useMeasure(sheet, ({ offsetHeight }) => offsetHeight) ?? 0;
  const scale = String(Math.min(1, plan.sheet.height / plan.unit / height));
  return (
    <Magnified class="paper-sheet-place" place={plan.sheet} by={plan.unit}>
      <section
        ref={sheet}
        class="screen-summary paper-sheet paper"
        style={{ scale }}
        aria-label={title}
        data-crowded={totals.length > 4}
      >
        <h2>{title}</h2>
        <RoundItems cells={rounds.at(-1) ?? []} />
      </section>
    </Magnified>
  );
}

function Ending({ session, standings }: { session: Session; standings: Standings }) {
  const { sheet, side, unit: tableUnit } = useShown().plan;
  const { finished } = session.snapshot.value;
  const result = useResult(
    standings,
    useMemo(() => recordOf(finished), [finished]),
  );
  const unit = tableUnit * ENDING_SCALE;
  const place = { x: 0, y: 0, width: side?.x ?? sheet.width, height: innerHeight };
  return (
    <div class="screen-ending" style={at(place)}>
      <Finale result={result} space={{ width: place.width / unit, height: place.height / unit, unit }} />
    </div>
  );
}

function NextGame({ session }: { session: Session }) {
  const snapshot = session.snapshot.value;
  const { organiserId } = snapshot;
  if (!organiserId) return null;
  return <p class="screen-next player-text">{roomText().waitingForRematch(nameOf(snapshot, organiserId))}</p>;
}

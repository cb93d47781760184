import { useMemo, useRef } from 'preact/hooks';
import { type Aids, AidsContext } from './aids';
import { Announcer } from './announcer';
import { Banner } from './banner';
import { Console } from './console';
import { useShown, useTable } from './context';
import type { TableExtras } from './extras';
import { Hand } from './hand';
import { KeypadShield } from './keypad';
import { LastTrick, LastTrickShade } from './last-trick';
import { Centre, Deck, PlayedCards } from './middle';
import { NoteBubble } from './note';
import { Plates } from './plates';
import { Ending, RoundSummary } from './sheets';
import { SideColumn } from './side-column';
import type { TableSource } from './source';
import { TableStage } from './table-stage';
import { TopBar } from './top-bar';

/** Everything at a table that is read, typed or pressed. The cards under it are drawn by the stage. */
export function TableScreen({
  source,
  handOnly,
  ...extras
}: { source: TableSource; handOnly?: boolean } & TableExtras) {
  const { header, footer, children } = extras;
  return (
    <TableStage
      source={source}
      layout={handOnly ? 'hand' : 'whole'}
      parts={<Parts {...extras} />}
      {...{ header, footer, children }}
    />
  );
}

function Parts({ tools, menu, keys, seatOverlay, quick, side, noCounting, afterGame, dock }: TableExtras) {
  const { offer, table } = useTable();
  const { plan, model } = useShown();
  const { prompt } = offer.value;
  const witnessed = useRef(model.standings === null).current;
  const standings = table.idle.value && !dock ? model.standings : null;
  const summary = prompt?.kind === 'ready' && prompt.summary ? prompt : null;
  const covered = Boolean(standings ?? summary);
  const aids = useMemo((): Aids => {
    const glance = dock ? undefined : table.presenter.glance;
    // The last trick is shown in the cards' places, which a hand alone does not have.
    const lastTrick = plan.layout === 'hand' ? undefined : glance?.lastTrick;
    return { lastTrick, seen: noCounting ? undefined : glance?.seen };
  }, [noCounting, plan.layout]);
  return (
    <AidsContext.Provider value={aids}>
      <TopBar tools={tools} menu={menu} keys={keys} />
      <div class="table-cloth" inert={covered} data-covered={covered}>
        <LastTrickShade />
        <Plates overlay={seatOverlay} />
        <Centre />
        <PlayedCards />
        {dock ?? (
          <>
            {model.arrangement === 'pile' && <Deck />}
            <Hand />
            {!covered && <Console quick={quick} />}
            <KeypadShield />
            {!covered && <LastTrick />}
          </>
        )}
        <Banner />
      </div>
      {summary && <RoundSummary done={summary.done} note={summary.note} />}
      {standings && (
        <Ending standings={standings} witnessed={witnessed}>
          {afterGame}
        </Ending>
      )}
      {plan.side && (
        <SideColumn place={plan.side} withAids={!covered}>
          {side}
        </SideColumn>
      )}
      <NoteBubble />
      <Announcer />
    </AidsContext.Provider>
  );
}

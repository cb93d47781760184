import type { ComponentChildren } from 'preact';
import { Fragment } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { cancelAll } from '../../lib/feed';
import type { Layout } from '../../systems/frame';
import { spendPress } from '../kit/presses';
import { reducedMotion, timeScale } from '../settings/store';
import { wearPrizes } from '../voyage/store';
import { TableContext } from './context';
import { TableController } from './controller';
import type { TableExtras } from './extras';
import { tableOnStage } from './on-stage';
import { bindToPage } from './page';
import type { TableSource } from './source';
import './table-screen.css';

interface TableStageProps extends Pick<TableExtras, 'header' | 'footer' | 'children'> {
  source: TableSource;
  layout?: Layout;
  /** What lies over the cards. It is rendered once there is a view and a size. */
  parts: ComponentChildren;
}

/** Puts a source's table on the stage, and keeps it the size of the page. */
export function TableStage({ source, layout = 'whole', parts, header, footer, children }: TableStageProps) {
  const controller = useMemo(
    () => new TableController(source, { reducedMotion, timeScale, onSend: spendPress }),
    [source],
  );
  const { table } = controller;
  const area = useRef<HTMLDivElement>(null);

  useLayoutEffect(wearPrizes, []);

  useLayoutEffect(() => {
    const element = area.current as HTMLDivElement;
    const measure = (): void => {
      const { x, y, width, height } = element.getBoundingClientRect();
      table.resize({ x, y, width, height }, layout);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [controller, layout]);

  useLayoutEffect(() => {
    const disconnect = cancelAll(bindToPage(controller), controller.connect());
    tableOnStage.value = table;
    return () => {
      disconnect();
      if (tableOnStage.peek() === table) tableOnStage.value = null;
    };
  }, [controller]);

  const plan = table.plan.value;
  return (
    <TableContext.Provider value={controller}>
      <main
        class="table night"
        data-game={source.game}
        data-layout={plan?.layout}
        data-sideways={plan?.sideways}
        style={{ '--u': `${plan?.unit ?? 1}px`, '--speed': source.speed.value }}
      >
        {header}
        <div class="table-area" ref={area} onPointerDown={() => controller.select(null)} />
        {plan && <Fragment key={controller}>{parts}</Fragment>}
        {footer}
        {children}
      </main>
    </TableContext.Provider>
  );
}

import type { ComponentChildren } from 'preact';
import type { Telling } from '../../tables/presenter';
import { type TableController, useTable } from './controller';
import { at, useShown } from './place';

/** Longer lines than this are set tighter, to fit in three. */
const LONG = 44;

/** Before anything has been told, as after a reload, it is how the table stands. */
function lastTold({ table, nameOf, labels }: TableController): Telling {
  for (const { event, view } of table.log.value.toReversed()) {
    const telling = table.presenter.tell(event, view, nameOf);
    if (telling.caption && !telling.quiet) return telling;
  }
  return { caption: labels.value?.situation };
}

/** The line beside the player's plate: a refusal, else a hint, else the question being asked, else the last result. */
export function Caption({ question, children }: { question?: string; children?: ComponentChildren }) {
  const controller = useTable();
  const { plan } = useShown();
  const [refused, hint] = [controller.refused.value, controller.hint.value];
  const { caption, tone }: Telling = refused
    ? { caption: controller.table.presenter.refusal(refused.refusal), tone: 'bad' }
    : hint?.text
      ? { caption: hint.text, tone: 'good' }
      : question
        ? { caption: question }
        : lastTold(controller);
  if (!caption) return null;
  return (
    <div
      class="caption"
      style={at(plan.caption)}
      data-anchor="caption"
      data-tone={tone}
      data-asking={caption === question}
      data-long={caption.length > LONG || Boolean(children)}
    >
      <p key={caption}>{caption}</p>
      {children}
    </div>
  );
}

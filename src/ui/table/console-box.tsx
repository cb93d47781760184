import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { sameJson } from '../../lib/json';
import type { Rect } from '../../systems/geometry';
import type { Choice } from '../../tables/presenter';
import { tableText } from '../../text';
import { Button } from '../kit/button';
import { at, useShown, useTable } from './context';
import { rove, useFocusOn } from './keys';
import { SuitBadge, useSuit } from './suit-badge';

interface ConsoleBoxProps {
  kind: string;
  /** What a keyboard's focus goes to when the question is asked. */
  focus?: string;
  columns?: number;
  /** If not the plan's console. */
  place?: Rect;
  class?: string;
  children: ComponentChildren;
}

/** A key and the gap under it, in the plan's units. */
const KEY_ROW = 52;

export function keyRowsIn({ height }: Rect, unit: number): number {
  return Math.min(4, Math.round(height / (KEY_ROW * unit)));
}

/** The area for controls. It holds from one to four rows of them, by the screen's shape. */
export function ConsoleBox({ kind, focus = '', columns, place, class: extra = '', children }: ConsoleBoxProps) {
  const { moves } = useTable().table;
  const { plan } = useShown();
  const root = useRef<HTMLFieldSetElement>(null);
  useFocusOn(root, focus, focus && moves.value[0]?.type);
  return (
    <fieldset
      ref={root}
      class={`console ${extra}`}
      style={{ ...at(place ?? plan.console), '--columns': columns }}
      aria-label={tableText().controls}
      data-anchor="console"
      data-kind={kind}
      data-repeatable
      data-rows={keyRowsIn(place ?? plan.console, plan.unit)}
      onKeyDown={(event) => rove(root.current, event.code) && event.preventDefault()}
    >
      {children}
    </fieldset>
  );
}

interface ChoiceButtonProps {
  choice: Choice;
  primary?: boolean;
  /** In place of sending the move. */
  onChoose?(): void;
}

export function ChoiceButton({ choice, primary, onChoose }: ChoiceButtonProps) {
  const controller = useTable();
  const suit = useSuit(choice.suit);
  return (
    <Button
      class="choice-button"
      style={suit && { '--face': suit.fill, color: suit.text }}
      variant={primary ? 'primary' : 'plain'}
      data-move={JSON.stringify(choice.move)}
      data-hinted={sameJson(choice.move, controller.hint.value?.move)}
      onClick={onChoose ?? (() => controller.send(choice.move))}
    >
      <SuitBadge suit={choice.suit} />
      <span>{choice.label}</span>
      {choice.detail && <small>{choice.detail}</small>}
    </Button>
  );
}

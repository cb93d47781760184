import queuedIcon from 'icons:lucide/hourglass';
import crossIcon from 'icons:lucide/x';
import { useRef } from 'preact/hooks';
import { cardName } from '../../games';
import { handRect, stripsOf } from '../../systems/hand';
import { paceText, tableText } from '../../text';
import { Icon } from '../kit/icon';
import { Ahead } from './ahead';
import { at, useShown, useTable } from './context';
import { useHandGestures } from './hand-gestures';
import { Hurry } from './hurry';
import { rove, useFocusOn, useShortcuts } from './keys';
import './hand.css';

/** Real, transparent buttons over the cards of the hand. */
export function Hand() {
  const controller = useTable();
  const { table, offer } = controller;
  const { plan, model, view } = useShown();
  const faces = table.hand.value;
  const strips = stripsOf(plan, faces.length, model.slots?.count);
  const gestures = useHandGestures(strips);
  const root = useRef<HTMLFieldSetElement>(null);
  const selected = table.selected.value;
  const queued = table.queued.value;
  const picking = offer.value.prompt?.kind === 'pick';
  const asked = (offer.value.cards.length > 0 || picking) && `${faces}`;
  const kept = selected.some((index) => offer.value.cards[index]?.choices.length > 0);
  const chosen = queued !== null ? '[data-queued="true"]' : kept ? '[aria-pressed="true"]' : null;
  useFocusOn(root, picking ? 'button' : (chosen ?? '[data-playable="true"]'), asked);
  useFocusOn(root, '[aria-pressed="true"]', controller.hint.value);
  useShortcuts((code) => rove(root.current, code));

  return (
    <>
      <fieldset
        ref={root}
        class="hand"
        aria-label={tableText().hand}
        data-repeatable
        {...gestures}
        onContextMenu={(event) => event.preventDefault()}
      >
        {faces.map((face, index) => {
          const card = offer.value.cards[index];
          const name = cardName(table.game, face);
          const isNew = table.arrived.value.includes(index);
          const bound = offer.value.bound?.index === index && { text: offer.value.bound.tag, tone: 'bad' };
          const mark = bound || (isNew ? { text: tableText().newCard, tone: 'good' } : card?.preview);
          const words = card?.refusal ? table.presenter.refusal(card.refusal) : table.presenter.explain(face, view);
          const label = index === queued ? paceText().queuedCard(name) : [name, mark?.text].join(' ').trim();
          const invitation = table.mayQueue.value && index !== queued ? paceText().mayQueue : '';
          return (
            <button
              key={index}
              type="button"
              class="hand-card"
              style={at(strips[index])}
              tabIndex={index === (selected.at(-1) ?? queued ?? 0) ? 0 : -1}
              aria-label={card?.refusal ? tableText().cannotPlay(name) : label}
              aria-description={`${words} ${invitation}`.trim()}
              aria-pressed={selected.includes(index)}
              data-anchor={`hand:${face}`}
              data-playable={card?.choices.length > 0}
              data-declared={card?.choices.length > 1}
              data-bound={Boolean(bound)}
              data-queued={index === queued}
              onFocus={() => controller.select(index)}
              // A pointer's press has been handled as a gesture; this is a key's, or a screen reader's.
              onClick={({ detail }) => {
                if (detail !== 0) return;
                controller.commit(index);
                if (card?.choices.length > 1) document.querySelector<HTMLElement>('.console button')?.focus();
              }}
            >
              {(index === queued || index === table.forced.value) && (
                <span class="hand-seal">
                  <Icon svg={queuedIcon} />
                </span>
              )}
              {mark && (
                <span class="tag" data-tone={mark.tone} data-narrow={mark !== card?.preview}>
                  {mark.text}
                </span>
              )}
            </button>
          );
        })}
        <EmptySlots filled={faces.length} />
      </fieldset>
      <Ahead />
      {table.helps.value.hurry && <Hurry />}
    </>
  );
}

/** Places that wait for a draw, then those that were lost. */
function EmptySlots({ filled }: { filled: number }) {
  const { plan, model } = useShown();
  if (!model.slots || model.slots.isOut) return null;
  const { count, lost } = model.slots;
  return Array.from({ length: Math.max(0, count - filled) }, (_, gap) => {
    const index = filled + gap;
    const style = at(handRect(plan, index, count, count));
    return index < count - lost ? (
      <span key={index} class="hand-slot" style={style} />
    ) : (
      <span key={index} class="hand-slot hand-slot-lost" style={style} role="img" aria-label={tableText().lostSlot}>
        <Icon svg={crossIcon} />
      </span>
    );
  });
}

import { useEffect, useState } from 'preact/hooks';
import type { Seat } from '../../rules/game';
import { labelPlace } from '../../systems/plan';
import type { Badge } from '../../tables/model';
import { tableText } from '../../text';
import { numeral } from '../../text/numbers';
import { Avatar } from '../kit/avatar';
import { PropImage } from '../kit/prop-image';
import { reducedMotion } from '../settings/store';
import { at, useShown, useTable } from './context';
import type { TableExtras } from './extras';
import { useNote } from './note';
import './plates.css';

/** Below this width a plate stacks its avatar over its numbers. */
const NARROW = 112;
const COUNT_UP_MS = 600;

export function Plates({ overlay }: { overlay: TableExtras['seatOverlay'] }) {
  const badges = useTable().labels.value?.badges ?? [];
  return (
    <ul aria-label={tableText().seats}>
      {badges.map((badge, seat) => (
        <Plate key={seat} seat={seat} badge={badge} overlay={overlay} />
      ))}
    </ul>
  );
}

function Plate({ seat, badge, overlay }: { seat: Seat; badge: Badge; overlay: TableExtras['seatOverlay'] }) {
  const controller = useTable();
  const { plan, model } = useShown();
  const { name, avatar, presence } = controller.labelOf(seat);
  const text = tableText();
  const place = plan.plates[seat];
  const slim = model.arrangement === 'pile';
  const narrow = !slim && place.width < NARROW * plan.unit;
  const avatarSize = narrow ? place.height * 0.48 : place.height - (slim ? 6 : 9) * plan.unit;
  const active = controller.table.awaited.value.includes(seat);
  const absence = presence === 'away' || presence === 'covered' ? text.presence[presence] : null;
  const spoken = [
    presence === 'here' ? '' : `${text.presence[presence]}.`,
    badge.spoken,
    active ? text.toPlay : '',
  ].join(' ');
  const noted = useNote(() => ({ about: place, title: name, text: spoken }));
  const tags: Badge['tags'] = absence ? [{ text: absence, tone: 'bad' }] : badge.tags;
  // With no room beside the card, the word goes on its owner's plate.
  const isWinning = model.zones.some((zone) => zone.seat === seat && zone.cards.some((card) => card.winning));
  const saysWinning = isWinning && !controller.lookingBack.value && !labelPlace(plan, plan.slots[seat]);

  return (
    <li
      class="plate"
      style={{ ...at({ ...place, height: plan.seatHeight }), '--plate': `${place.height}px` }}
      data-slim={slim}
      data-flooded={model.trays?.[seat].flooded}
      data-anchor={`seat:${seat}`}
      data-active={active}
      data-own={seat === model.viewer}
      data-faded={badge.out || presence === 'away'}
      data-narrow={narrow}
      {...noted}
    >
      <span class="visually-hidden">{`${name}${seat === model.viewer ? ` (${text.you})` : ''}. ${spoken}`}</span>
      <div class="plate-face" aria-hidden="true">
        <span class="plate-avatar">
          <Avatar id={avatar} size={avatarSize} />
          {badge.crowned && <PropImage prop="crown" size={20 * plan.unit} />}
        </span>
        <span class="plate-name player-text">{name}</span>
        <span class="plate-numbers">
          {badge.tally && (
            <b key={badge.tally.text} data-tone={badge.tally.tone} data-words={!/\d/.test(badge.tally.text)}>
              {badge.tally.text}
            </b>
          )}
          {badge.score !== undefined && <CountUp value={badge.score} />}
        </span>
        <span class="plate-tags">
          {saysWinning && <span class="tag plate-winning">{text.winning}</span>}
          {tags.map((tag) => (
            <span key={tag.text} class="tag" data-tone={tag.tone}>
              {tag.text}
            </span>
          ))}
        </span>
      </div>
      {seat < controller.source.seats.value.length && overlay?.(seat)}
    </li>
  );
}

function CountUp({ value }: { value: number }) {
  const { speed } = useTable().source;
  const [shown, setShown] = useState(value);
  useEffect(() => {
    if (shown === value) return;
    const [from, start] = [shown, performance.now()];
    let frame = requestAnimationFrame(function count() {
      const share = reducedMotion.peek() ? 1 : Math.min(1, ((performance.now() - start) * speed.peek()) / COUNT_UP_MS);
      setShown(Math.round(from + (value - from) * share));
      if (share < 1) frame = requestAnimationFrame(count);
    });
    return () => cancelAnimationFrame(frame);
  }, [value]);
  return (
    <span class="plate-score" data-tone={shown === value ? 'plain' : shown < value ? 'good' : 'bad'}>
      {numeral(shown)}
    </span>
  );
}

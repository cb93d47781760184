import lockIcon from 'icons:lucide/lock';
import { PRIZES, type Prize } from '../../matches/stars';
import { prizeText } from '../../text/voyage';
import { Choice } from '../kit/choice';
import { Icon } from '../kit/icon';
import { settings, updateSettings } from '../settings/store';
import { Star } from './goals';
import { PrizePicture, prizeName } from './prize-picture';
import { starCount, updateVoyage, voyage } from './store';

interface ShelfProps {
  kind: Prize['kind'];
  value: string | null;
  onChange(id: string | null): void;
}

function Shelf({ kind, value, onChange }: ShelfProps) {
  const text = prizeText();
  const own = kind === 'face' ? [] : [{ kind, id: null, stars: 0 }];
  const options = [...own, ...PRIZES.filter((prize) => prize.kind === kind)].map((prize) => {
    const isLocked = prize.stars > starCount.value;
    const label = (
      <>
        <PrizePicture prize={prize} height={kind === 'face' ? 50 : 68} />
        <span class="visually-hidden">{`${prizeName(prize)}. ${isLocked ? text.needs(prize.stars) : ''}`}</span>
        {isLocked && (
          <span class="prize-price" aria-hidden="true">
            <Icon svg={lockIcon} />
            {prize.stars}
            <Star isLit />
          </span>
        )}
      </>
    );
    return { value: prize.id as string | null, label, disabled: isLocked };
  });
  return <Choice label={text.kinds[kind]} layout="tiles" class="shelf" {...{ options, value, onChange }} />;
}

export function Prizes() {
  const text = prizeText();
  const { back, table } = voyage.value;
  return (
    <section class="logbook-sheet paper prizes" aria-label={text.title}>
      <h2>{text.title}</h2>
      <Shelf kind="back" value={back} onChange={(id) => updateVoyage(() => ({ back: id }))} />
      <Shelf kind="table" value={table} onChange={(id) => updateVoyage(() => ({ table: id }))} />
      <Shelf kind="face" value={settings.value.avatar} onChange={(id) => id && updateSettings({ avatar: id })} />
      <p class="muted">{text.about}</p>
    </section>
  );
}

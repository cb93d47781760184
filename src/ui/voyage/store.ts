import { computed, effect } from '@preact/signals';
import { onDemand } from '../../lib/on-demand';
import { countStars, NO_VOYAGE, PRIZES, voyageFormat } from '../../matches/stars';
import { storedSignal } from '../storage/stored-signal';
import { looks } from '../table/on-stage';

export const [voyage, updateVoyage] = storedSignal(voyageFormat, NO_VOYAGE);

export const starCount = computed(() => countStars(voyage.value.stars));

export const earnedFaces = computed((): string[] =>
  PRIZES.filter(({ kind, stars }) => kind === 'face' && stars <= starCount.value).map(({ id }) => id),
);

const pictures = onDemand(() => import('../../art/looks'));

/** Keeps the stage in the back and the table that the player has chosen, until the returned function is called. */
export const wearPrizes = (): (() => void) =>
  effect(() => {
    const { back, table } = voyage.value;
    if (pictures.isLoaded) {
      looks.back.value = back ? pictures().BACKS[back] : undefined;
      looks.backdrop.value = table ? pictures().TABLES[table] : undefined;
    } else if (back || table) pictures.load();
  });

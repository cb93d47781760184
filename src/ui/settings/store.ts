import { computed, effect, signal } from '@preact/signals';
import { LANGUAGES, type Language, language } from '../../text/catalogue';
import { type Settings, SPEEDS } from './schema';

const parameters = new URLSearchParams(location.search);

const defaults: Settings = {
  language: null,
  name: '',
  avatar: 'penguin',
  speed: 'normal',
  motion: 'system',
  music: 0.4,
  effects: 0.8,
  muted: false,
  assists: { sums: false, draws: false },
};

const current = signal(defaults);
export const settings = computed(() => current.value);

/** `?lang=` holds until the player chooses for themself. */
const linkLanguage = signal(LANGUAGES.find((code) => code === parameters.get('lang')));

export function updateSettings(changes: Partial<Settings>): void {
  current.value = { ...current.peek(), ...changes };
  if (changes.language) linkLanguage.value = undefined;
}

function browserLanguage(): Language {
  const spoken = navigator.languages.map((tag) => LANGUAGES.find((code) => tag.toLowerCase().split('-')[0] === code));
  return spoken.find(Boolean) ?? 'en';
}

const calmQuery = matchMedia('(prefers-reduced-motion: reduce)');
const systemIsCalm = signal(calmQuery.matches);
calmQuery.addEventListener('change', ({ matches }) => {
  systemIsCalm.value = matches;
});

export const reducedMotion = computed(() =>
  settings.value.motion === 'system' ? systemIsCalm.value : settings.value.motion === 'reduced',
);

const askedScale = Number(parameters.get('timescale'));
/** `?timescale=N` runs games N times faster, for tests. */
export const timeScale = Number.isFinite(askedScale) && askedScale > 0 ? askedScale : 1;

/** How many times faster than normal a table runs when this player sets the pace. */
export const tableSpeed = computed(() => SPEEDS[settings.value.speed] * timeScale);

effect(() => {
  language.value = linkLanguage.value ?? settings.value.language ?? browserLanguage();
  document.documentElement.lang = language.peek();
  document.documentElement.dataset.reducedMotion = String(reducedMotion.value);
});

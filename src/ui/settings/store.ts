import { computed, effect, signal } from '@preact/signals';
import { AVATARS } from '../../art/avatars';
import { SPEED_FACTORS } from '../../room/limits';
import { recoverStorage, storage, storageChanges } from '../../storage/browser/storage';
import { createStore } from '../../storage/store';
import { LANGUAGES, type Language, language, setLanguage } from '../../text/catalogue';
import { firstSpoken } from '../../text/spoken';
import { type Settings, settingsFormat } from './schema';

const parameters = new URLSearchParams(location.search);

const defaults: Settings = {
  language: null,
  name: '',
  avatar: AVATARS[Math.floor(Math.random() * AVATARS.length)],
  speed: 'normal',
  motion: 'system',
  music: 0.4,
  effects: 0.8,
  muted: false,
  assists: { sums: false, draws: false },
  servers: { broker: '', stun: '', turn: '', username: '', credential: '', relayOnly: false },
};

const store = createStore(storage, settingsFormat);
const stored = store.read();
const current = signal(stored ?? defaults);
// Another tab's changes are not followed, since two tabs may be two players with two names.
storageChanges.subscribe((key) => {
  if (key === null) current.value = store.read() ?? current.peek();
});
// The first visit's random face is kept.
recoverStorage().then(() => store.read() ?? store.write(current.peek()));

/** On a first visit, until the player picks another face or one is restored. */
export const hasFaceByChance = (): boolean => stored === null && current.peek().avatar === defaults.avatar;

export const settings = computed(() => current.value);

/** `?lang=` holds until the player chooses for themself. */
const linkLanguage = signal(LANGUAGES.find((code) => code === parameters.get('lang')));

export function updateSettings(changes: Partial<Settings>): void {
  current.value = { ...current.peek(), ...changes };
  // Another tab may have changed other settings meanwhile.
  store.write({ ...(store.read() ?? current.peek()), ...changes });
  if (changes.language) linkLanguage.value = undefined;
}

const browserLanguages = signal(navigator.languages);
addEventListener('languagechange', () => {
  browserLanguages.value = navigator.languages;
});

const calmQuery = matchMedia('(prefers-reduced-motion: reduce)');
const systemIsCalm = signal(calmQuery.matches);
calmQuery.addEventListener('change', ({ matches }) => {
  systemIsCalm.value = matches;
});

export const reducedMotion = computed(() =>
  settings.value.motion === 'system' ? systemIsCalm.value : settings.value.motion === 'reduced',
);

function scaleOf(parameter: string): number {
  const scale = Number(parameters.get(parameter));
  return Number.isFinite(scale) && scale > 0 ? scale : 1;
}

/** `?timescale=N` runs games N times faster, for tests. */
export const timeScale = scaleOf('timescale');
/** `?netscale=N` waits N times less for a silent peer, for tests. */
export const netScale = scaleOf('netscale');

/** How many times faster than normal a table runs when this player sets the pace. */
export const tableSpeed = computed(() => SPEED_FACTORS[settings.value.speed] * timeScale);

const wantedLanguage = computed(
  () => linkLanguage.value ?? settings.value.language ?? firstSpoken(browserLanguages.value, LANGUAGES) ?? 'en',
);
wantedLanguage.subscribe(setLanguage);

/** It is kept only once its words have arrived. */
export async function chooseLanguage(code: Language): Promise<void> {
  await setLanguage(code);
  updateSettings({ language: language.peek() });
}

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.reducedMotion = String(reducedMotion.value);
});

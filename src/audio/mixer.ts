import { Howl, Howler, type HowlOptions } from 'howler';
import { FORMATS, MUSIC, SOUND_FOLDER, SOUNDS, type Sound, takesOf } from './sounds';

export interface Volumes {
  music: number;
  effects: number;
  muted: boolean;
}

export interface Mixer {
  play(sound: Sound, rate: number): void;
  setVolumes(volumes: Volumes): void;
}

const PITCH_SPREAD = 0.04;
/** A table that is catching up fires many cues at once, which would add up to one loud one. */
const MIN_GAP_MS = 35;
const MUSIC_FADE_MS = 1200;
/** What a player in another tab is waiting for. */
const HEARD_WHILE_HIDDEN: Sound[] = ['yourTurn', 'join'];

/** Tries each format in turn, since some Safaris claim Opus and then fail to decode it. */
function load(file: string, options: Partial<HowlOptions>, onLoad: (howl: Howl) => void, attempt = 0): void {
  const format = FORMATS.filter((each) => Howler.codecs(each))[attempt];
  if (!format) return;
  const howl: Howl = new Howl({
    ...options,
    src: `${SOUND_FOLDER}/${file}.${format}`,
    onload: () => onLoad(howl),
    onloaderror: () => load(file, options, onLoad, attempt + 1),
  });
}

/** Gives a function that sets the music's volume. It is fetched when first audible, and paused while it is not. */
function createMusic(): (volume: number) => void {
  let howl: Howl | undefined;
  let id: number | undefined;
  let requested = false;
  let playing = false;
  let wanted = 0;

  function setVolume(volume: number): void {
    const changed = volume !== wanted;
    wanted = volume;
    if (volume > 0 && !requested) {
      requested = true;
      load(MUSIC.file, { sprite: { loop: [MUSIC.marginSeconds * 1000, MUSIC.loopSeconds * 1000, true] } }, (loaded) => {
        howl = loaded;
        setVolume(wanted);
      });
    }
    if (!howl) return;
    if (volume === 0) howl.pause();
    else if (!playing) {
      id = howl.play(id ?? 'loop');
      howl.fade(0, volume, MUSIC_FADE_MS, id);
    } else if (changed) howl.volume(volume);
    playing = volume > 0;
  }
  return setVolume;
}

export function createMixer(initial: Volumes, moreUrgent: Promise<unknown>): Mixer {
  let volumes = initial;
  let mayDownload = false;
  const effects = new Map<string, Howl>();
  const lastPlayed = new Map<Sound, { at: number; take: string }>();
  const setMusicVolume = createMusic();

  // Once suspended, a context can only be woken by a gesture, and "your turn" must sound without one.
  Howler.autoSuspend = false;
  // Asking for the volume makes howler set up its context and find out which formats it can play.
  Howler.volume();

  const context: AudioContext | null = Howler.ctx;
  const canSound = () => context?.state === 'running' && !volumes.muted;
  const updateMusic = () => setMusicVolume(mayDownload && canSound() && !document.hidden ? volumes.music : 0);

  // iOS leaves the context "interrupted" after a call or a switch of apps, so every gesture wakes it, not just the first.
  const wake = () => context?.state !== 'running' && context?.resume().catch(() => {});
  for (const gesture of ['pointerup', 'touchend', 'keydown']) addEventListener(gesture, wake, { capture: true });
  context?.addEventListener('statechange', updateMusic);
  document.addEventListener('visibilitychange', updateMusic);
  moreUrgent.finally(() => {
    mayDownload = true;
    for (const take of SOUNDS.flatMap(takesOf)) load(take, {}, (howl) => effects.set(take, howl));
    updateMusic();
  });

  return {
    setVolumes(next) {
      volumes = next;
      Howler.mute(next.muted);
      updateMusic();
    },
    play(sound, rate) {
      if (!canSound() || (document.hidden && !HEARD_WHILE_HIDDEN.includes(sound))) return;
      const last = lastPlayed.get(sound);
      if (last && performance.now() - last.at < MIN_GAP_MS) return;
      const takes = takesOf(sound).filter((take, _, all) => all.length === 1 || take !== last?.take);
      const take = takes[Math.floor(Math.random() * takes.length)];
      const howl = effects.get(take);
      if (!howl) return;
      lastPlayed.set(sound, { at: performance.now(), take });
      const id = howl.play();
      howl.volume(volumes.effects, id);
      howl.rate(rate * (1 + PITCH_SPREAD * (2 * Math.random() - 1)), id);
    },
  };
}

// All that the game sees of sound. Nothing here waits or throws: without sound, the game simply plays in silence.
import type { Mixer, Volumes } from './mixer';
import type { Sound } from './sounds';

let volumes: Volumes = { music: 0, effects: 1, muted: false };
let mixer: Mixer | undefined;
let started = false;
let hushed = false;

const audible = (): Volumes => (hushed ? { ...volumes, music: 0 } : volumes);

function safely(action: () => void): void {
  try {
    action();
  } catch (error) {
    console.warn('Sound failed:', error);
  }
}

/** Call it once the first screen is showing. The sounds outweigh all the code, so they wait for what is `moreUrgent`. */
export function startAudio(moreUrgent: Promise<unknown>): void {
  if (started) return;
  started = true;
  import('./mixer')
    .then(({ createMixer }) => {
      mixer = createMixer(audible(), moreUrgent);
    })
    .catch((error) => console.warn('Sound could not start:', error));
}

/** `music` and `effects` run from 0 to 1. */
export function setVolumes({ music, effects, muted }: Volumes): void {
  volumes = { music, effects, muted };
  safely(() => mixer?.setVolumes(audible()));
}

/** Beside a big screen that plays the music and the table's sounds, a phone only calls its player to their turn. */
export function setHushed(isHushed: boolean): void {
  hushed = isHushed;
  setVolumes(volumes);
}

/** Plays now or not at all. `rate` scales pitch and speed: 2 is an octave up. */
export function playSound(sound: Sound, options: { rate?: number } = {}): void {
  if (!hushed || sound === 'yourTurn') safely(() => mixer?.play(sound, options.rate ?? 1));
}

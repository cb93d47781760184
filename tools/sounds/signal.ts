// Mono signals and the few operations that every instrument is built from. Times are in seconds, pitches in hertz.

export type Signal = Float32Array;
/** A value that may change with time. */
export type Curve = number | ((time: number) => number);

export const RATE = 48_000;
export const TAU = 2 * Math.PI;

export const samples = (seconds: number): number => Math.round(seconds * RATE);
export const valueAt = (curve: Curve, time: number): number => (typeof curve === 'number' ? curve : curve(time));

let state = 1;

/** Each sound starts from its own name, so that changing one recipe leaves the other files as they were. */
export function seed(name: string): void {
  state = [...name].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 7);
}

export function random(low = -1, high = 1): number {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return low + ((high - low) * state) / 2 ** 32;
}

export function render(seconds: number, sample: (time: number) => number): Signal {
  return new Float32Array(samples(seconds)).map((_, index) => sample(index / RATE));
}

export const noise = (seconds: number): Signal => render(seconds, () => random());

export function shape(signal: Signal, gain: Curve): Signal {
  return signal.map((sample, index) => sample * valueAt(gain, index / RATE));
}

export const peakOf = (signal: Signal): number => signal.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

/** Scales to a peak of 1 and closes the end without a click, so that the gains in a mix can be compared. */
export function finish(signal: Signal): Signal {
  const scale = 1 / peakOf(signal);
  return shape(signal, (time) => scale * Math.min(1, (signal.length / RATE - time) / 0.02));
}

export type Layer = [signal: Signal, at?: number, gain?: number];

export function mix(...layers: Layer[]): Signal {
  const sum = new Float32Array(Math.max(...layers.map(([signal, at = 0]) => samples(at) + signal.length)));
  for (const [signal, at = 0, gain = 1] of layers) {
    const start = samples(at);
    for (let index = 0; index < signal.length; index++) sum[start + index] += signal[index] * gain;
  }
  return sum;
}

export function repeat(count: number, layer: (index: number) => Layer): Layer[] {
  return Array.from({ length: count }, (_, index) => layer(index));
}

/** A quick rise, then a fall to a third in `decay`. */
export const struck =
  (decay: number, attack = 0.001) =>
  (time: number) =>
    Math.min(1, time / attack) * Math.exp(-time / decay);

/** Rises, holds for `seconds` in all, then dies away over `release`. */
export const held = (seconds: number, attack: number, release: number) => (time: number) =>
  (1 - Math.exp((-3 * time) / attack)) * (time < seconds ? 1 : Math.exp((-5 * (time - seconds)) / release));

/** Rises and falls smoothly, with its crest at a fraction of its length. */
export const swell =
  (seconds: number, crest = 0.5) =>
  (time: number) =>
    Math.sin(Math.PI * Math.min(1, time / seconds) ** (Math.log(0.5) / Math.log(crest))) ** 2;

export const glide = (from: number, to: number, seconds: number) => (time: number) =>
  from * (to / from) ** Math.min(1, time / seconds);

/** A state-variable filter, which stays stable while its frequency sweeps. */
export function filter(signal: Signal, kind: 'low' | 'band' | 'high', frequency: Curve, q = Math.SQRT1_2): Signal {
  let first = 0;
  let second = 0;
  return signal.map((input, index) => {
    const g = Math.tan((Math.PI * valueAt(frequency, index / RATE)) / RATE);
    const band = (first + g * (input - second)) / (1 + g * (g + 1 / q));
    const low = second + g * band;
    first = 2 * band - first;
    second = 2 * low - second;
    if (kind === 'band') return band / q;
    return kind === 'low' ? low : input - band / q - low;
  });
}

/** Adds the resonances of a body or a throat. */
export function resonate(signal: Signal, dry: number, peaks: [frequency: Curve, q: number, gain: number][]): Signal {
  return mix([signal, 0, dry], ...peaks.map(([at, q, gain]): Layer => [filter(signal, 'band', at, q), 0, gain]));
}

/** A tone with these strengths of its harmonics. */
export function harmonics(seconds: number, pitch: Curve, strengths: number[]): Signal {
  let phase = random(0, TAU);
  return render(seconds, (time) => {
    const frequency = valueAt(pitch, time);
    phase += (TAU * frequency) / RATE;
    let sum = 0;
    for (let n = 1; n <= strengths.length && n * frequency < 16_000; n++) sum += strengths[n - 1] * Math.sin(n * phase);
    return sum;
  });
}

/** Something struck, as the sum of the ways in which it rings. */
export function modes(pitch: number, partials: [ratio: number, gain: number, decay: number][]): Signal {
  const ringing = partials.filter(([ratio]) => pitch * ratio < 16_000);
  const layers = ringing.map(([ratio, gain, decay]): Layer => {
    const envelope = struck(decay, 0.0004);
    return [render(decay * 7, (time) => Math.sin(TAU * pitch * ratio * time) * envelope(time)), 0, gain];
  });
  return finish(mix(...layers));
}

/** Rounds off the peaks. The overtones that this adds let a phone's speaker suggest a bass it cannot play. */
export const saturate = (signal: Signal, drive: number): Signal =>
  finish(finish(signal).map((sample) => Math.tanh(sample * drive)));

/** The pitch of a note such as "F#4". */
export function hertz(note: string): number {
  const semitone = 'C D EF G A B'.indexOf(note[0]) + Number(note[1] === '#') - Number(note[1] === 'b');
  return 440 * 2 ** (Number(note.at(-1)) - 4 + (semitone - 9) / 12);
}

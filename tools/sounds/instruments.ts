import {
  type Curve,
  filter,
  finish,
  glide,
  harmonics,
  held,
  hertz,
  mix,
  modes,
  noise,
  RATE,
  random,
  render,
  resonate,
  type Signal,
  saturate,
  shape,
  struck,
  TAU,
  valueAt,
} from './signal';

const falling = (count: number, slope: number) => Array.from({ length: count }, (_, index) => (index + 1) ** -slope);

/** A player's vibrato, which sets in only once the note is held. */
export const vibrato =
  (pitch: Curve, depth: number, speed = 5.3) =>
  (time: number) =>
    valueAt(pitch, time) * (1 + depth * Math.min(1, time / 0.45) ** 2 * Math.sin(TAU * speed * time));

/** A Karplus-Strong string, tuned between samples by an all-pass filter, on a wooden body. */
export function pluck(note: string, seconds = 1.2, brightness = 2600): Signal {
  const pitch = hertz(note);
  const period = RATE / pitch - 0.5;
  const length = Math.floor(period - 0.2);
  const tuning = (1 - (period - length)) / (1 + (period - length));
  const loss = 0.01 ** (1 / (pitch * seconds));
  // The string starts as the triangle that a finger pulls it into, roughened by the nail.
  const point = random(0.14, 0.22);
  const line = new Float32Array(length).map((_, index) => {
    const along = index / length;
    return Math.min(along / point, (1 - along) / (1 - point)) - 0.5 + 0.3 * random();
  });
  let [position, previous, input, output] = [0, 0, 0, 0];
  const string = render(seconds * 1.2, () => {
    const sample = line[position];
    const damped = (loss * (sample + previous)) / 2;
    output = tuning * (damped - output) + input;
    [previous, input, line[position]] = [sample, damped, output];
    position = (position + 1) % length;
    return sample;
  });
  const voiced = filter(filter(shape(string, struck(10, 0.002)), 'low', brightness), 'high', 60);
  // biome-ignore format: frequency, sharpness, gain
  return finish(resonate(voiced, 0.6, [[205, 5, 0.5], [410, 4, 0.6], [1150, 2, 0.7], [2400, 2, 0.6]]));
}

/** A concertina: two reeds, tuned slightly apart, and the breath of the bellows. */
export function reed(note: string, seconds: number, bend: Curve = 1): Signal {
  const length = seconds + 0.12;
  const strengths = falling(14, 1).map((strength, index) => (index % 2 ? 0.55 * strength : strength));
  const tongue = (detune: number) => harmonics(length, (time) => hertz(note) * detune * valueAt(bend, time), strengths);
  const air = mix([tongue(0.999)], [tongue(1.004), 0, 0.45], [filter(noise(length), 'band', 2200), 0, 0.06]);
  const voiced = filter(resonate(air, 0.7, [[1000, 2, 0.7]]), 'low', (time) => 2700 - 1500 * Math.exp(-time / 0.04));
  return finish(shape(voiced, held(seconds, 0.05, 0.1)));
}

/** A tin whistle: nearly pure, with a chiff and some breath around the note. */
export function whistle(pitch: Curve, seconds: number): Signal {
  const length = seconds + 0.1;
  const scooped = (time: number) => valueAt(pitch, time) * (1 - 0.025 * Math.exp(-time / 0.025));
  const tone = harmonics(length, vibrato(scooped, 0.006), [1, 0.14, 0.1, 0.02]);
  const breath = filter(noise(length), 'band', pitch, 14);
  const chiff = shape(filter(noise(length), 'band', 3200, 1.2), struck(0.025));
  return finish(shape(mix([tone], [breath, 0, 1.2], [chiff, 0, 0.5]), held(seconds, 0.035, 0.08)));
}

/** Brass: the lips slide up into the note, and it brightens as it gets louder. */
export function horn(note: string, seconds: number): Signal {
  const pitch = hertz(note);
  const envelope = held(seconds, 0.07, 0.22);
  const lips = (detune: number) => vibrato((time) => pitch * detune * (1 - 0.04 * Math.exp(-time / 0.03)), 0.003);
  const player = (detune: number) => harmonics(seconds + 0.25, lips(detune), falling(28, 0.85));
  const section = mix([player(0.998)], [player(1.003), 0.008, 0.6]);
  const voiced = filter(
    section,
    'low',
    (time) => pitch + 1900 * envelope(time) ** 3 * (0.6 + 0.4 * Math.exp(-time / 0.2)),
  );
  return finish(shape(voiced, envelope));
}

/** A sung "ah", made of a glottal buzz and three formants. */
export function voice(pitch: Curve, seconds: number): Signal {
  const buzz = mix([harmonics(seconds + 0.3, vibrato(pitch, 0.018, 5.6), falling(10, 1.3))], [noise(seconds), 0, 0.05]);
  // biome-ignore format: frequency, sharpness, gain
  const vowel = resonate(buzz, 0.15, [[800, 4, 1], [1200, 6, 0.6], [2900, 8, 0.4]]);
  return finish(shape(vowel, held(seconds, 0.25, 0.3)));
}

/** A ship's bell. Its two prime tones beat slowly, as a casting that is not quite round does. */
export function bell(note: string, ring = 0.45): Signal {
  // biome-ignore format: ratio, gain, share of the ring
  const partials = [[0.5, 0.15, 1], [1, 1, 0.9], [1.004, 0.4, 0.9], [1.19, 0.2, 0.5], [1.5, 0.15, 0.4], [2, 0.55, 0.5], [2.66, 0.25, 0.22], [3.01, 0.22, 0.2], [4.13, 0.14, 0.1], [5.43, 0.08, 0.05]];
  return modes(
    hertz(note),
    partials.map(([ratio, gain, share]) => [ratio, gain, share * ring]),
  );
}

export function marimba(note: string): Signal {
  // biome-ignore format: ratio, gain, decay
  return modes(hertz(note), [[1, 1, 0.13], [3.93, 0.3, 0.035], [9.2, 0.08, 0.012]]);
}

/** A drum skin: a round membrane's modes, which start sharp while the blow stretches it. */
export function drum(pitch: number, decay = 0.13, slap = 0.5): Signal {
  const membrane = [1, 1.59, 2.14, 2.3, 2.65, 3.16].map((ratio, index) => {
    const mode = harmonics(decay * 6, glide(pitch * ratio * 1.35, pitch * ratio, 0.05), [0.7 ** index]);
    return shape(mode, struck(decay / (1 + index * 0.45), 0.002));
  });
  // The shell is most of what a phone's speaker can play.
  // biome-ignore format: ratio, gain, decay
  const shell = modes(pitch * 4, [[1, 1, decay * 0.5], [1.5, 0.8, decay * 0.4], [2.1, 0.6, decay * 0.3], [2.9, 0.4, decay * 0.2]]);
  const beater = finish(shape(filter(noise(0.12), 'band', 1100, 0.8), struck(0.014)));
  return saturate(mix(...membrane.map((mode): [Signal] => [mode]), [shell, 0, 0.5 + slap], [beater, 0, slap]), 1.8);
}

// Things that are not instruments: card, wood, metal, water and beasts.
import {
  type Curve,
  filter,
  finish,
  glide,
  harmonics,
  type Layer,
  mix,
  modes,
  noise,
  RATE,
  random,
  render,
  repeat,
  resonate,
  type Signal,
  saturate,
  shape,
  struck,
  swell,
  TAU,
  valueAt,
} from './signal';

export function snap(frequency: number, decay: number): Signal {
  return finish(shape(filter(filter(noise(decay * 7 + 0.02), 'band', frequency, 0.9), 'low', 9000), struck(decay)));
}

/** Card over cloth: a hiss made grainy by the weave. */
export function slide(seconds: number, frequency: Curve, crest = 0.4): Signal {
  const weave = finish(filter(noise(seconds), 'low', 260));
  const hiss = filter(noise(seconds), 'band', frequency, 1.1).map((sample, index) => sample * (1 + weave[index]));
  return finish(shape(filter(hiss, 'low', 8000), swell(seconds, crest)));
}

export function whoosh(seconds: number, frequency: Curve, crest = 0.5): Signal {
  return finish(shape(filter(filter(noise(seconds), 'band', frequency, 2.5), 'low', 5000), swell(seconds, crest)));
}

export function knock(pitch: number, decay = 0.02): Signal {
  // biome-ignore format: ratio, gain, decay
  const wood = modes(pitch, [[1, 1, decay], [1.83, 0.6, decay * 0.7], [2.76, 0.45, decay * 0.45], [4.4, 0.25, decay * 0.3]]);
  return finish(mix([wood], [snap(pitch * 4, 0.003), 0, 0.4]));
}

/** A card slapped on the table: the air under it, its edge, then the wood. */
export function cardDown(table: number, edge: number): Signal {
  return mix(
    [slide(0.04, edge * 0.7, 0.8), 0, 0.2],
    [snap(edge, 0.011), 0.025],
    [snap(700, 0.018), 0.027, 0.6],
    [knock(table, 0.022), 0.027, 0.55],
  );
}

/** A thin metal disc, whose modes come in beating pairs. */
export function coin(pitch = random(2300, 3500), ring = 0.06): Signal {
  // biome-ignore format: ratio, gain, decay
  const disc = modes(pitch, [[1, 1, ring], [1.012, 0.6, ring], [1.73, 0.7, ring * 0.8], [2.33, 0.5, ring * 0.6], [3.91, 0.25, ring * 0.3]]);
  return finish(mix([disc], [snap(5000, 0.002), 0, 0.5]));
}

/** Many small events that start thick and thin out. */
export function shower(count: number, seconds: number, drop: () => Signal): Signal {
  const drops = repeat(count, (index) => {
    const progress = (index + random(0, 0.8)) / count;
    return [drop(), seconds * progress ** 1.5, random(0.45, 1) * (1 - 0.7 * progress)];
  });
  return finish(mix(...drops));
}

/** A bubble rings at a pitch set by its size, and rises as it nears the surface. */
export function bubble(pitch: number): Signal {
  const decay = 14 / pitch;
  return finish(shape(harmonics(decay * 6, glide(pitch, pitch * 2.2, decay * 6), [1]), struck(decay, 0.002)));
}

export function splash(seconds: number): Signal {
  const spray = shape(filter(noise(seconds), 'low', glide(6000, 700, seconds)), struck(seconds / 4.5, 0.025));
  return finish(mix([finish(spray)], [shower(22, seconds * 0.8, () => bubble(random(450, 1700))), 0.04, 0.4]));
}

/** Uneven pulses: the stick and slip of timber, or the folds of a large throat. */
function pulses(seconds: number, rate: Curve, unevenness: number): Signal {
  let wait = 0;
  return render(seconds, (time) => {
    if (wait-- > 0) return 0;
    wait = (RATE / valueAt(rate, time)) * (1 + unevenness * random());
    return random(0.5, 1);
  });
}

export function creak(seconds: number, rate: Curve): Signal {
  // biome-ignore format: frequency, sharpness, gain
  const timber = resonate(pulses(seconds, rate, 0.12), 0, [[310, 14, 1], [640, 18, 0.8], [1130, 20, 0.5], [1900, 16, 0.2]]);
  return finish(shape(timber, swell(seconds, 0.45)));
}

/** A growl through a mouth that opens and closes. The larger the `size`, the deeper the throat. */
export function roar(seconds: number, pitch: Curve, size: number): Signal {
  const open = swell(seconds, 0.3);
  const throat = mix([pulses(seconds, pitch, 0.2)], [noise(seconds), 0, 0.04]);
  const formant = (closed: number, wide: number) => (time: number) => (closed + (wide - closed) * open(time)) / size;
  // biome-ignore format: frequency, sharpness, gain
  const mouth = resonate(throat, 0, [[formant(330, 780), 5, 1], [formant(800, 1350), 6, 0.6], [2500 / size, 6, 0.2]]);
  return saturate(
    shape(mouth, (time) => open(time) ** 0.6 * (1 + 0.5 * Math.sin(TAU * 27 * time))),
    2.5,
  );
}

/** Two blades meet, and one is drawn along the other. */
export function blades(): Signal {
  const steel = (pitch: number) =>
    modes(
      pitch,
      [1, 1.47, 2.09, 2.76, 3.42, 4.51, 5.4].map((ratio) => [
        ratio,
        random(0.4, 1) / ratio ** 0.5,
        0.16 / ratio ** 0.6,
      ]),
    );
  const layers: Layer[] = [[snap(3800, 0.008)], [steel(1240), 0, 0.7], [steel(1655), 0.003, 0.5]];
  return finish(mix(...layers, [whoosh(0.3, glide(2800, 6500, 0.3), 0.25), 0.03, 0.3]));
}

export function cannon(): Signal {
  const blast = shape(filter(noise(1.5), 'low', glide(3200, 170, 0.5)), struck(0.27, 0.002));
  const thump = shape(harmonics(1.2, glide(130, 42, 0.25), [1, 0.3]), struck(0.18, 0.003));
  return saturate(mix([finish(blast)], [thump, 0, 0.4], [snap(1500, 0.025), 0, 0.5]), 3);
}

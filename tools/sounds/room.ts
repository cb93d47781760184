import { filter, mix, RATE, type Signal, samples } from './signal';

const WALL_DELAYS = [0.0191, 0.0233, 0.0297, 0.0371, 0.0411, 0.0437, 0.0533, 0.0619];
const SCATTER_DELAYS = [0.0051, 0.0077, 0.0113];
const DAMPING = 0.35;

function scatter(signal: Signal, delay: number): Signal {
  const line = new Float32Array(samples(delay));
  return signal.map((input, index) => {
    const delayed = line[index % line.length];
    const fed = input + 0.6 * delayed;
    line[index % line.length] = fed;
    return delayed - 0.6 * fed;
  });
}

/** Adds a wooden room's echo, by a feedback delay network. A `size` a little off 1 gives another ear's. */
export function inRoom(dry: Signal, wetness: number, decaySeconds: number, size = 1): Signal {
  const walls = WALL_DELAYS.map((delay) => ({
    line: new Float32Array(samples(delay * size)),
    gain: 0.001 ** ((delay * size) / decaySeconds),
    heard: 0,
  }));
  const padded = mix([filter(dry, 'high', 180)], [new Float32Array(samples(decaySeconds)), dry.length / RATE]);
  const wet = SCATTER_DELAYS.reduce(scatter, padded).map((input, index) => {
    let sum = 0;
    for (const wall of walls) {
      wall.heard += (1 - DAMPING) * (wall.line[index % wall.line.length] * wall.gain - wall.heard);
      sum += wall.heard;
    }
    walls.forEach((wall, number) => {
      wall.line[index % wall.line.length] = (number % 2 ? input : -input) + wall.heard - (2 * sum) / walls.length;
    });
    return sum / Math.sqrt(walls.length);
  });
  return mix([dry], [wet, 0, wetness]);
}

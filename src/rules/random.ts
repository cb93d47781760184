import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/** 256 bits as 64 hex digits. A 32-bit seed could be found by search from one's own hand. */
export type Seed = string;

export interface Rng {
  /** A uniform integer from 0 up to, but not including, `bound`. */
  below(bound: number): number;
}

export function freshSeed(): Seed {
  return bytesToHex(randomBytes(32));
}

/** The same parts always give the same seed. */
export function deriveSeed(...parts: (string | number)[]): Seed {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(parts))));
}

const WORDS_PER_REFILL = 64;
const WORDS_PER_BLOCK = 16;
const WORD_RANGE = 2 ** 32;

/** A ChaCha20 key stream. Each `stream` of a seed is independent, so a state need only count its shuffles. */
export function createRng(seed: Seed, stream = 0): Rng {
  const key = hexToBytes(seed);
  const nonce = new Uint8Array(12);
  new DataView(nonce.buffer).setUint32(0, stream, true);
  const bytes = new Uint8Array(WORDS_PER_REFILL * 4);
  const words = new DataView(bytes.buffer);
  let used = 0;

  function nextWord(): number {
    const offset = used % WORDS_PER_REFILL;
    if (offset === 0) chacha20(key, nonce, bytes.fill(0), bytes, used / WORDS_PER_BLOCK);
    used++;
    return words.getUint32(offset * 4, true);
  }

  return {
    below(bound) {
      // Words above the last whole multiple of `bound` would favour small results.
      const limit = WORD_RANGE - (WORD_RANGE % bound);
      let word = nextWord();
      while (word >= limit) word = nextWord();
      return word % bound;
    },
  };
}

export function shuffled<T>(items: readonly T[], rng: Rng): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = rng.below(last + 1);
    const item = result[last];
    result[last] = result[other];
    result[other] = item;
  }
  return result;
}

export function pick<T>(items: readonly T[], rng: Rng): T {
  return items[rng.below(items.length)];
}

export function seedFrom(rng: Rng): Seed {
  const words = new Uint32Array(8).map(() => rng.below(WORD_RANGE));
  return bytesToHex(new Uint8Array(words.buffer));
}

import { expect, it } from 'vitest';
import { seatsUpTo } from '../../src/rules/lists';
import { createRng, deriveSeed, seedFrom, shuffled } from '../../src/rules/random';

const words = (rng, count) => seatsUpTo(count).map(() => rng.below(2 ** 32));

it('follows the ChaCha20 key stream of its seed', () => {
  // The first words of RFC 8439's test vector for a zero key and nonce.
  expect(words(createRng('0'.repeat(64)), 2)).toEqual([0xade0b876, 0x903df1a0]);
});

it('repeats no word across refills and streams', () => {
  const seed = deriveSeed('streams');
  expect(new Set([...words(createRng(seed, 0), 300), ...words(createRng(seed, 1), 300)]).size).toBe(600);
});

it('shuffles into every order about equally often', () => {
  const rng = createRng(deriveSeed('orders'));
  const orders = seatsUpTo(6000).map(() => shuffled(['a', 'b', 'c'], rng).join(''));
  for (const order of ['abc', 'acb', 'bac', 'bca', 'cab', 'cba']) {
    expect(Math.abs(orders.filter((other) => other === order).length - 1000)).toBeLessThan(100);
  }
});

it('draws a full seed from a stream', () => {
  expect(seedFrom(createRng('0'.repeat(64)))).toMatch(/^76b8e0ad[0-9a-f]{56}$/);
});

import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { Playback } from '../../../src/ui/history/playback';

function threeRounds() {
  const beats = [1, 1, 2, 2, 2, 3].map((round, at) => ({ round, steps: [`${at}a`, `${at}b`] }));
  const playback = new Playback('skull-king', signal([]), beats, 1);
  const shown = [];
  playback.subscribe((update) => shown.push(update.step ?? update.steps));
  return { playback, shown };
}

test('forward is in motion, and first settles a beat that is still moving', () => {
  const { playback, shown } = threeRounds();
  playback.advance(true);
  playback.advance(false);
  playback.seek(-1);
  expect(shown).toEqual(['0b', ['1a', '1b'], '1b', ['2a', '2b'], '0b']);
});

test('skipping goes to the start of a round, and stops at either end', () => {
  const { playback } = threeRounds();
  playback.seek(4);
  const stops = [-1, -1, -1, 1, 1, 1].map((direction) => {
    playback.skipRound(direction);
    return playback.position.value;
  });
  expect(stops).toEqual([2, 0, 0, 2, 5, 5]);
});

test('playing stops at the end, and starts again from the beginning', () => {
  const { playback } = threeRounds();
  playback.seek(4);
  playback.toggle();
  playback.advance(true);
  expect([playback.position.value, playback.playing.value]).toEqual([5, false]);
  playback.toggle();
  expect([playback.position.value, playback.playing.value]).toEqual([0, true]);
});

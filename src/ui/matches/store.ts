import { computed, signal } from '@preact/signals';
import { createMatchBook } from '../../matches/book';
import { parseChallenge } from '../../matches/challenge-code';
import { challengesFormat, resultsFormat } from '../../matches/results';
import { triesFormat } from '../../matches/tries';
import { freshSeed } from '../../rules/random';
import { storage, storageChanges, storageWrites } from '../../storage/browser/storage';

export const EDITION: string = import.meta.env.BOTS_EDITION;

export const book = createMatchBook({ storage, now: Date.now, freshSeed, edition: EDITION });

/** One part of the book, as it is after whatever this tab or another does to it. */
function following<Value>(key: string, read: () => Value) {
  const changes = signal(0);
  for (const feed of [storageChanges, storageWrites]) {
    feed.subscribe((changed) => {
      if (changed === null || changed === key) changes.value = changes.peek() + 1;
    });
  }
  return computed(() => {
    changes.value;
    return read();
  });
}

export const results = following(resultsFormat.key, book.results);
export const tries = following(triesFormat.key, book.tries);

/** A code from a later version stays stored, and is listed once the page has caught up. */
export const challenges = following(challengesFormat.key, () =>
  book.challenges().flatMap((code) => {
    const read = parseChallenge(code);
    return 'challenge' in read ? { ...read.challenge, code } : [];
  }),
);

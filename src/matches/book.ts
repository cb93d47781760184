import type { SetMatch, TryKeeper } from '../room/api';
import type { Seed } from '../rules/random';
import type { SafeStorage } from '../storage/safe-storage';
import { createStore, type Format } from '../storage/store';
import { faringOf, replayOf, seatIn } from './play-out';
import { challengesFormat, mergeChallenges, type Outcome, type Results, resultsFormat, type Tag } from './results';
import { seaOf } from './stars';
import { isFirstTry, type KeptTry, shortIdOf, thinned, triesFormat } from './tries';

interface Surroundings {
  storage: SafeStorage;
  now(): number;
  freshSeed(): Seed;
  /** Of this build's bots. */
  edition: string;
}

/** All that a browser keeps of set matches. */
export interface MatchBook {
  results(): Results;
  tries(): KeptTry[];
  challenges(): string[];
  tryAt(tag: Tag): KeptTry | undefined;
  /**
   * Goes on with the unfinished try at this match if there is one, and otherwise begins one. Without `match` it only
   * goes back to what is kept, finished or not, and answers null if nothing is.
   */
  takeUp(tag: Tag, match?: SetMatch): { tried: KeptTry; keeper: TryKeeper } | null;
  /** Only a sea's try may be given up: each has its own deal, and none counts as the first. */
  giveUp(tag: Tag): void;
  /** Asking twice about one decision is one hint. */
  noteHint(tag: Tag): void;
  notePar(tag: Tag, par: Outcome): void;
  /** Takes a game that was played before it became a set match for the first try at it. */
  adopt(tag: Tag, outcome: Outcome): void;
  addChallenge(code: string): void;
  removeChallenge(code: string): void;
}

/** A room asks after every message, so the text is parsed again only when another tab has changed it. */
function cached<Value>(storage: SafeStorage, format: Format<Value>, empty: Value) {
  const store = createStore(storage, format);
  let value: Value | undefined;
  return {
    read(): Value {
      if (!value || store.wasReplaced()) value = store.read() ?? empty;
      return value;
    },
    write(next: Value): void {
      value = next;
      store.write(next);
    },
  };
}

export function outcomeOf(tried: KeptTry): Outcome {
  const { game, state } = replayOf(tried);
  return { ...faringOf(game, state, seatIn(tried.match)), hints: tried.hinted.length, edition: tried.edition };
}

export function createMatchBook({ storage, now, freshSeed, edition }: Surroundings): MatchBook {
  const results = cached<Results>(storage, resultsFormat, {});
  const tries = cached(storage, triesFormat, []);
  const challenges = cached(storage, challengesFormat, []);
  const tryAt = (tag: Tag) => tries.read().find((kept) => kept.tag === tag);
  const othersThan = (tag: Tag) => tries.read().filter((kept) => kept.tag !== tag);

  function keep(tried: KeptTry): void {
    tries.write(thinned([tried, ...othersThan(tried.tag)], results.read()));
  }

  function noteFirst(tag: Tag, id: string, outcome?: Outcome): void {
    if (!results.read()[tag]) results.write({ ...results.read(), [tag]: { id, begunAt: now(), outcome } });
  }

  function fillIn(tag: Tag, field: 'outcome' | 'par', outcome: Outcome): void {
    const first = results.read()[tag];
    if (first && !first[field]) results.write({ ...results.read(), [tag]: { ...first, [field]: outcome } });
  }

  function replays(kept: KeptTry): boolean {
    try {
      replayOf(kept);
      return true;
    } catch {
      storage.set(`${triesFormat.key}.unread`, JSON.stringify(kept));
      storage.warn({ problem: 'corrupt', key: triesFormat.key });
      return false;
    }
  }

  function keeperOf(taken: KeptTry): TryKeeper {
    const { tag, holder } = taken;
    let overtaken = false;
    function isOvertaken(): boolean {
      const kept = tryAt(tag);
      // A first try that is no longer kept, but has a result, was played to its end in another tab.
      const hasEnded = !taken.isOver && isFirstTry(taken, results.read()) && Boolean(results.read()[tag]?.outcome);
      overtaken ||= kept ? kept.holder !== holder : hasEnded;
      return overtaken;
    }
    return {
      isOvertaken,
      write(moves, isOver) {
        if (isOvertaken()) return;
        taken = { ...(tryAt(tag) ?? taken), moves: [...moves], isOver };
        if (isOver && isFirstTry(taken, results.read())) fillIn(tag, 'outcome', outcomeOf(taken));
        keep(taken);
      },
      erase() {
        // An unfinished try stays, or leaving would be a way to begin again.
        if (taken.isOver && !isOvertaken()) tries.write(othersThan(tag));
      },
    };
  }

  return {
    results: results.read,
    tries: tries.read,
    challenges: challenges.read,
    tryAt,
    takeUp(tag, match) {
      const kept = tryAt(tag);
      const holder = freshSeed().slice(0, 8);
      let tried: KeptTry;
      if (kept && !(match && kept.isOver) && replays(kept))
        tried = { ...kept, holder, edition: kept.isOver || kept.edition === edition ? kept.edition : null };
      else if (match) tried = { tag, match, id: freshSeed(), moves: [], hinted: [], edition, holder, isOver: false };
      else return null;
      if (!seaOf(tag)) noteFirst(tag, shortIdOf(tried));
      keep(tried);
      return { tried, keeper: keeperOf(tried) };
    },
    giveUp(tag) {
      if (seaOf(tag)) tries.write(othersThan(tag));
    },
    noteHint(tag) {
      const kept = tryAt(tag);
      if (!kept) return;
      const made = kept.moves.filter(({ seat }) => seat === seatIn(kept.match)).length;
      if (!kept.hinted.includes(made)) keep({ ...kept, hinted: [...kept.hinted, made] });
    },
    notePar: (tag, par) => fillIn(tag, 'par', par),
    adopt: (tag, outcome) => noteFirst(tag, 'ordinary', outcome),
    addChallenge: (code) => challenges.write(mergeChallenges([code], challenges.read())),
    removeChallenge: (code) => challenges.write(challenges.read().filter((other) => other !== code)),
  };
}

import { afterEach, describe, expect, test } from 'vitest';
import { advise } from '../../src/bots/advice';
import { COMMON_PRESETS } from '../../src/rules/game';
import { GAME_IDS, games } from '../../src/rules/games';
import { coachText } from '../../src/text';
import { LANGUAGES, language } from '../../src/text/catalogue';
import { appraiseBySearch } from '../../tools/search';
import { courses } from '../parts';
import { Learner, longestIn, nameOf, type Reply, solve } from './learner';
import { LESSON_CLAIMS, OPTION_WORDS } from './lesson-claims';

afterEach(() => {
  language.value = 'en';
});

function expectShortSentence({ coach }: Learner) {
  for (const code of LANGUAGES.toReversed()) {
    language.value = code;
    const said = coach.speech.value?.say(nameOf) ?? '';
    expect(said).toMatch(code === 'ko' ? /[가-힣]/ : /^[^가-힣]+$/);
    expect(said).not.toMatch(/undefined|NaN/);
    expect(said.length, said).toBeLessThanOrEqual(longestIn(code));
  }
}

/** Each pointer names something that is on the table now. */
function expectPointersToLand({ coach, presenter, offer }: Learner) {
  const { look = [], tap } = coach.speech.value ?? {};
  const { zones, seats } = presenter.table(coach.practice.view);
  const present = [
    ...zones.flatMap(({ kind, seat, cards }) => cards.map(({ face }) => `${kind}:${kind === 'hand' ? face : seat}`)),
    ...Array.from({ length: seats }, (_, seat) => `seat:${seat}`),
    ...(presenter.labels(coach.practice.view, nameOf).centre ? ['centre'] : []),
    ...(offer.prompt?.kind === 'numbers' ? offer.prompt.choices.map(({ label }) => `number:${label}`) : []),
    ...(offer.prompt?.kind === 'keypad' ? ['caption'] : []),
    ...(coach.tutor.game === 'lobo-77' ? ['deck'] : []),
  ];
  expect(present).toEqual(expect.arrayContaining(tap ? [...look, tap] : look));
}

/** Returns the claims that were put to the test. */
function expectTruth({ coach: { practice: table }, said }: Learner, claims) {
  const { options } = table.view;
  for (const [option, words] of Object.entries(OPTION_WORDS))
    if (options[option] === false) expect(said).not.toMatch(words);
  const made = claims.filter(([sentence]) => sentence.test(said));
  for (const [, holds] of made) expect(holds(table), said).toBe(true);
  return made;
}

const placeOf = ({ coach }: Learner) =>
  JSON.stringify([
    coach.practice.state,
    coach.practice.view,
    coach.ask?.type,
    coach.speech.value?.say(nameOf),
    coach.isVariation,
  ]);

/** Tries every reply at every place that can be reached, and returns the places with those that they lead to. */
function explore(seat: (replies: Reply[]) => Learner, claims) {
  const leadsTo = new Map<string, string[]>([['end', []]]);
  const untested = new Set(claims);
  let mistakes = 0;
  const visit = (path: Reply[]): string => {
    const learner = seat(path);
    if (learner.finished) {
      expect(learner.passed).toBe(true);
      return 'end';
    }
    const place = placeOf(learner);
    if (leadsTo.has(place)) return place;
    leadsTo.set(place, []);
    expectShortSentence(learner);
    expectPointersToLand(learner);
    for (const claim of expectTruth(learner, claims)) untested.delete(claim);
    if (learner.coach.ask?.type === 'retry') {
      mistakes++;
      expect(learner.coach.speech.value?.mood).toBe('bad');
      expect(learner.said, 'a mistake has an explanation of its own').not.toBe(coachText().notQuite);
    }
    const next = learner.replies.map((reply) => visit([...path, reply]));
    leadsTo.set(place, next);
    return place;
  };
  visit([]);
  return { leadsTo, mistakes, untested: [...untested] };
}

function deadEnds(leadsTo: Map<string, string[]>): string[] {
  const reachesEnd = new Set(['end']);
  for (const known of reachesEnd) for (const [place, next] of leadsTo) if (next.includes(known)) reachesEnd.add(place);
  return [...leadsTo.keys()].filter((place) => !reachesEnd.has(place));
}

describe.each(GAME_IDS)('%s', (game) => {
  const { tutor, lessons } = courses[game];

  describe.each(lessons)('$id', (lesson) => {
    test.each(COMMON_PRESETS)(
      'under %s rules all is true, every wrong move is explained, and none is a dead end',
      (preset) => {
        const seat = (replies: Reply[]) => new Learner(tutor, preset, lesson, replies);
        const { leadsTo, mistakes, untested } = explore(seat, LESSON_CLAIMS[game][lesson.id] ?? []);
        expect(untested).toEqual([]);
        expect(deadEnds(leadsTo)).toEqual([]);
        if (lesson.id !== 'turn' || preset === 'house') expect(mistakes).toBeGreaterThan(0);
      },
    );

    test.each(COMMON_PRESETS)('under %s rules, doing as the arrow says is never a mistake', (preset) => {
      const seat = (replies: Reply[]) => new Learner(tutor, preset, lesson, replies);
      const path = solve(seat, ({ finished }) => finished) ?? [];
      expect(path.length).toBeGreaterThan(0);
      for (const index of path.keys()) {
        const before = path.slice(0, index);
        const { coach, replies } = seat(before);
        const target = coach.speech.value?.tap?.split(':')[1];
        const pointed = replies.filter((reply) => `${reply?.card ?? reply?.tricks}`.split(':')[0] === target);
        // A card that the table refuses is pointed at on purpose, and is no reply.
        if (pointed.length === 0) continue;
        expect(pointed.some((reply) => solve(seat, ({ finished }) => finished, [...before, reply]))).toBe(true);
      }
    });

    test('it switches on no rule in which the presets differ, unless its own rule cannot do without it', () => {
      const { house, publisher } = games[game].presets;
      const isRequired = (option) =>
        games[game].conflicts({ ...house, ...lesson.needs, [option]: house[option] }, 3)[0];
      for (const option of Object.keys(lesson.needs ?? {}).filter((each) => !isRequired(each)))
        expect(house[option]).toBe(publisher[option]);
    });

    test('it ends with a variation that has no hint', () => {
      const tests = lesson.deals.at(-1)?.steps.filter((step) => 'task' in step || 'quiz' in step);
      expect(tests?.length).toBeGreaterThan(0);
      for (const { look, tap } of tests ?? []) expect([look, tap]).toEqual([undefined, undefined]);
    });
  });

  test('the quick start takes about three minutes, at 200 words a minute and a second for each tap', () => {
    let ms = 0;
    for (const lesson of lessons.filter(({ quickStart }) => quickStart)) {
      const path =
        solve(
          (replies) => new Learner(tutor, 'house', lesson, replies),
          ({ finished }) => finished,
        ) ?? [];
      const learner = new Learner(tutor, 'house', lesson);
      let watched = 0;
      for (const reply of path) {
        // A sentence is read while the table plays up to it.
        ms += Math.max(learner.watchedMs - watched, 300 * learner.said.split(' ').length);
        ms += 1000 * ({ play: 2, bid: 2, call: 3, answer: 3 }[reply?.type ?? ''] ?? 1);
        watched = learner.watchedMs;
        learner.reply(reply);
      }
    }
    expect(ms / 60_000).toBeGreaterThan(2.5);
    expect(ms / 60_000).toBeLessThan(3.5);
  });
});

test.each([
  ['skull-king', [/pays 20 a trick/, /zero bid that you keep/, /Escape is the weakest/]],
  ['lobo-77', [/must now play two cards/, /three tokens/, /last player left in the game wins/, /Reverse/]],
])('under either preset, the %s quick start says all of %s', (game, topics) => {
  const { tutor, lessons } = courses[game];
  for (const preset of COMMON_PRESETS) {
    const heard = lessons
      .filter(({ quickStart }) => quickStart)
      .flatMap((lesson) => {
        const seat = (replies: Reply[]) => new Learner(tutor, preset, lesson, replies);
        const path = solve(seat, ({ finished }) => finished) ?? [];
        return path.map((_, done) => seat(path.slice(0, done)).said);
      });
    for (const topic of topics) expect(heard.join(' ')).toMatch(topic);
  }
});

test.each(COMMON_PRESETS)(
  'under %s rules, a bid that a lesson asks for is the best, and is never called sure',
  async (preset) => {
    const { tutor, lessons } = courses['skull-king'];
    const bidding = lessons
      .map((lesson) => new Learner(tutor, preset, lesson))
      .filter(({ offer }) => offer.prompt?.kind === 'numbers');
    expect(bidding).toHaveLength(2);
    for (const learner of bidding) {
      const { practice: table, speech } = learner.coach;
      const { move } = await advise('skull-king', table.view, table.learnerMoves, async (_, inquiry) =>
        appraiseBySearch(inquiry),
      );
      expect(speech.value?.tap).toBe(`number:${move.tricks}`);
      learner.reply({ type: 'bid', tricks: move.tricks + 1 });
      expect(learner.said).toMatch(/probably/);
    }
  },
);

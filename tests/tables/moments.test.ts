import { afterEach, expect, test } from 'vitest';
import { COMMON_STORYBOARDS } from '../../src/art/moments/common';
import { poseAt } from '../../src/art/moments/storyboard';
import { loadParts, partOf } from '../../src/games';
import { LANGUAGES, language } from '../../src/text/catalogue';
import { BIG_MOMENTS } from '../../tools/shots/big-moments';
import { presenters } from '../parts';
import { tables } from '../rules/random-play';
import { EXPANDED, momentsOf, RARE } from './happenings';

await loadParts('table');

const events = [...tables(1), ...RARE, ...EXPANDED].flatMap(momentsOf).map((at) => {
  const cue = presenters[at.game.id].cue(at.event, at.view);
  return { ...at, cue, scenes: cue.moments ?? [], watch: at.game.pace.watch(at.event) };
});
const staged = events.flatMap((at) => at.scenes.map((scene) => ({ ...at, scene })));
const named = (name) => staged.filter(({ scene }) => scene.name === name);
const wheres = (some) => some.slice(0, 3).map(({ where }) => where);

afterEach(() => {
  language.value = 'en';
});

test('every moment has a storyboard, a scenario for the shots, and a sound of its own', () => {
  const names = [...new Set(staged.map(({ scene }) => scene.name))].sort();
  const storyboards = [COMMON_STORYBOARDS, ...['skull-king', 'lobo-77'].map((id) => partOf(id, 'table').storyboards)];
  expect(storyboards.flatMap(Object.keys).sort()).toEqual(names);
  expect(
    Object.values(BIG_MOMENTS)
      .map(({ moment }) => moment)
      .sort(),
  ).toEqual(names);
  const big = names.map((name) => named(name)[0].scene).filter(({ words }) => words);
  expect(new Set(big.map(({ sounds }) => sounds[0].sound)).size).toBe(13);
});

test('moments never overlap, end within their step, and last 1.5 s at most if they are big', () => {
  const cramped = events.filter(({ scenes, cue, watch }) =>
    scenes.some(({ at, lasts, words }, index) => {
      const room = scenes[index + 1]?.at ?? Math.max(watch, cue.prelude ?? 0);
      return at + lasts > room || (words && lasts > 1500);
    }),
  );
  expect(events.filter(({ scenes }) => scenes.length > 2).length).toBeGreaterThan(0);
  expect(wheres(cramped)).toEqual([]);
});

test('the host waits for every moment but a broken zero and the end, and for no ordinary trick', () => {
  const unpaced = staged.filter(({ scene, watch }) => scene.at + scene.lasts > watch);
  expect(new Set(unpaced.map(({ scene }) => scene.name))).toEqual(new Set(['zeroBroken', 'victory']));
  const ordinary = events.filter(({ event, scenes }) => event.type === 'trickEnded' && scenes.length === 0);
  expect(new Set(ordinary.map(({ watch, cue }) => Math.max(watch, cue.prelude ?? 0)))).toEqual(new Set([1200]));
});

test('each zero bid is made or broken in exactly one moment', () => {
  const key = ({ where, state }, seat) => `${where.split(', event')[0]}, round ${state.round}, seat ${seat}`;
  const seen = (name) =>
    named(name)
      .flatMap((at) => at.scene.seats.map((seat) => ({ at, seat })))
      .filter(({ at, seat }) => (at.event.scores ?? at.next('scored').event.scores)[seat].bidShift === 0)
      .map(({ at, seat }) => key(at, seat));
  const zeros = (made) =>
    events.flatMap((at) =>
      (at.event.scores ?? []).flatMap(({ bid, won, bidShift }, seat) =>
        bid === 0 && bidShift === 0 && (won === 0) === made ? [key(at, seat)] : [],
      ),
    );
  expect(zeros(false).length).toBeGreaterThan(100);
  expect(seen('zeroBroken').sort()).toEqual(zeros(false).sort());
  expect(seen('zeroMade').sort()).toEqual(zeros(true).sort());
});

test('a lament is for the viewer’s own ruin, and the fanfare for their own win', () => {
  const heard = ({ scene }, wanted) => scene.sounds.some(({ sound }) => sound === wanted);
  const isOwn = ({ scene, viewer }) => scene.seats.includes(viewer);
  const ruins = ['zeroBroken', 'eleven', 'bust', 'out'].flatMap(named);
  expect(
    wheres(ruins.filter((at) => heard(at, 'lament') !== isOwn(at) || (at.scene.tone === 'bad') !== isOwn(at))),
  ).toEqual([]);
  expect(wheres(named('victory').filter((at) => heard(at, 'victory') !== isOwn(at)))).toEqual([]);
  expect(wheres(staged.filter(({ viewer, scene }) => viewer === null && scene.tone !== 'plain'))).toEqual([]);
});

test('a bonus or an alliance that is paid was promised in its moment, for what it pays', () => {
  const captures = ['pirateTakesMermaid', 'kingTakesPirate', 'mermaidTakesKing', 'mateTaken', 'locker'].flatMap(named);
  const paid = [...captures, ...named('alliance')].filter(({ scene, next }) =>
    scene.seats.every((seat) => {
      const row = next('scored').event.scores[seat];
      return row && row.bid === row.won;
    }),
  );
  expect(paid.length).toBeGreaterThan(10);
  for (const { scene, event } of paid) {
    const { bonuses } = scene.name === 'locker' ? event.outcome.locker : event.outcome;
    const points = scene.name === 'alliance' ? 20 : bonuses.reduce((sum, bonus) => sum + bonus.points, 0);
    expect(scene.words().note).toContain(`+${points} `);
  }
});

test('the count-out gives every seat its own points, the fewest first, before the totals change', () => {
  for (const { scene, cue, before, state } of named('countOut')) {
    expect(scene.seats.toSorted()).toEqual([...state.totals.keys()]);
    expect(scene.numbers.map((points) => points + 0)).toEqual(
      scene.seats.map((seat) => state.totals[seat] - before.totals[seat]),
    );
    expect(scene.numbers).toEqual(scene.numbers.toSorted((a, b) => a - b));
    expect(cue.prelude).toBe(scene.at + scene.lasts);
  }
});

test('every cast has whole words and a whole storyboard', () => {
  const casts = new Map(
    staged.map((at) => [`${at.scene.name} ${at.scene.seats.length} ${at.scene.faces?.length}`, at]),
  );
  const player = { name: 'Ann', avatar: 'penguin', own: false, plate: { x: 9, y: 90 }, tray: { x: 9, y: 110 } };
  for (const { scene, game } of casts.values()) {
    for (const code of LANGUAGES) {
      language.value = code;
      expect(JSON.stringify(scene.words?.() ?? '')).not.toMatch(/undefined|NaN/);
    }
    const { pieces, still } = { ...COMMON_STORYBOARDS, ...partOf(game.id, 'table').storyboards }[scene.name]({
      faces: [],
      numbers: [],
      ...scene,
      players: scene.seats.map(() => player),
      rivals: (scene.rivals ?? []).map(() => player),
      beats: scene.sounds.map(({ at }) => at),
      reach: { x: 180, y: 320 },
      card: (_, width) => ({ width, height: width }),
    });
    const times = pieces.map(({ keys }) => keys.map(([time]) => time));
    expect(times, scene.name).toEqual(times.map((each) => each.toSorted((a, b) => a - b)));
    const poses = pieces.flatMap(({ keys }) => Object.values(poseAt(keys, still) ?? {}));
    expect(poses.length > 0 && poses.every(Number.isFinite), scene.name).toBe(true);
  }
});

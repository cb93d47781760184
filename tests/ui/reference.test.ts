import { afterEach, describe, expect, test } from 'vitest';
import { describe as loboRules } from '../../src/games/lobo-77/reference';
import { describe as skullKingRules } from '../../src/games/skull-king/reference';
import { presets } from '../../src/rules/skull-king/options';
import { judgeTrick } from '../../src/rules/skull-king/trick';
import { language } from '../../src/text/catalogue';
import { RULE_BOOKS } from '../parts';
import { playRandomGame, tables } from '../rules/random-play';
import { OPTION_WORDS } from '../tutorial/lesson-claims';

const RULES = { 'skull-king': skullKingRules, 'lobo-77': loboRules };

afterEach(() => {
  language.value = 'en';
});

/** All that the reference says of the rules in force. */
function read(id, options, seats?: number): string {
  const { aim, chapters } = RULES[id](options, seats);
  const inForce = chapters.filter(({ unused }) => !unused);
  return [
    aim,
    ...inForce.flatMap(({ title, note, entries }) => [title, note ?? '', ...entries.map(({ text }) => text)]),
  ].join('\n');
}

/** Exactly one of the sentences must be there, and its claim is returned. */
function claimIn<Claim>(said: string, claims: [RegExp, Claim][]): Claim {
  const made = claims.filter(([sentence]) => sentence.test(said));
  expect(made).toHaveLength(1);
  return made[0][1];
}

function dealsIn(said: string): number[] {
  const [, rounds, list] = said.match(/(\d+) rounds?\. Cards in a hand: ([\d, ]+)/) ?? [];
  const sizes = list.split(', ').map(Number);
  return Array.from({ length: Number(rounds) }, (_, round) => sizes[round % sizes.length]);
}

function checkSkullKing(said, { transitions, states }, options, seats) {
  const moments = transitions.flatMap((transition) => transition.moments);
  const deals = moments.filter(({ event }) => event?.type === 'dealt').map(({ state }) => state);
  const scored = moments.filter(({ event }) => event?.type === 'scored').map(({ state }) => state);
  const listed = dealsIn(said);
  expect(deals.slice(0, listed.length).map(({ hands }) => hands[0].length)).toEqual(listed);

  const isCapped = `${listed}` !== `${dealsIn(read('skull-king', options))}`;
  const limit = `${seats} players get at most ${Math.max(...listed)} cards each.`;
  expect(RULE_BOOKS['skull-king'].limits('schedule', options, seats)).toEqual(isCapped ? [limit] : []);
  expect(read('skull-king', options).includes(limit)).toBe(isCapped);

  const nextOpener = claimIn(said, [
    [/whoever would lead after the last trick opens/, ({ tricks }) => tricks.at(-1).outcome.leads],
    [/next seat clockwise opens/, ({ opener }) => (opener + 1) % seats],
    [/take turns to open/, ({ opener }) => 1 - opener],
  ]);
  expect(deals.slice(1).map(({ opener }) => opener)).toEqual(scored.slice(0, -1).map(nextOpener));

  const { totals } = scored[listed.length - 1];
  const isTied = totals.filter((total) => total === Math.max(...totals)).length > 1;
  const playsOn = claimIn(said, [
    [/a tie is shared/, false],
    [/plays another round/, isTied],
  ]);
  expect(states.at(-1).round > listed.length).toBe(playsOn);
}

function checkLobo(said, { game, states }, _options, seats) {
  const last = states.at(-1);
  const out = claimIn(said, [
    [/last player left wins/, seats - 1],
    [/first player is out\. The most lives left wins/, 1],
    [/second player is out.*The most lives left wins/, 2],
  ]);
  expect(last.out).toHaveLength(out);
  expect(game.result(last).places.map((place) => place === 1)).toEqual(
    last.lives.map((lives) => lives === Math.max(...last.lives)),
  );
}

describe.each(tables(3))('$name', ({ id, seats, options, name }) => {
  test('the reference says what happens in a whole game, and names no rule that is off', () => {
    const said = read(id, options, seats);
    (id === 'skull-king' ? checkSkullKing : checkLobo)(said, playRandomGame(id, options, seats, name), options, seats);
    const words = { ...OPTION_WORDS, standingCosts: /0, ×2 or Reverse while/ };
    for (const option of Object.keys(words).filter((key) => key in options)) {
      expect(words[option].test(said), option).toBe(options[option]);
    }
    language.value = 'ko';
    expect(read(id, options, seats)).not.toMatch(/[a-z]/i);
  });
});

test('under the Whale only the top numbers pay, and the bonuses say so', () => {
  const options = { ...presets.publisher, whale: true };
  const trick = ['king', 'seer', 'whale', 'G14'].map((card, seat) => ({ seat, card }));
  expect(judgeTrick(trick, options, 4).bonuses).toEqual([{ for: 'topNumber', points: 10 }]);
  const bonuses = skullKingRules(options).chapters.find(({ title }) => title === 'Bonuses');
  expect(bonuses?.entries.at(-1)?.text).toMatch(/Under the White Whale only number cards pay/);
});

test('beside a ghost, Loot is not even among the rules that are switched off', () => {
  expect(JSON.stringify(skullKingRules({ ...presets.house, ghost: true }, 2))).not.toMatch(/loot/i);
});

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { challengeTag, matchOf, tagOf } from '../../src/matches/challenge';
import { makeChallengeCode, parseChallenge } from '../../src/matches/challenge-code';
import { dailyMatch } from '../../src/matches/daily';
import { seal } from '../../src/matches/envelope';
import { games } from '../../src/rules/games';
import { createRng, deriveSeed } from '../../src/rules/random';
import { RULES_VERSION } from '../../src/rules/upgrade';
import { openFinished } from '../../src/storage/history/past-game';
import { LOBO, SHORT } from '../room/party';
import { NOON, openTab, touchy } from './player';

const [DAILY_CODE, CODE] = JSON.parse(readFileSync('tests/fixtures/matches-v1.json', 'utf8')).challenges.data;
const { challenge } = parseChallenge(CODE);
const faultOf = (text) => parseChallenge(text).fault;

test('codes of version 1 open as they were made', () => {
  const seed = deriveSeed('fixture');
  const options = {
    schedule: '1-5',
    topNumber: 14,
    zeroMade: 'cardsDealt',
    zeroFailed: 'cardsDealt',
    firstLead: 'rotates',
    krakenLead: 'wouldHaveWon',
    tie: 'extraRound',
    loot: false,
    kraken: true,
    whale: false,
    scoring: 'classic',
    allOrNothing: false,
    powers: false,
    ghost: false,
    expansion: false,
    bonuses: 'standard',
    suitSetBy: 'firstCard',
  };
  const seats = [
    { kind: 'bot', level: 'easy', persona: 7 },
    'you',
    { kind: 'bot', level: 'hard', persona: 2, captain: 'shy' },
  ];
  expect(challenge).toEqual({
    tag: challengeTag(seed),
    match: { game: 'skull-king', options, seed, seats },
    name: 'Zoë',
    outcome: { place: 2, score: -20, rounds: '10010', hints: null, edition: null },
  });
  expect(parseChallenge(DAILY_CODE).challenge).toEqual({
    tag: 'daily/lobo-77/2026-03-13',
    match: dailyMatch('lobo-77', '2026-03-13'),
    name: '민준',
    outcome: { place: 1, score: 3, rounds: '1101111', hints: 2, edition: 'abc123' },
  });
});

test('the house presets, which codes are written against, are as they were', () => {
  const { lostSlot, calls, afterDouble, standingCosts, ending } = LOBO.options;
  expect([lostSlot, calls, afterDouble, standingCosts, ending]).toEqual([
    'game',
    true,
    'oneNumber',
    false,
    'lastSurvivor',
  ]);
  expect(games['skull-king'].presets.house).toEqual({
    ...challenge.match.options,
    schedule: '1-10',
    topNumber: 13,
    zeroMade: 'roundSize',
    zeroFailed: 'tricksWon',
    firstLead: 'lastTrick',
    krakenLead: 'nextPlayer',
    tie: 'shared',
    kraken: false,
  });
});

test.each([{ game: 'skull-king', options: SHORT }, LOBO])(
  'a solo game of $game, sent and played alike, goes alike',
  (setup) => {
    const { person, playUntil, clock } = openTab({ decide: touchy });
    person.enter(person.browser.rooms.solo(person.browser.profile, { ...setup, bots: ['easy', 'hard'] }));
    person.room.command({ type: 'moveSeat', from: 0, to: 1 });
    person.room.command({ type: 'start' });
    clock.run(10);
    playUntil();
    const match = matchOf(openFinished(person.sees.finished, NOON).game);
    const sent = { ...challenge, tag: tagOf(match, {}), match };
    const received = parseChallenge(makeChallengeCode(sent)).challenge;
    expect(received).toEqual(sent);

    const friend = openTab({ decide: (question) => touchy({ ...question, exact: false }) });
    friend.takeUp(received.tag, received.match);
    friend.playUntil();
    expect(friend.person.sees.finished.standings).toEqual(person.sees.finished.standings);
  },
);

test('a daily deal is known by its seed, so sending it from the history is no way round its first try', () => {
  const tag = 'daily/lobo-77/2026-03-13';
  expect(tagOf(dailyMatch('lobo-77', '2026-03-13'), { 'daily/lobo-77/2026-03-12': {}, [tag]: {} })).toBe(tag);
});

test.each([
  ['in a link, in a sentence', `Mina: try https://example.org/seas/#challenge=${CODE}. Good luck!`],
  ['in a redirect', `https://l.example.org/?u=${encodeURIComponent(`https://example.org/#challenge=${CODE}`)}&h=1`],
  ['wrapped and quoted', `> ${CODE.replace(/.{30}/g, '$&\r\n> ')}\nsee you`],
  ['hyphenated', CODE.replace(/.{40}/g, '$&-\n')],
  ['in capitals', CODE.toUpperCase()],
  ['in full-width letters', CODE.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0))],
  ['with unseen breaks', `\ufeff${CODE.replace(/.{7}/g, '$&\u200b\u00ad')}`],
  ['in bold', `**${CODE}**`],
  ['twice, once cut short as a preview', `${CODE.slice(0, 40)}…\n${CODE}\n${CODE}`],
])('a code opens %s', (_, text) => {
  expect(parseChallenge(text)).toEqual({ challenge, code: CODE });
});

describe('a code that cannot be opened', () => {
  const holding = (...fields) => seal(new TextEncoder().encode(JSON.stringify(fields)));
  const daily = (changes) =>
    holding(...Object.assign([RULES_VERSION, 'lobo-77', '2026-03-13', 'Bo', 1, 3, '11', 0, null], changes));
  const withMatch = (changes) => makeChallengeCode({ ...challenge, match: { ...challenge.match, ...changes } });
  const [bot] = challenge.match.seats;

  test.each([
    ['empty', ' \n'],
    ['notACode', 'Eleven Seas 1234 5678'],
    ['cutShort', `${CODE.slice(0, 90)}… Read more`],
    ['several', `${CODE} or ${DAILY_CODE}`],
    ['newer', CODE.replace('seas1z', 'seas2z')],
    ['newer', daily({ 0: RULES_VERSION + 1 })],
    ['newer', daily({ 1: 'hearts' })],
    ['invalid', daily({ 2: '2026-02-30' })],
    ['invalid', daily({ 4: 4 })],
    ['invalid', seal(Uint8Array.of(1, 2, 3))],
    ['invalid', withMatch({ seats: ['you'] })],
    ['invalid', withMatch({ seats: ['you', 'you', bot] })],
    ['invalid', withMatch({ seats: ['you', bot, bot] })],
    ['invalid', withMatch({ options: { ...challenge.match.options, ghost: true } })],
    ['invalid', withMatch({ seed: 'abcd' })],
  ])('is called %s', (fault, text) => {
    expect(faultOf(text)).toBe(fault);
  });

  test('is called cut short wherever it is cut', () => {
    for (let end = 'seas1z'.length; end < CODE.length; end++) expect(faultOf(CODE.slice(0, end))).toBe('cutShort');
  });

  test('is never misread when a character is changed or lost', () => {
    const rng = createRng(deriveSeed('damage'));
    for (let at = 'seas1z000'.length; at < CODE.length; at++) {
      const other = ((Number.parseInt(CODE[at], 32) + 1 + rng.below(31)) % 32).toString(32);
      expect(faultOf(CODE.slice(0, at) + other + CODE.slice(at + 1))).toBe('damaged');
      expect(faultOf(`${CODE.slice(0, at)}${CODE.slice(at + 1)} what now`)).toBe('damaged');
    }
  });

  test('a name is tidied as a room would', () => {
    expect(parseChallenge(daily({ 3: `\u202e<b>Bo</b>\n${'o'.repeat(99)}` })).challenge.name).toBe('<b>Bo</b> oooooo');
  });
});

// A set match's bots answer the same play in the same way, whatever else happens.
import { describe, expect, test } from 'vitest';
import { createBots, decideByHeuristic, inquiryOf } from '../../src/bots/decide';
import { dailyMatch } from '../../src/matches/daily';
import { playAsBot } from '../../src/matches/play-out';
import { questionFor } from '../../src/room/host/question';
import { games } from '../../src/rules/games';
import { seatsUpTo } from '../../src/rules/lists';
import { CAPTAINS } from '../../src/rules/player';
import { deriveSeed } from '../../src/rules/random';
import { answer, decideNow } from '../../tools/search';
import { openTab, touchy } from './player';

const TAG = 'challenge/test';
const bots = (...levels) =>
  levels.map((level, persona) => ({ kind: 'bot', level, persona, captain: CAPTAINS[persona] }));
const SKULL_KING = {
  game: 'skull-king',
  options: { ...games['skull-king'].presets.house, schedule: '1-5', scoring: 'evenStakes', allOrNothing: true },
  seed: deriveSeed('replies'),
  seats: bots('hard', 'easy', 'normal').toSpliced(1, 0, 'you'),
};
const LOBO = { ...SKULL_KING, game: 'lobo-77', options: games['lobo-77'].presets.house };

/** By bot, since moves that are made at once may be logged in any order. */
function repliesIn({ moves, players }) {
  const of = (seat) => moves.filter((made) => made.seat === seat).map(({ move }) => move);
  return seatsUpTo(players.length).flatMap((seat) => (seat === 1 ? [] : [of(seat)]));
}

function replies(match, overrides = {}, meddle = (_tab) => {}) {
  const tab = openTab({ decide: touchy, ...overrides });
  tab.takeUp(TAG, match);
  meddle(tab);
  tab.playUntil();
  return repliesIn(tab.person.match.log);
}

describe.each([SKULL_KING, LOBO])('$game', (match) => {
  const plain = replies(match);

  test('a faster table changes no reply', () => {
    expect(plain.flat().length).toBeGreaterThan(60);
    expect(replies(match, { timescale: 9 })).toEqual(plain);
  });

  test('a reload after every third move changes no reply', () => {
    const reloading = ({ person, takeUp, playUntil }) => {
      for (let moves = 1; !person.sees.finished; moves += 3) {
        playUntil(() => person.sees.finished !== null || person.match.log.moves.length >= moves);
        takeUp(TAG);
      }
    };
    expect(replies(match, {}, reloading)).toEqual(plain);
  });

  test('the hard bot’s game is the one that it would play at the table', async () => {
    const { person, takeUp, playUntil } = openTab({ decide: touchy });
    person.act = () => {
      if (person.match.game.moves(person.match.state, 1).length === 0) return;
      const move = touchy(questionFor(person.match, 1, { level: 'hard' }, true));
      if (move) person.room.move(move);
    };
    takeUp(TAG, match);
    playUntil();
    const { game, state } = await playAsBot('hard', match, touchy);
    const seen = ({ places, scores, history }) => [places[1], scores[1], history.slice(0, 2)];
    expect(seen(game.standings(state))).toEqual(seen(person.sees.finished.standings));
    expect(game.standings(state).history).toEqual(
      person.sees.finished.standings.history.slice(0, game.standings(state).history.length),
    );
  });
});

test('skipping to the end changes no reply', () => {
  const losing = (skips) => (tab) => {
    const { person, playUntil } = tab;
    const act = person.act.bind(person);
    person.act = () =>
      person.room.step.moves[0]?.type === 'call' ? person.room.move({ type: 'call', total: 1 }) : act();
    playUntil(() => person.sees.onlyBots);
    expect(person.sees.finished).toBeNull();
    if (skips) person.room.command({ type: 'skipToEnd' });
  };
  expect(replies(LOBO, {}, losing(true))).toEqual(replies(LOBO, {}, losing(false)));
});

test.each([
  ['a bot that minds everything else', touchy, LOBO],
  ['the real bots', decideNow, { ...LOBO, options: { ...LOBO.options, ending: 'firstOut' } }],
])('assists change no reply of %s', (_, decide, match) => {
  const assisted = ({ person }) => person.room.move({ type: 'assist', sums: true, draws: true });
  // The first turn may have begun, so the player calls and draws correctly by hand as well.
  expect(replies(match, { decide }, assisted)).toEqual(replies(match, { decide }));
});

describe('the hard bot’s search', () => {
  async function questionsOfADay() {
    const asked = [];
    await playAsBot('hard', dailyMatch('skull-king', '2026-03-14'), (question) => {
      if (question.level === 'hard' && question.moves.length > 1) asked.push(question);
      return decideByHeuristic(question);
    });
    return asked.slice(0, 25);
  }

  test('has no deadline on a slow device', async () => {
    let time = 0;
    const slowly = (question) =>
      answer({ id: 0, kind: 'decide', inquiry: inquiryOf(question) }, () => (time += 10_000)).answer;
    const asked = await questionsOfADay();
    const unhurried = asked.map(decideNow);
    expect(asked.map(slowly)).toEqual(unhurried);
    expect(asked.map((question) => slowly({ ...question, exact: false }))).not.toEqual(unhurried);
  });

  test('runs in the page when the worker fails', async () => {
    const decide = createBots(async () => null);
    const asked = await questionsOfADay();
    const searched = asked.map(decideNow);
    expect(await Promise.all(asked.map(decide))).toEqual(searched);
    expect(asked.map(decideByHeuristic)).not.toEqual(searched);
  });
});

import { expect, test } from 'vitest';
import { addToEvening } from '../../src/room/evening';
import { admit, afterGame, ban, depart, markOut, rearrange, seatWaiting, vacate } from '../../src/room/host/seating';
import { changeHost, splitOff } from '../../src/room/takeover/change-host';
import { createRng, deriveSeed } from '../../src/rules/random';
import { frozen, personCalled, rosterOf } from './rosters';

const seed = deriveSeed('seating');
const rng = createRng(seed);
const spectators = [personCalled('di', { waits: true })];
const LOBBY = rosterOf(['ann', 'bo', 'cy'], { spectators });
const PLAYING = frozen({ ...LOBBY, phase: 'playing' });
const [ann, bo] = LOBBY.seats;
const seated = ({ seats }) => seats.map(({ kind, id }) => (kind === 'bot' ? kind : id)).join(' ');

// The rosters are frozen, so each of these also shows that the one given is left as it was.
test.each([
  ['a newcomer', () => admit(LOBBY, frozen(personCalled('ed'))), 'ann bo cy ed'],
  ['someone who waited', () => seatWaiting(LOBBY), 'ann bo cy di'],
  ['a bot', () => rearrange(LOBBY, ann, { type: 'addBot', level: 'easy' }, rng), 'ann bo cy bot'],
  ['a move', () => rearrange(LOBBY, ann, { type: 'moveSeat', from: 0, to: 2 }, rng), 'bo cy ann'],
  ['a move of an empty seat', () => rearrange(LOBBY, ann, { type: 'moveSeat', from: 6, to: 0 }, rng), 'ann bo cy'],
  ['standing up', () => rearrange(LOBBY, bo, { type: 'stand' }, rng), 'ann cy'],
  ['standing up in a game', () => rearrange(PLAYING, bo, { type: 'stand' }, rng), 'ann bo cy'],
  ['a removal in a game', () => vacate(ban(PLAYING, bo), 'bo', rng), 'ann bot cy'],
  ['walking out of a game', () => depart(PLAYING, 'bo', rng), 'ann bo cy'],
  ["that game's end", () => afterGame(frozen(depart(PLAYING, 'bo', rng)), 'over', rng), 'ann cy'],
])('the seats after %s', (_change, next, seats) => {
  expect(seated(next())).toBe(seats);
});

test('a split counts only those present, and raises the epoch', () => {
  const next = changeHost(frozen(splitOff(PLAYING, ['bo'], seed)), 'bo', 'withBots', null);
  expect(next).toMatchObject({ hostId: 'bo', epoch: 10, branch: [expect.any(String)], spectators });
  expect(next.seats.map(({ counts }) => counts)).toEqual([false, true, false]);
});

test('marking who is out gives the same roster when there is no news', () => {
  const marked = frozen(markOut(PLAYING, (seat) => seat === 1));
  expect(marked.seats.map(({ out }) => out)).toEqual([undefined, true, undefined]);
  expect(markOut(marked, (seat) => seat === 1)).toBe(marked);
});

test('a finished game is added to the evening, best first', () => {
  const { evening } = addToEvening(PLAYING, { places: [3, 1, 2], scores: [0, 2, 1], history: [] });
  expect(evening.map(({ member, points }) => `${member.id} ${points}`)).toEqual(['bo 2', 'cy 1', 'ann 0']);
});

import { expect, test } from 'vitest';
import { party } from './party';

const captainsOf = ({ sees }) => sees.seats.flatMap(({ captain }) => captain ?? []);

test('bots are the captains asked for, and never one twice', () => {
  const { host } = party(1, { start: false, bots: ['easy', 'hard', 'easy'], captains: ['shy', 'wary', 'shy'] });
  expect(captainsOf(host).slice(0, 2)).toEqual(['shy', 'wary']);
  expect(new Set(captainsOf(host)).size).toBe(3);
});

test('the organiser swaps a bot for a free captain, between games only', () => {
  const { host, guests, tell } = party(2, { start: false, bots: ['hard', 'easy'], captains: ['shy', 'wary'] });
  const swap = (by, captain) => tell(by, { type: 'botCaptain', bot: host.sees.seats[1].id, captain });
  swap(guests[0], 'hasty');
  swap(host, 'wary');
  expect(captainsOf(host)).toEqual(['shy', 'wary']);
  swap(host, 'hasty');
  expect(guests[0].sees.seats[1]).toMatchObject({ captain: 'hasty', level: 'hard' });
  tell(host, { type: 'start' });
  swap(host, 'boaster');
  expect(captainsOf(host)).toEqual(['hasty', 'wary']);
});

import { describe, expect, test } from 'vitest';
import { decideByHeuristic } from '../../src/bots/decide';
import { partOf } from '../../src/games';
import { games } from '../../src/rules/games';
import { sum } from '../../src/rules/lists';
import { CAPTAINS } from '../../src/rules/player';
import { deriveSeed } from '../../src/rules/random';
import { replay } from '../../src/rules/record';
import { Banter } from '../../src/tables/captains';
import { playGame, questionFor } from '../bots/play';
import { tables } from '../rules/random-play';
import { EXPANDED, momentsOf, RARE } from './happenings';

const played = [...tables(3), ...RARE, ...EXPANDED].map(momentsOf);

/** The seat's row of the score sheet, with the bid as it stood before any shift still to come. */
const rowOf = ({ next, view }, seat) => ({ ...next('scored').event.scores[seat], stood: view.bids[seat] });
const madeIt = (moment, seat) => rowOf(moment, seat).won === rowOf(moment, seat).stood;
const isAhead = (scores, seat) => scores.every((score, other) => other === seat || score < scores[seat]);
const lastCard = ({ view }, seat) => view.plays.at(-1).seat === seat && view.plays.at(-1).card;

/** What each occasion's lines claim, checked by how the round really ended. */
const CLAIMS = {
  'skull-king': {
    fellShort: (moment, seat) => rowOf(moment, seat).won < rowOf(moment, seat).bid,
    overran: (moment, seat) => rowOf(moment, seat).won > rowOf(moment, seat).bid,
    zeroBroken: (moment, seat) => rowOf(moment, seat).stood === 0 && rowOf(moment, seat).won > 0,
    kingTaken: ({ event }, seat) =>
      event.outcome.winner !== seat && event.cards.some((own) => own.seat === seat && own.card === 'king'),
    captured: ({ event, view }, seat) =>
      event.outcome.winner === seat && event.outcome.bonuses.length > 0 && view.won[seat] < view.bids[seat],
    leaderWrecked: (moment, seat) =>
      moment
        .next('scored')
        .event.scores.some(
          ({ bid, won }, other) => other !== seat && bid !== won && isAhead(moment.view.totals, other),
        ),
    doneEarly: ({ event, view }, seat) => event.outcome.winner === seat && view.won[seat] + 1 === view.bids[seat],
    zeroMade: (moment, seat) => madeIt(moment, seat) && rowOf(moment, seat).won === 0,
    bigBidMade: (moment, seat) => madeIt(moment, seat) && rowOf(moment, seat).won >= 3,
    smallBidMade: (moment, seat) => madeIt(moment, seat) && [1, 2].includes(rowOf(moment, seat).won),
    savedForLast: (moment, seat) => madeIt(moment, seat) && moment.event.outcome.winner === seat,
  },
  'lobo-77': {
    lifeLost: ({ before, state }, seat) => state.lives[seat] === before.lives[seat] - 1,
    miscounted: ({ event }, seat) => event.seat === seat && event.why === 'wrongCall',
    swimming: ({ event, state }, seat) => event.seat === seat && state.lives[seat] === 1,
    out: ({ event, state }, seat) => event.seat === seat && state.lives[seat] === 0,
    forgotDraw: ({ event }, seat) => event.seat === seat && event.lost > 0,
    leaderHit: ({ event, before }, seat) => event.seat !== seat && isAhead(before.lives, event.seat),
    rivalOut: ({ event, state }, seat) => state.lives[event.seat] === 0 && state.lives[seat] > 0,
    doubled: ({ view }, seat) => view.plays.slice(-4).some((play) => play.seat === seat && play.card === 'x2'),
    reversed: ({ before, state }, seat) => state.turn === seat && state.direction !== before.direction,
    dodged: (moment, seat) => moment.view.total >= 70 && lastCard(moment, seat),
    eased: (moment, seat) => lastCard(moment, seat) === '-10',
    brink: (moment, seat) => moment.view.total === 76 && lastCard(moment, seat),
  },
};

describe.each(Object.keys(CLAIMS))('%s', (id) => {
  const part = partOf(id, 'table').captains;

  test('every occasion is true of its seat, and every one comes up', () => {
    const moments = played.filter(([{ game }]) => game.id === id).flat();
    const met = moments.flatMap((moment) =>
      part.occasions(moment.event, moment.view).map((occasion) => ({ ...occasion, moment })),
    );
    const untrue = met.filter(({ name, seat, moment }) => !CLAIMS[id][name](moment, seat));
    expect(untrue.slice(0, 3).map(({ name, moment }) => `${name}: ${moment.where}`)).toEqual([]);
    expect(new Set(met.map(({ name }) => name))).toEqual(new Set(Object.keys(part.lines())));
  });

  test('captains speak rarely, never repeat a line, and say the same to every seat', () => {
    const counts = [0, 1, 2, 3].map((number) => {
      const captains = [undefined, ...CAPTAINS.slice(number, number + 3)];
      const table = { id, seats: 4, options: games[id].presets.house, seed: deriveSeed('banter', number) };
      const record = playGame(table, (state, seat, step) =>
        decideByHeuristic({ ...questionFor(id, state, seat, 'normal', step), captain: captains[seat] }),
      );
      const moments = replay(record).legs[0].flatMap((transition) => transition.moments);
      const heardBy = (seat) => {
        const banter = new Banter(part, `game ${number}`);
        return moments.flatMap(({ event, state }) => banter.hear(event, games[id].view(state, seat), captains) ?? []);
      };
      const heard = heardBy(0);
      expect(heardBy(null)).toEqual(heard);
      expect(heard.filter(({ seat }) => seat === 0)).toEqual([]);
      expect(new Set(heard.map(({ name, speaker }) => part.lines()[name][speaker])).size).toBe(heard.length);
      expect(heard.length).toBeLessThanOrEqual(10);
      return heard.length;
    });
    expect(sum(counts)).toBeGreaterThan(6);
  });
});

test('a captain who has just had a mishap is not cheerful', () => {
  const part = { occasions: (event) => event.occasions, lines: () => ({ hurt: {}, glad: { shy: 'Hooray' } }) };
  const cheers = (isMishap) =>
    Array.from({ length: 20 }, (_, game) => {
      const banter = new Banter(part, `game ${game}`);
      banter.hear({ occasions: [{ seat: 0, name: 'hurt', isMishap }] }, null, ['shy']);
      return banter.hear({ occasions: [{ seat: 0, name: 'glad' }] }, null, ['shy']);
    }).some(Boolean);
  expect([cheers(false), cheers(true)]).toEqual([true, false]);
});

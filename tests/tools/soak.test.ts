import { afterEach, describe, expect, test, vi } from 'vitest';
import { games } from '../../src/rules/games';
import { perform } from '../../src/rules/steps';
import { Oracle } from '../../tools/soak/oracle';
import { leakIn } from '../../tools/soak/secrets';
import { isClean, soak } from '../../tools/soak/soak';
import { party } from '../room/party';
import { forcing } from '../rules/skull-king/table';

const plan = { seed: 'ci', first: 1, hostLoss: false };
const TIMEOUT = 180_000;

/** The first problem in a run of up to 20 games. Not every game gives a planted fault its chance. */
function firstProblem(changes = {}) {
  for (let first = 1; first <= 20; first++) {
    let problem = null;
    const report = soak({ ...plan, ...changes, first, games: 1 }, (_, found) => {
      problem = found;
    });
    if (problem) return { ...report, problem };
  }
}

describe('the soak', { timeout: TIMEOUT }, () => {
  afterEach(() => vi.restoreAllMocks());

  test.each([false, true])('finishes every game, with host loss: %s', (hostLoss) => {
    const problems = [];
    const report = soak({ ...plan, games: 8, hostLoss }, (game, problem) => problem && problems.push([game, problem]));
    expect(problems).toEqual([]);
    expect(report).toMatchObject({ games: 8, finished: 8, diverged: 0, leaks: 0 });
    expect(Object.keys(report.faults)).toEqual(
      expect.arrayContaining(['delay', 'drop', 'resend', 'guestReload', 'hostRestart']),
    );
    expect(report.takeovers > 0).toBe(hostLoss);
    if (!hostLoss) expect(report.splits).toBe(0);
  });

  test.each([
    ['a wrong view', { diverged: 1 }, (page) => page.replace('"round":1,', '"round":2,')],
    ['a field of the state', { leaks: 1 }, (page) => page.replace('"type":"steps"', '"type":"steps","hands":[]')],
    ['a game that never starts', { finished: 0 }, (page) => page.replace('"type":"hello"', '"type":"leave"')],
  ])('catches %s', (_, caught, sabotage) => {
    const report = soak({ ...plan, games: 1, sabotage });
    expect(report).toMatchObject(caught);
    expect(isClean(report)).toBe(false);
  });

  test.each([
    ['every hand', 'skull-king', 'hands', ({ hands }) => hands],
    ['the sealed bids', 'skull-king', 'bids', ({ bids }) => bids],
    ['a count of hidden cards', 'lobo-77', 'deckCount', ({ deck }) => deck.filter((card) => card !== '76').length],
  ])('catches a view that holds %s', (_, id, field, secretOf) => {
    const { view } = games[id];
    vi.spyOn(games[id], 'view').mockImplementation((state, seat) => ({
      ...view(state, seat),
      [field]: secretOf(state),
    }));
    expect(firstProblem()).toMatchObject({ leaks: 1, problem: expect.stringContaining(`"${field}" in the view`) });
  });

  test('catches a forced card that is shown to anyone but its holder', () => {
    const game = games['skull-king'];
    const transition = perform(game, forcing(null).state, 0, { type: 'force', seat: 1 });
    expect(leakIn('skull-king', 3, transition)).toBeNull();
    const { view } = game;
    const leaky = (state, seat) => ({ ...view(state, seat), ...(seat === 0 && { forcedCard: state.forcedCard }) });
    vi.spyOn(game, 'view').mockImplementation(leaky);
    expect(leakIn('skull-king', 3, transition)).toBe('"forcedCard" in the view of seat 0 tells a secret');
  });

  test('catches an event that names a hidden card', () => {
    const game = games['lobo-77'];
    const { play } = game;
    vi.spyOn(game, 'play').mockImplementation((before, seat, move, emit) =>
      play(before, seat, move, (event, state) => emit?.({ ...event, next: state.deck[0] }, state)),
    );
    expect(firstProblem()).toMatchObject({ leaks: 1, problem: expect.stringContaining('names the hidden card') });
  });

  test.each([false, true])('calls a game split only if it came to two ends, with a guest cut off: %s', (isCutOff) => {
    const { people, guests, until, finish } = party(2);
    if (isCutOff) {
      guests[0].browser.zone = 1;
      until(() => guests[0].sees.halt?.type === 'tooFew');
      guests[0].room.continueWithBots();
    }
    finish();
    const oracle = new Oracle();
    for (const { room, sees } of people) oracle.watchFinish(sees.finished, room);
    expect(oracle.hasSplit).toBe(isCutOff);
  });

  test("catches a takeover that changes a survivor's hand", () => {
    const sabotage = (page) =>
      page.includes('"type":"pledge"') ? page.replace(/"hand":\["[^"]+",?/, '"hand":[') : page;
    let isCaught = false;
    // Not every game has a takeover at a moment when a survivor holds cards.
    for (let first = 1; first <= 20 && !isCaught; first++) {
      soak({ ...plan, first, games: 1, hostLoss: true, sabotage }, (_, problem) => {
        isCaught = problem?.includes('a takeover changed the view') ?? false;
      });
    }
    expect(isCaught).toBe(true);
  });
});

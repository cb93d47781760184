import type { Locator, Page } from '@playwright/test';
import { fromPosition, type Position } from '../../src/rules/skull-king/position';
import { layoutFaults } from '../../tools/browser/layout-faults';
import { gather, startGame } from '../../tools/browser/lobby';
import { asRegular } from '../../tools/shots/moments';
import { sitAt } from '../../tools/shots/sit-at';
import { expect, expectAccessible, LONG, longIf, test } from './fixtures';
import { anchor, arrowTo } from './learner';
import { hand, type Input, nextQuestion, standings, takeTurn } from './player';

const params = { timescale: 20 };
const options = { expansion: true, topNumber: 14, powers: true } as const;
const viewport = { width: 360, height: 520 };
const setup = { params, viewport, prepare: asRegular, context: { hasTouch: true, reducedMotion: 'reduce' } } as const;

/** Seat 0 is last to play, unless the position says otherwise. */
async function sit(page: Page, position: Position) {
  await sitAt(page, { game: 'skull-king', state: fromPosition({ options, bids: [1, 1, 1], leader: 1, ...position }) });
  await nextQuestion(page);
}

/** A screen reader has been told this. */
const heard = (page: Page, words: string | RegExp) => expect(anchor(page, 'announcer')).toContainText(words);
const choice = (page: Page, name: string | RegExp) => anchor(page, 'console').getByRole('button', { name });

/** With the arrow keys, from wherever the game has put the focus. */
async function enter(page: Page, target: Locator) {
  await expect(target).toBeVisible();
  await arrowTo(page, target);
  await page.keyboard.press('Enter');
}

const HANDS = {
  touch: {
    async card(page: Page, face: string, way: string | null) {
      await anchor(page, `hand:${face}`).tap();
      if (way) await this.answer(page, way);
    },
    answer: (page: Page, name: string | RegExp) => choice(page, name).tap(),
  },
  keyboard: {
    async card(page: Page, face: string, way: string | null) {
      await enter(page, anchor(page, `hand:${face}`));
      if (way && way !== 'Play') await this.answer(page, way);
    },
    answer: (page: Page, name: string | RegExp) => enter(page, choice(page, name)),
  },
};

for (const [input, player] of Object.entries(HANDS)) {
  test(
    `a 0/14, the Wild 15, the Plank and the Volley ask their questions, by ${input}`,
    longIf(input === 'keyboard'),
    async ({ newPlayer }) => {
      const { page } = await newPlayer(setup);
      await sit(page, { hands: [['G0', 'wild', 'escape'], 2, 2], trick: ['G9', 'G13'] });
      await player.card(page, 'G0', 'As 14');
      await heard(page, 'wins with Green 14 (declared)');
      await heard(page, 'Lead any card');
      await player.card(page, 'wild', null);
      await expect(choice(page, /^(Green|Yellow|Purple)$/)).toHaveCount(3);
      expect(await page.evaluate(layoutFaults)).toEqual([]);
      await player.answer(page, 'Purple');
      await heard(page, 'plays Wild 15 (purple)');

      await sit(page, {
        hands: [
          ['G12', 'volley', 'plank'],
          ['Y1', 'Y2'],
          ['Y3', 'Y4'],
        ],
        trick: ['seer', 'gambler'],
      });
      await player.card(page, 'volley', 'Play');
      await heard(page, 'Your Volley’s card');
      await player.card(page, 'plank', 'Play');
      await heard(page, 'Plank: whose Pirate do you remove?');
      await expect(page.locator('.played')).toHaveCount(4);
      await expectAccessible(page);
      await player.answer(page, /Seer/);
      await heard(page, /Plank removes .*Seer from the trick.*wins with Gambler/);
      await heard(page, 'Your turn! You have no yellow');
      await player.card(page, 'G12', 'Play');
      expect((await nextQuestion(page)).selector).toContain('summary');
    },
  );

  test(
    `the First Mate uses powers in turn, and a forced card binds, by ${input}`,
    longIf(input === 'keyboard'),
    async ({ newPlayer }) => {
      const { page } = await newPlayer(setup);
      await sit(page, { hands: [['G1', 'G2', 'mate'], 2, 2], trick: ['enforcer', 'smuggler'], undealt: ['B1', 'B2'] });
      await player.card(page, 'mate', 'Play');
      await heard(page, 'Enforcer: who must play a random card next? (Then the Smuggler.)');
      await player.answer(page, (await anchor(page, 'seat:0').locator('.plate-name').textContent()) ?? '');
      await heard(page, /Enforcer draws your Green \d.*Smuggler: pick 2 cards/);

      const bound = page.locator('.hand-card[data-bound="true"]');
      const forced = (await bound.getAttribute('data-anchor'))?.slice('hand:'.length) ?? '';
      await expect(bound).toHaveAccessibleName(/^Green \d Must$/);
      await player.card(page, forced, null);
      await heard(page, 'cannot be discarded');
      await takeTurn(page, input);
      await heard(page, 'The Enforcer makes you play Green');
      const [other] = (await hand(page)).filter((face) => face !== forced);
      await player.card(page, other, null);
      await heard(page, 'you must play that one, whatever the suit');
      await player.card(page, forced, 'Play');
      await heard(page, `plays Green ${forced.slice(1)}`);
    },
  );
}

test('a whole game with the expansion, between two browsers and two bots', LONG, async ({ newPlayer }) => {
  test.slow();
  const rules = { schedule: 'even', topNumber: 14, expansion: true, powers: true, kraken: true };
  const { players } = await gather(newPlayer, 2, { options: rules, bots: 2 }, { params: { timescale: 40 } });
  const [host, guest] = players.map(({ page }) => page);
  await startGame(host, guest);
  const held: unknown[] = [];
  const playOut = async (page: Page, input: Input) => {
    while (await takeTurn(page, input)) held.push(...(await hand(page)));
  };
  await Promise.all([playOut(host, 'mouse'), playOut(guest, 'keyboard')]);
  expect(held.join(' ')).toMatch(/[GYPB](0|7x|8x)|wild|enforcer|mate|stingray|locker|plank|volley/);

  const ranking = await standings(host);
  expect(await standings(guest)).toEqual(ranking);
  expect(ranking).toHaveLength(4);
});

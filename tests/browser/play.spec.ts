import { GAME_IDS } from '../../src/rules/games';
import { createRoom, expectTable, joinRoom, startGame, startSolo } from '../../tools/browser/lobby';
import { expect, LONG, longIf, test } from './fixtures';
import { hand, playToEnd, playUntil, standings } from './player';

const params = { timescale: 40 };
const phone = { params, context: { hasTouch: true } };

for (const game of GAME_IDS) {
  test(`a whole game of ${game} against bots, which asks nothing of the network`, LONG, async ({ newPlayer, site }) => {
    test.slow();
    const { page } = await newPlayer({ params });
    const sockets = [];
    page.on('websocket', (socket) => sockets.push(socket.url()));
    page.on('request', (request) => request.url().startsWith(`${site.url}broker`) && sockets.push(request.url()));
    await startSolo(page, { game, bots: 2 });
    await playToEnd(page);
    expect(await standings(page)).toHaveLength(3);
    expect(sockets).toEqual([]);

    await page.locator('[data-anchor="standings"] footer button').first().click();
    await expect(page.locator('.hand-card')).toHaveCount(game === 'skull-king' ? 1 : 5);
  });

  test(
    `a whole game of ${game} between two browsers, by mouse in English and by touch in Korean`,
    longIf(game === 'skull-king'),
    async ({ newPlayer }) => {
      test.slow();
      const { page: host } = await newPlayer({ params });
      const { page: guest } = await newPlayer({ ...phone, lang: 'ko' });
      const options = game === 'skull-king' ? { schedule: '1-5', loot: true, kraken: true, whale: true } : undefined;
      await joinRoom(guest, await createRoom(host, { game, options }), '서연');
      await startGame(host, guest);
      await Promise.all([playToEnd(host), playToEnd(guest, 'touch')]);
      expect(await standings(host)).toHaveLength(2);
      expect(await standings(guest)).toEqual(await standings(host));
    },
  );
}

test('a solo game survives a reload', async ({ newPlayer }) => {
  const { page } = await newPlayer({ params });
  await startSolo(page, { options: { schedule: 'fives' } });
  await playUntil([page], async (_, kind) => kind === 'turn' && (await hand(page)).length === 3);
  const look = async () => [await hand(page), await page.locator('.plate-face, .played').allTextContents()];
  const before = await look();
  await page.reload();
  await expectTable(page);
  await expect.poll(look).toEqual(before);
});

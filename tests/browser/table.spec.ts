import { fromPosition as loboPosition } from '../../src/rules/lobo-77/position';
import { fromPosition } from '../../src/rules/skull-king/position';
import { LANGUAGES } from '../../src/text/catalogue';
import { createRoom, startGame } from '../../tools/browser/lobby';
import { holdStill } from '../../tools/shots/moments';
import { positions } from '../../tools/shots/positions';
import { sitAt } from '../../tools/shots/sit-at';
import { expect, longIf, test } from './fixtures';
import { hand, nextQuestion, standings, takeTurn } from './player';

const anchor = (page, name) => page.locator(`[data-anchor="${name}"]`);

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Counts the page's requests for a frame. */
function countFrames(page) {
  return page.addInitScript(() => {
    const request = requestAnimationFrame;
    globalThis.framesAsked = 0;
    globalThis.requestAnimationFrame = (callback) => {
      globalThis.framesAsked++;
      return request(callback);
    };
  });
}

async function expectRest(page) {
  const framesInAWhile = async () => {
    const before = await page.evaluate('framesAsked');
    await page.waitForTimeout(500);
    return (await page.evaluate('framesAsked')) - before;
  };
  await expect.poll(framesInAWhile).toBe(0);
}

test('a finger selects, is refused with a reason, reads a card, slides and flicks', async ({ newPlayer }) => {
  const { page, context } = await newPlayer({ context: { hasTouch: true } });
  await sitAt(page, positions.tenCards());
  const touch = await context.newCDPSession(page);
  const finger = (type, point?) => touch.send('Input.dispatchTouchEvent', { type, touchPoints: point ? [point] : [] });

  await anchor(page, 'hand:P10').tap();
  await expect(anchor(page, 'caption')).toContainText('Yellow was led and you hold some');

  await finger('touchStart', await centreOf(anchor(page, 'hand:king')));
  await expect(page.locator('.table-note')).toContainText('Beats all numbers and Pirates');
  const yellow = await centreOf(anchor(page, 'hand:Y13'));
  await finger('touchMove', yellow);
  await finger('touchEnd');
  await expect(anchor(page, 'console')).toContainText('Yellow 13');
  expect(await hand(page)).toHaveLength(10);

  await finger('touchStart', yellow);
  for (const rise of [20, 60, 120]) await finger('touchMove', { x: yellow.x, y: yellow.y - rise });
  await finger('touchEnd');
  await expect(anchor(page, 'played:0')).toContainText('Yellow 13');
});

test('a mouse keeps the Tigress while it crosses other cards to declare her', async ({ newPlayer }) => {
  const { page } = await newPlayer();
  await sitAt(page, positions.eightSeats());
  await anchor(page, 'hand:tigress').click();
  await anchor(page, 'hand:king').hover();
  await page.getByRole('button', { name: 'As an Escape' }).click();
  await expect(anchor(page, 'played:0')).toContainText('Tigress (Escape)');
});

test('a call is never sent empty, and a wrong one is explained', async ({ newPlayer }) => {
  const { page } = await newPlayer();
  await sitAt(page, { game: 'lobo-77', state: loboPosition({ hands: [['2', '3', '4', '5', '33'], 5], total: 24 }) });
  await anchor(page, 'hand:33').click();
  await anchor(page, 'confirm').click({ force: true });
  await page.keyboard.type('47');
  await expect(page.getByLabel('Your call')).toHaveText('47');
  await page.keyboard.press('Enter');
  await expect(anchor(page, 'caption')).toContainText('24 + 33 = 57, not 47.');
});

test('a player who goes out can skip the bots’ game to its end', async ({ newPlayer }) => {
  const { page } = await newPlayer();
  const state = loboPosition({
    options: { calls: false },
    hands: [['2', '3', '4', '5', '7'], 5, 5, 5],
    total: 48,
    lives: [1, 4, 4, 4],
  });
  await sitAt(page, { game: 'lobo-77', state });
  await takeTurn(page);
  await page.getByRole('button', { name: 'Skip to the end' }).click();
  expect((await standings(page)).at(-1)).toBe('0 4 0');
});

test('no frame is drawn at rest, even after turning the phone in mid-flight', async ({ newPlayer }) => {
  const { page } = await newPlayer({ prepare: countFrames });
  const state = fromPosition({
    hands: [['G1', 'G2', 'king'], 2, 2],
    bids: [1, 1, 0],
    leader: 1,
    trick: ['Y3', 'seer'],
  });
  await sitAt(page, { game: 'skull-king', state });
  await expectRest(page);
  await takeTurn(page);
  await page.setViewportSize({ width: 640, height: 360 });
  expect(await nextQuestion(page)).toMatchObject({ kind: 'turn' });
  await expectRest(page);
  expect(await page.locator('#stage canvas').boundingBox()).toMatchObject({ width: 640, height: 360 });
});

test('WebGL draws at the device’s resolution, and again after a lost context', async ({ newPlayer }) => {
  const context = { deviceScaleFactor: 3, reducedMotion: 'reduce' } as const;
  const { page } = await newPlayer({ params: { renderer: 'auto' }, context, prepare: countFrames });
  await sitAt(page, positions.tenCards());
  await expectRest(page);
  const canvas = page.locator('#stage canvas');
  await expect(canvas).toHaveAttribute('width', '1080');
  const clip = await anchor(page, 'hand:king').boundingBox();
  const before = await page.screenshot({ clip });

  await canvas.evaluate(async (element: HTMLCanvasElement) => {
    const loser = element.getContext('webgl').getExtension('WEBGL_lose_context');
    const event = (type) => new Promise((resolve) => element.addEventListener(type, () => setTimeout(resolve)));
    await Promise.all([event('webglcontextlost'), loser.loseContext()]);
    await Promise.all([event('webglcontextrestored'), loser.restoreContext()]);
  });
  await expectRest(page);
  expect((await page.screenshot({ clip })).equals(before)).toBe(true);
});

test('a hidden tab says "your turn" in its title', async ({ newPlayer }) => {
  const { page } = await newPlayer({ params: { timescale: 2 } });
  // Online, since a solo game waits while its tab is hidden.
  await createRoom(page, { bots: 1 });
  await startGame(page);
  await nextQuestion(page);
  await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  await takeTurn(page);
  await expect(page).toHaveTitle(/^Your turn!/);
});

/** Text that spills out of its box or off the screen, and controls that are too small or cover one another. */
function faults() {
  const boxes = [
    ...document.querySelectorAll('.console button, .table-tools button, .deck, .hand-card, .plate, .played'),
  ];
  const found = [];
  const name = (element) => element.dataset.anchor ?? element.textContent;
  for (const [index, element] of boxes.entries()) {
    const a = element.getBoundingClientRect();
    if (a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight)
      found.push(`${name(element)} is off screen`);
    const least = element.matches('[data-kind="keypad"] *') ? 48 : element.matches('button:not(.hand-card)') ? 44 : 0;
    if (Math.min(a.width, a.height) < least - 0.1) found.push(`${name(element)} is too small`);
    for (const other of boxes.slice(index + 1)) {
      const b = other.getBoundingClientRect();
      const depth = Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
      if (depth > 0.5) found.push(`${name(element)} covers ${name(other)}`);
    }
  }
  for (const element of document.querySelectorAll(
    '.caption, .console, .console button, .table-status, .lead, .plate-numbers',
  )) {
    const spills = element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 3;
    if (spills) found.push(`${name(element)} spills`);
  }
  return found;
}

for (const lang of LANGUAGES) {
  test(`the fullest tables fit every size, in ${lang}`, longIf(lang !== 'ko'), async ({ newPlayer }) => {
    const { page } = await newPlayer({ lang, context: { reducedMotion: 'reduce' } });
    const bidOfTen = {
      game: 'skull-king',
      state: fromPosition({ hands: [10, 10, 10, 10, 10, 10], totals: [-190, 1000, 0, 0, 0, 0] }),
    };
    for (const position of [positions.eightSeats(), bidOfTen, positions.loboAt76()]) {
      await sitAt(page, position);
      if (await anchor(page, 'hand:tigress').isVisible()) await anchor(page, 'hand:tigress').focus();
      for (const [width, height] of [
        [360, 520],
        [360, 640],
        [640, 360],
        [960, 600],
        [768, 1024],
        [1280, 720],
      ]) {
        await page.setViewportSize({ width, height });
        await holdStill(page);
        expect.soft(await page.evaluate(faults), `${width}×${height}`).toEqual([]);
      }
    }
  });
}

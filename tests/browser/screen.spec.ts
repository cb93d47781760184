import { cardName } from '../../src/games';
import { button, chooseRules, createRoom, crew, press, STILL, startGame, vanish } from '../../tools/browser/lobby';
import { gatherOnSofa, scan, TV } from '../../tools/browser/sofa';
import { asRegular } from '../../tools/shots/moments';
import { expect, expectAccessible, LONG, test } from './fixtures';
import { hand, playUntil, standings } from './player';
import { finishTogether } from './together';

const FRIENDS = [
  ['Ann', 'cat'],
  ['<b>Bo</b>', 'shark'],
  ['Cy', 'parrot'],
];
const QUICK = { ...STILL, params: { ...STILL.params, netscale: 4 }, prepare: asRegular };
const SMALL_TV = { width: 960, height: 540 };

/** Keeps all that the page ever holds, since a secret that showed for one frame has been seen. */
function rememberPage() {
  window.everShown = new Set();
  new MutationObserver(() => window.everShown.add(document.body?.outerHTML)).observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
}

/** Counts the effects that the page plays, and the loops that it starts. */
function listen() {
  const { start } = AudioBufferSourceNode.prototype;
  window.heard = [];
  AudioBufferSourceNode.prototype.start = function (...args) {
    if (this.buffer.duration > 0.02) window.heard.push(this.loop ? 'music' : this.buffer.duration);
    start.apply(this, args);
  };
}

const withScript = (script) => ({
  ...QUICK,
  prepare: (page) => asRegular(page).then(() => page.addInitScript(script)),
});

const layoutOf = (page) => page.locator('main.table').getAttribute('data-layout');

/**
 * Plays Skull King to its end. Before each move, nothing that the screen has held may name a card that is still in a
 * hand, or give a bid while one is missing.
 */
async function playWatchingForSecrets(screen, phones) {
  const played = new Set();
  let held = [];
  let checked = 0;
  await playUntil(phones, async (_, kind) => {
    const now = (await Promise.all(phones.map(hand))).flat();
    for (const face of held) if (!now.includes(face)) played.add(face);
    held = now;
    const page = await screen.evaluate(() => [...window.everShown].join('\n'));
    await screen.evaluate(() => window.everShown.clear());
    // The other special cards come in several copies, and the King is in the game's name.
    const secrets = held.filter((face) => /^[GYPB]\d/.test(face) && !played.has(face));
    checked += secrets.length;
    const spellings = secrets.flatMap((face) => [cardName('skull-king', face), `:${face}`]);
    expect(spellings.filter((words) => new RegExp(`${words}(?!\\d)`).test(page))).toEqual([]);
    expect(page).not.toContain('hand-card');
    if (kind === 'numbers') await expect(screen.locator('.plate-numbers > b')).toHaveText(phones.map(() => '–'));
    return kind === 'over';
  });
  return checked;
}

test('the first phone starts a game on a screen, which shows no secret, and the phones are hands', async ({
  newPlayer,
}) => {
  const options = { screen: { ...withScript(rememberPage), viewport: SMALL_TV }, phone: withScript(listen) };
  const { screen, phones } = await gatherOnSofa(newPlayer, FRIENDS, { options: { schedule: 'single' } }, options);
  const [ann, bo, cy] = phones;
  await expect(screen.getByText('Ann chooses the game and starts it.')).toBeVisible();
  await expect(screen.locator('.screen-crew b')).toHaveText(['Ann', '<b>Bo</b>', 'Cy']);
  await expect(bo.getByText('Waiting for Ann to start')).toBeVisible();
  await expectAccessible(screen);

  await startGame(ann, bo, cy, screen);
  expect(await Promise.all([screen, ...phones].map(layoutOf))).toEqual(['screen', 'hand', 'hand', 'hand']);
  await expect(screen.getByRole('img', { name: 'QR code of the invitation' })).toBeVisible();
  await expectAccessible(screen);
  await expectAccessible(bo);
  await press(cy, 'Whole table');
  await expect(cy.locator('.plate-name:visible')).toHaveCount(3);
  await expect(bo.locator('.plate-name:visible')).toHaveCount(1);

  await playWatchingForSecrets(screen, phones);
  expect(await finishTogether(phones)).toEqual(await standings(screen));
  await expect(screen.getByText('Ann chooses the next game.')).toBeVisible();
  await expect(screen.getByTestId('room-code')).toBeVisible();
  await expectAccessible(screen);
  const [byHand, byTable] = await Promise.all([bo, cy].map((phone) => phone.evaluate(() => window.heard)));
  expect(new Set(byHand).size).toBeLessThanOrEqual(1);
  expect(byHand).not.toContain('music');
  expect(new Set(byTable).size).toBeGreaterThan(2);
});

test('three phones finish both games on a screen, and a third game when it is closed', LONG, async ({ newPlayer }) => {
  test.setTimeout(400_000);
  const options = { screen: { ...withScript(rememberPage), viewport: SMALL_TV }, phone: QUICK };
  const { screen, phones } = await gatherOnSofa(newPlayer, FRIENDS, { options: { schedule: '1-5' } }, options);
  const [ann, bo] = phones;
  await startGame(...phones, screen);
  expect(await playWatchingForSecrets(screen, phones)).toBeGreaterThan(100);
  expect(await finishTogether(phones)).toEqual(await standings(screen));

  await press(ann, 'Change rules');
  await chooseRules(ann, { game: 'lobo-77', options: { ending: 'firstOut' } });
  await startGame(...phones, screen);
  expect(await finishTogether(phones)).toEqual(await standings(screen));
  expect(await screen.evaluate(() => [...window.everShown].join())).not.toContain('hand-card');
  for (const phone of phones) await expect(phone.getByRole('button', { name: 'Deal verified' })).toBeVisible();

  await press(ann, 'Play Skull King');
  for (const phone of phones) await expect(phone.locator('.hand-card')).toHaveCount(1);
  await playUntil(phones, async (phone, kind) => kind === 'turn' && (await hand(phone)).length === 3);
  const hands = await Promise.all(phones.map(hand));
  await vanish(screen);
  await expect(bo.getByText('The big screen is not answering.')).toBeVisible();
  await expect(bo.getByText('Ann is the host now')).toBeVisible({ timeout: 40_000 });
  await expect(bo.getByText('No hand changed.')).toBeVisible();
  for (const phone of phones) await press(phone, /^OK$/);
  expect(await Promise.all(phones.map(layoutOf))).toEqual(['whole', 'whole', 'whole']);
  expect(await Promise.all(phones.map(hand))).toEqual(hands);
  expect(await finishTogether(phones)).toHaveLength(3);
});

test('a screen joins a phone’s room, shows a latecomer’s knock and outlives a reload', LONG, async ({ newPlayer }) => {
  const { page: host } = await newPlayer(QUICK);
  const code = await createRoom(host, { options: { schedule: '1-5' }, bots: 2 });
  const { page: screen } = await newPlayer({ ...QUICK, viewport: TV });
  await button(screen, () => 'Big screen').click();
  await press(screen, 'Show an open room');
  await screen.getByLabel('Room code').fill(code);
  await screen.getByLabel('Room code').press('Enter');
  await expect(screen.locator('.screen-crew b')).toHaveCount(3);
  await expect(crew(host)).toHaveCount(3);

  // Who typed the code may be far away, so they keep the whole table until they say otherwise.
  await startGame(host, screen);
  expect(await layoutOf(host)).toBe('whole');
  await press(host, 'Only my hand');
  await host.reload();
  await screen.reload();
  await expect(host.locator('main.table')).toHaveAttribute('data-layout', 'hand');
  await expect(screen.locator('main.table')).toHaveAttribute('data-layout', 'screen');

  const late = await scan(newPlayer, code, ['Dee', 'crab'], QUICK);
  await expect(screen.getByText('Dee wants to join.')).toBeVisible();
  await press(host, 'Let in');
  await press(late, 'Take a bot’s seat');
  await expect(late.locator('main.table')).toHaveAttribute('data-layout', 'hand');
  await expect(screen.locator('.screen-totals')).toContainText('Dee');
});

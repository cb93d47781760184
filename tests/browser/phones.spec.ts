// What a phone is told about its own limits, and that nobody else is.
import { phoneText } from '../../src/text/first-screen';
import { createRoom, crew, joinRoom, press, STILL, startGame, typeCode } from '../../tools/browser/lobby';
import { expect, expectAccessible, LONG, test } from './fixtures';

const text = phoneText();
const phone = (more = {}, context = {}) => ({
  ...STILL,
  ...more,
  context: { ...STILL.context, hasTouch: true, ...context },
});
const line = (screen) => screen.locator('.keep-screen-on');

/** Grants a wake lock as WebKit does: the first one only within a gesture. */
function wakeLockOfWebKit() {
  window.locks = [];
  navigator.wakeLock.request = async () => {
    if (locks.length === 0 && !window.event?.type.startsWith('pointer')) throw new Error('Not allowed');
    const lock = Object.assign(new EventTarget(), { released: false });
    lock.release = () => Object.assign(lock, { released: true }).dispatchEvent(new Event('release'));
    locks.push(lock);
    return lock;
  };
}

test('a phone’s screen is kept on from the first tap, or its owner is asked to', LONG, async ({ newPlayer }) => {
  const { frame: host } = await newPlayer(phone({ framed: true }));
  const code = await createRoom(host);
  await expect(line(host)).toHaveText(text.sleep.denied);
  await expectAccessible(host);

  const prepare = (page) => page.addInitScript(wakeLockOfWebKit);
  const { page: guest } = await newPlayer(phone({ url: `#join=${code}`, prepare }));
  const held = () => guest.evaluate(() => locks.filter(({ released }) => !released).length);
  await line(guest).getByText(text.sleep.needsTap).tap();
  await expect(line(guest)).toHaveText(text.sleep.fine);
  await line(guest).tap();
  expect(await held()).toBe(1);
  await guest.evaluate(() => locks[0].release() && document.dispatchEvent(new Event('visibilitychange')));
  await expect.poll(held).toBe(1);
  await guest.locator('.lobby-bar button').first().tap();
  await press(guest, 'Leave');
  await expect.poll(held).toBe(0);

  const { frame: desktop } = await newPlayer({ ...STILL, framed: true });
  await joinRoom(desktop, code);
  await expect(line(desktop)).toHaveCount(0);

  await startGame(host);
  await expect(host.getByText(text.sleep.denied), 'it was said in the lobby').toHaveCount(0);
  const onPlainHttp = (page) => page.addInitScript('delete Navigator.prototype.wakeLock');
  const { page: late } = await newPlayer(phone({ url: `#join=${code}`, prepare: onPlainHttp }));
  await press(host, 'Let in');
  await expect(late.getByRole('status').getByText(text.sleep.denied)).toBeVisible();
});

test('inside KakaoTalk, a host and a guest with a typed code are each warned once', async ({ newPlayer }) => {
  const inKakao = phone({}, { userAgent: 'Mozilla/5.0 (Linux; Android 14) Chrome/120 Mobile KAKAOTALK/10.4.5' });
  const wayOut = async (page) =>
    new URL(await page.getByRole('link', { name: text.kakao.leave }).getAttribute('href')).searchParams.get('url');
  const { page: host } = await newPlayer(inKakao);
  await press(host, 'Create room');
  await expect(host.getByRole('dialog')).toContainText(text.kakao.host);
  expect(await wayOut(host)).toBe(host.url());
  await press(host, text.kakao.stay);
  await host.locator('.lobby-bar button').first().tap();
  await press(host, 'Leave');
  const code = await createRoom(host);

  const { page: guest } = await newPlayer(inKakao);
  await typeCode(guest, code);
  await expect(guest.getByRole('dialog')).toContainText(text.kakao.guest);
  expect(await wayOut(guest)).toContain(`#join=${code}`);
  await press(guest, text.kakao.stay);
  await expect(crew(host)).toHaveCount(2);
});

test('only an iPhone is told of its silent switch', async ({ newPlayer }) => {
  for (const [vendor, times] of [
    ['Apple Computer, Inc.', 1],
    ['Google Inc.', 0],
  ]) {
    const prepare = (page) => page.addInitScript(`Object.defineProperty(navigator, 'vendor', { value: '${vendor}' })`);
    const { page } = await newPlayer(phone({ prepare }));
    for (let presses = 0; presses < 2; presses++) await press(page, 'Mute');
    await expect(page.getByRole('status').getByText(text.silentSwitch)).toHaveCount(times);
    await press(page, 'Settings');
    await expect(page.getByRole('switch', { name: 'Mute' })).toBeVisible();
    await expect(page.getByRole('dialog').getByText(text.silentSwitch)).toHaveCount(times);
  }
});

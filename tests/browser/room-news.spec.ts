import { makeCode } from '../../src/room/code';
import { createRng, deriveSeed } from '../../src/rules/random';
import { createRoom, crew, dialog, press, STILL, startGame, typeCode } from '../../tools/browser/lobby';
import { expect, expectAccessible, LONG, test } from './fixtures';

test('a knock, a refused line and another room’s link cost nobody anything', LONG, async ({ newPlayer }) => {
  const { page: host } = await newPlayer(STILL);
  const code = await createRoom(host, { bots: 1 });
  await startGame(host);
  await press(host, 'Chat');
  const chat = dialog(host, 'Chat');
  const field = chat.getByRole('textbox');
  await field.fill('half a thought');

  const { page: guest } = await newPlayer(STILL);
  await typeCode(guest, code, 'Bo');
  await expect(chat).toContainText('Bo wants to join.');
  await expectAccessible(host);
  await chat.getByRole('button', { name: 'Let in' }).click();
  await expect(guest.getByText('After this game you get a seat')).toBeVisible();
  await expect(field).toHaveValue('half a thought');

  // All at once, since a slow typist is never refused.
  await field.evaluate((input: HTMLInputElement) => {
    for (let line = 1; line <= 6; line++) {
      input.value = `line ${line}`;
      input.dispatchEvent(new Event('input', { bubbles: true }));
      input.form.requestSubmit();
    }
  });
  await expect(field).toHaveValue('line 6');
  await expect(guest.getByRole('button', { name: 'Chat, 5 unread' })).toBeVisible();
  await press(guest, 'Chat');
  await expect(guest.getByRole('log', { name: 'Chat' })).toContainText('line 5');
  await guest.reload();
  await expect(guest.getByRole('button', { name: /^Chat$/ })).toBeVisible();

  await press(host, 'Close');
  const follow = (other: string) => host.evaluate((hash) => location.assign(hash), `#join=${other}`);
  await follow(makeCode(createRng(deriveSeed('another room'))));
  await expect(host.getByRole('dialog')).toContainText('leaving ends the game');
  await press(host, 'Stay');
  await press(host, 'Menu');
  await press(host, 'End this game');
  await press(host, 'End this game');
  await expect(guest.getByText('The host ended the game.')).toBeVisible();
  await expect(crew(guest)).toHaveCount(3);

  const { page: neighbour } = await newPlayer(STILL);
  await follow(await createRoom(neighbour));
  await press(host, 'Leave and join');
  await expect(guest.getByText('You are the host now.')).toBeVisible();
  await expect(crew(neighbour)).toHaveCount(2);
});

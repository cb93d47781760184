// WebKitGTK has no WebRTC, like an iPhone in Lockdown Mode, so its links to Chromium run through the message server.

import { makeCode } from '../../../src/room/code';
import { makeInvitationLink } from '../../../src/room/invitation';
import { chatText, inviteText, lobbyText, roomText, tableText, takeoverText, verdictText } from '../../../src/text';
import {
  directText,
  homeText,
  joinText,
  kitText,
  phoneText,
  ruleSetText,
  serverText,
  settingsText,
} from '../../../src/text/first-screen';
import { createRoom, crew, joinRoom, STILL, startGame } from '../../../tools/browser/lobby';
import { BROKER_PATH } from '../../../tools/serve/broker';
import { nextQuestion, playToEnd } from '../player';
import { expect, ONE_PER_SCRIPT, test } from './fixtures';

const IN_KAKAO = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile KAKAOTALK 10.8.0';

/** Whatever the game says of a connection that is down. */
const blames = () => [
  joinText().failures.brokerUnreachable.title,
  joinText().failures.noPath.title,
  takeoverText().cutOff.brokerUnreachable.title,
  takeoverText().cutOff.noPath.title,
  inviteText().brokerTrouble.brokerUnreachable,
  serverText().advice.broker,
];

for (const lang of ONE_PER_SCRIPT) {
  test(`a guest comes by a link and plays a game, in ${lang}`, async ({ newPhone, newPlayer }) => {
    const { page: host } = await newPlayer(STILL);
    const code = await createRoom(host, { options: { schedule: 'single' } });
    const { page, press, says, hasSaid, look, enter, close, visit } = await newPhone(lang, { hash: `#join=${code}` });
    await says(phoneText().sleep.needsTap);
    expect(await page.evaluate(() => typeof RTCDataChannel), 'this WebKit has no WebRTC').toBe('undefined');
    await look('guest-lobby', '.crew');
    await page.locator('.keep-screen-on').click();
    await says(phoneText().sleep.fine);

    await visit(ruleSetText().seeRules, 'chosen-rules');
    await enter(chatText().title, 'chat');
    await page.locator('.chat-form input').click();
    await page.type('Ahoy');
    await press(chatText().send);
    await says('Ahoy');
    await look('chat');
    await close();
    await enter(settingsText().title, 'settings');
    await press(serverText().title);
    await press(serverText().test);
    await says(serverText().advice.onlyMqtt);
    await look('connection-test');
    await close();
    await close();
    await page.evaluate((other) => location.assign(`#join=${other}`), makeCode({ below: () => 0 }));
    await says(roomText().leaveAndJoin);
    await look('other-room');
    await close();

    await startGame(host);
    await Promise.all([playToEnd(host), playToEnd(page, 'touch')]);
    await says(verdictText().titles.verified);
    await look('room-game-over', '.ranking');
    await visit(verdictText().titles.verified, 'verdict');
    await visit(lobbyText().evening, 'evening');
    await enter(roomText().leave, 'leave-room');
    expect(await hasSaid(blames())).toEqual([]);
  });

  test(`a host inside KakaoTalk admits a friend, deals and comes back from a reload, in ${lang}`, async ({
    newPhone,
    newPlayer,
  }) => {
    const phone = await newPhone(lang, { userAgent: IN_KAKAO });
    const { page, open, openInNewTab, press, says, hasSaid, look, enter, close, visit } = phone;
    await enter(homeText().create, 'kakao');
    await says(phoneText().kakao.host);
    await press(phoneText().kakao.stay);
    const code = await page.locator('[data-testid=room-code]').innerText();
    await enter(inviteText().invite, 'invite');
    const overhang = () =>
      document.querySelector('.invite').scrollWidth - document.querySelector('.invite').clientWidth;
    // The two widths are rounded differently on a zoomed page.
    expect(await page.evaluate(overhang)).toBeLessThanOrEqual(1);
    await enter(directText().hostTitle, 'direct-invite');
    await says(directText().problems.noWebRtc);
    await close();

    const { page: guest } = await newPlayer(STILL);
    await joinRoom(guest, code, 'Guest 1');
    await press(lobbyText().addBot);
    await expect(crew(guest)).toHaveCount(3);
    await look('host-lobby', '.crew');
    await page.locator('.crew-seat').nth(2).click();
    await look('bot');
    await close();
    await press('Guest 1');
    await look('member');
    await enter(lobbyText().remove, 'remove');
    await press(kitText().cancel);
    await close();

    await press(lobbyText().start);
    await nextQuestion(guest);
    expect(await hasSaid(blames())).toEqual([]);
    await open();
    await nextQuestion(page);
    await page.waitForFunction(() => !document.querySelector('.room-banner'));
    await press(tableText().menu);
    await visit(roomText().people, 'people');
    await enter(roomText().endGame, 'end-game');
    await press(kitText().cancel);
    await enter(roomText().leave, 'leave-table');
    expect(await hasSaid(blames())).toEqual([]);

    await openInNewTab();
    await enter(homeText().create, 'abandon');
    await says(homeText().abandonTitle);
  });

  test(`the ways in that lead nowhere say why, in ${lang}`, async ({ newPhone, site }) => {
    const servers = { broker: new URL(BROKER_PATH, site.url).href, ice: [], relayOnly: true };
    const { hash } = new URL(makeInvitationLink(site.url, { code: makeCode({ below: () => 0 }), servers }));
    const { press, says, hasSaid, look, enter } = await newPhone(lang, { hash });
    await says(joinText().serversTitle);
    await look('hosts-servers');
    await press(joinText().serversAccept);
    await says(joinText().failures.noRoom.title);
    await look('no-room');
    await press(joinText().otherCode);
    await enter(directText().guestTitle, 'direct-join');
    await says(directText().problems.noWebRtc);
    expect(await hasSaid(blames())).toEqual([]);
  });
}

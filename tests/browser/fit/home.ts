import { readFileSync } from 'node:fs';
import { LIMITS } from '../../../src/storage/history/history';
import { makeRecordFile } from '../../../src/storage/history/record-file';
import { backupFaultText, backupText, endingText, historyText, replayText, reviewText } from '../../../src/text';
import {
  directText,
  homeText,
  joinText,
  offerText,
  ruleSetText,
  serverText,
  settingsText,
} from '../../../src/text/first-screen';
import { DAILY_SHOTS } from '../../../tools/shots/daily';
import { VOYAGE_SHOTS } from '../../../tools/shots/voyage';
import { pastGame } from '../../storage/history/past-games';
import { fillHistory } from '../stored';
import { staged, type Tour, type Visit } from './tour';

const choose = ({ page }: Visit, value: string) => page.locator(`input[value="${value}"]`).last().check();

async function paste({ page, press }: Visit, text: string) {
  await page.locator('.file-text').fill(text);
  await press(historyText().openPasted);
}

const FIRST_SCREENS: Tour['screens'] = {
  home: ({ page }) => page.locator('.first-visit').waitFor(),
  settings: ({ enter }) => enter(settingsText().title),
  solo: ({ close, enter }) => close().then(() => enter(homeText().solo)),
  captains: ({ enter }) => enter(homeText().chooseCaptains),
  'more rules': ({ close, enter }) => close().then(() => enter(ruleSetText().moreRules)),
  join: ({ close, enter }) => close(2).then(() => enter(homeText().join)),
  async lessons({ page, close, press }) {
    await close();
    await press(offerText().learn);
    await page.locator('.learn').waitFor();
  },
};

const DIALOGS: Tour['screens'] = {
  async profile({ page }) {
    await page.locator('.home-profile').click();
    await page.getByRole('dialog').waitFor();
  },
  credits: ({ close, enter }) => close().then(() => enter(homeText().credits)),
  async servers({ close, enter }) {
    await close();
    await enter(settingsText().title);
    await enter(serverText().title);
  },
  async 'connection test'({ page, press }) {
    await press(serverText().test);
    await page.getByText(serverText().works).first().waitFor();
  },
  async 'mistyped server'({ page, press }) {
    await page.getByLabel(serverText().turn).fill('x');
    await press(serverText().save);
    await page.getByText(serverText().errors.turn).waitFor();
  },
  async 'mistyped code'({ page, close, enter }) {
    await close(2);
    await enter(homeText().join);
    await page.getByLabel(joinText().code).fill('123');
    await page.keyboard.press('Enter');
    await page.getByText(joinText().problems.tooShort).waitFor();
  },
  'join without a server': ({ enter }) => enter(directText().guestTitle),
  async 'presets compared'({ page, enter }) {
    await page.reload();
    await enter(homeText().solo);
    await enter(ruleSetText().compare);
  },
  'solo, second game': (visit) => visit.close().then(() => choose(visit, 'lobo-77')),
  'presets compared, second game': ({ enter }) => enter(ruleSetText().compare),
  'more rules, second game': ({ close, enter }) => close().then(() => enter(ruleSetText().moreRules)),
  reference: ({ close, enter }) => close(2).then(() => enter(offerText().rules)),
  'reference, first game': (visit) => choose(visit, 'skull-king'),
  'reference, second game': (visit) => choose(visit, 'lobo-77'),
  async 'lessons, second game'(visit) {
    await visit.close();
    await visit.press(offerText().learn);
    await visit.page.locator('.learn').waitFor();
    await choose(visit, 'lobo-77');
  },
};

const KEEPING: Tour['screens'] = {
  backup: ({ enter }) => enter(settingsText().title).then(() => enter(settingsText().storage)),
  restore: ({ enter }) => enter(backupText().restoreTitle),
  async 'bad backup'(visit) {
    await paste(visit, readFileSync('tests/fixtures/backup-v1.json', 'utf8').slice(0, 300));
    await visit.page.getByText(backupFaultText().cutShort).waitFor();
  },
  async 'question before a restore'(visit) {
    await paste(visit, readFileSync('tests/fixtures/backup-v1.json', 'utf8'));
    await visit.page.getByText(backupText().questionTitle).waitFor();
  },
  async 'home with a saved game'({ page, press }) {
    await page.getByRole('switch', { name: backupText().takeSettings }).uncheck();
    await press(backupText().restore);
    await page.getByText(backupText().restored).waitFor();
    await page.evaluate(fillHistory, LIMITS.games);
    await page.reload();
    await page.getByText(homeText().continueSolo).waitFor();
  },
  'solo over a saved game': (visit) => visit.enter(homeText().solo).then(() => choose(visit, 'skull-king')),
  'own rule sets': ({ enter }) => enter(ruleSetText().moreRules),
  'deleting a rule set': ({ enter }) => enter(ruleSetText().forget('Friday night')),
  async 'full history'(visit) {
    await visit.close(3);
    await visit.press(homeText().history);
    await visit.enter(historyText().import);
    await paste(visit, makeRecordFile(pastGame({ name: 'a friend’s' })));
    await visit.page.getByText(historyText().fullTitle).waitFor();
  },
};

function historyOf(game: string): Tour['screens'] {
  const screens: Tour['screens'] = {
    'empty history': ({ page, press }) => press(homeText().history).then(() => page.locator('.logbook').waitFor()),
    import: ({ enter }) => enter(historyText().import),
    async 'past game'(visit) {
      await paste(visit, makeRecordFile(pastGame({ game, seats: 5 })));
      await visit.page.locator('.awards').waitFor();
    },
    export: ({ enter }) => enter(historyText().export),
    delete: ({ close, enter }) => close().then(() => enter(historyText().delete)),
    picture: ({ close, enter }) => close().then(() => enter(endingText().picture)),
    async history({ page, close }) {
      await close(2);
      await page.locator('.past-game').waitFor();
    },
    async replay({ page, press }) {
      await page.locator('.past-game').click();
      await press(endingText().watchLabel);
      await page.locator('.open-hands').waitFor();
      await page.getByRole('button', { name: replayText().forward }).click();
    },
    async review({ page, press }) {
      await press(replayText().close);
      await press(reviewText().title);
      await page.locator('.mistakes > *').first().waitFor({ timeout: 90_000 });
    },
    async 'second try'({ page, press }) {
      await press(reviewText().retry);
      await page.locator('.plate').first().waitFor();
    },
  };
  return Object.fromEntries(Object.entries(screens).map(([name, reach]) => [`${name} of ${game}`, reach]));
}

export const HOME_TOURS: Record<string, Tour> = {
  'the first screens': { isQuick: true, screens: FIRST_SCREENS },
  'the home screen’s dialogs': { screens: DIALOGS },
  'daily deals and challenges': { screens: staged(DAILY_SHOTS) },
  'the voyage': { screens: staged(VOYAGE_SHOTS) },
  'backups and rule sets': { screens: KEEPING },
  'a past game of Skull King': { screens: historyOf('skull-king') },
  'a past game of Lobo 77': { screens: historyOf('lobo-77') },
};

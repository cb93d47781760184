import { readFileSync } from 'node:fs';
import { LIMITS } from '../../../src/storage/history/history';
import { makeRecordFile } from '../../../src/storage/history/record-file';
import { backupText, historyText, storageText } from '../../../src/text';
import { homeText, ruleSetText, settingsText } from '../../../src/text/first-screen';
import { pastGame } from '../../storage/history/past-games';
import { fillHistory, saveAsAnotherTab } from '../stored';
import { ONE_PER_SCRIPT, test } from './fixtures';

function paste(text: string) {
  const field = document.querySelector('.file-text');
  field.value = text;
  field.dispatchEvent(new InputEvent('input', { bubbles: true }));
}

for (const lang of ONE_PER_SCRIPT) {
  test(`the dialogs that keep things from being lost, in ${lang}`, async ({ newPhone }) => {
    const { page, open, press, says, look, enter, close, visit } = await newPhone(lang);
    await press(settingsText().title);
    await enter(settingsText().storage, 'backup');
    await enter(backupText().restoreTitle, 'restore');
    await page.evaluate(paste, readFileSync('tests/fixtures/backup-v1.json', 'utf8'));
    await enter(historyText().openPasted, 'restore-question');
    await page.locator('dialog[open] label', backupText().takeSettings).click();
    await press(backupText().restore);
    await says(backupText().restored);

    await page.evaluate(fillHistory, LIMITS.games);
    await open();
    await press(homeText().history);
    await press(historyText().import);
    await page.locator('.file-text').waitFor();
    await page.evaluate(paste, makeRecordFile(pastGame({ name: 'a friend’s' })));
    await visit(historyText().openPasted, 'full-history');

    await open();
    await press(homeText().solo);
    await page.locator('input[value="skull-king"]').click();
    await visit(ruleSetText().compare, 'presets');
    await enter(ruleSetText().moreRules, 'own-sets');
    await page.evaluate(() => document.querySelector('.own-set').scrollIntoView());
    await look('own-sets');
    await enter(ruleSetText().forget('Friday night'), 'delete-rule-set');
    await close();

    await open();
    await press(homeText().continueSolo);
    await page.locator('.plate').waitFor();
    await page.evaluate(saveAsAnotherTab);
    await says(storageText().elsewhere);
    await look('another-tab');
  });
}

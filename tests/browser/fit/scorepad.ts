import { historyText, tableText } from '../../../src/text';
import { homeText, kitText } from '../../../src/text/first-screen';
import { padPlayersText, padRoundText, padText } from '../../../src/text/scorepad';
import { openAt, padAfter, SCOREPAD_SHOTS } from '../../../tools/shots/scorepad';
import { staged, type Tour, type Visit } from './tour';

const fromMenu = ({ enter }: Visit, name: string) => enter(tableText().menu).then(() => enter(name));

const CHANGES: Tour['screens'] = {
  'a pad’s latecomer': (visit) =>
    openAt(visit.page, padAfter(7, 3)).then(() => fromMenu(visit, padPlayersText().latecomer)),
  'a pad’s names': (visit) => visit.close().then(() => fromMenu(visit, padPlayersText().rename)),
  'a new pad': (visit) => visit.close().then(() => fromMenu(visit, padText().newGame)),
  async 'a pad’s correction'({ page, close, enter, press }) {
    await close();
    await enter(tableText().scores);
    await press(padText().correct(3));
    await page.getByText(padRoundText().correcting(3)).waitFor();
  },
  'ending a pad early': (visit) => openAt(visit.page, padAfter(7, 3)).then(() => fromMenu(visit, padText().stop)),
  async 'a pad ended early'({ page, press }) {
    await press(padText().stop);
    await page.getByText(padText().stopped(3)).waitFor();
  },
  async 'pads in the history'({ page, press }) {
    await press(kitText().back);
    await press(homeText().history);
    await page.getByText(padText().history).waitFor();
  },
  'a past pad': ({ enter }) => enter(tableText().wins([''])),
  'deleting a pad': ({ enter }) => enter(historyText().delete),
};

export const SCOREPAD_TOURS: Record<string, Tour> = {
  'the scorepad': { screens: staged(SCOREPAD_SHOTS) },
  'the changes to a scorepad': { screens: CHANGES },
};

import { fromPosition as loboPosition } from '../../../src/rules/lobo-77/position';
import { fromPosition, type Position } from '../../../src/rules/skull-king/position';
import { glanceText, hintText, roomText, storageText, tableText } from '../../../src/text';
import { offerText } from '../../../src/text/first-screen';
import { BIG_MOMENTS, setOff, sitBefore } from '../../../tools/shots/big-moments';
import { asRegular } from '../../../tools/shots/moments';
import { positions, type Scenario } from '../../../tools/shots/positions';
import { sitAt } from '../../../tools/shots/sit-at';
import { nextQuestion, takeTurn } from '../player';
import { saveAsAnotherTab } from '../stored';
import type { Tour, Visit } from './tour';

/** An entry that seats the page at a position, and waits for its question. */
const at =
  (scenario: () => Scenario) =>
  async ({ page }: Visit) => {
    await sitAt(page, scenario());
    await nextQuestion(page);
  };
const skullKing = (position: Position) => at(() => ({ game: 'skull-king', state: fromPosition(position) }));
const lobo = (position) => at(() => ({ game: 'lobo-77', state: loboPosition(position) }));

/** Seat 0 has just won a trick with this Pirate. */
const powerOf = (pirate, options = {}) =>
  skullKing({
    options: { powers: true, ...options },
    hands: [['G2', 'Y5', 'P9'], 3, 3],
    bids: [2, 0, 0],
    trick: [pirate, 'Y1', 'P1'],
  });

/** Selects each card of the hand in turn, for what the table says of it. */
async function readHand({ page, measure }: Visit) {
  for (const card of await page.locator('.hand-card').all()) {
    await card.focus();
    await measure(`reading ${await card.getAttribute('data-anchor')}`);
  }
}

async function askForHint({ page, press }: Visit) {
  await press(hintText().hint);
  await page.locator('.caption[data-tone="good"]').waitFor();
}

const FULLEST: Tour['screens'] = {
  bidding: at(positions.bidding),
  'eight seats': at(positions.eightSeats),
  'the Tigress': ({ page }) => page.locator('[data-anchor="hand:tigress"]').focus(),
  menu: ({ enter }) => enter(tableText().menu),
  'round scored': at(positions.roundScored),
  'a total to call': at(positions.loboAt76),
  standings: at(positions.gameOver),
};

const AROUND: Tour['screens'] = {
  'ten cards': at(positions.tenCards),
  'late in the game': at(positions.lateInTheGame),
  'hint for a card': askForHint,
  'no last trick': ({ page }) => page.keyboard.press('l'),
  scores: ({ page, enter }) => page.keyboard.press('l').then(() => enter(tableText().scores)),
  'this round': ({ page }) => page.getByRole('radio', { name: tableText().thisRound }).check(),
  async 'rules at the table'({ close, enter }) {
    await close();
    await enter(tableText().menu);
    await enter(offerText().rules);
  },
  async 'leaving a solo game'({ close, enter }) {
    await close();
    await enter(tableText().menu);
    await enter(roomText().leave);
  },
  async 'taken by another tab'({ page, close }) {
    await close();
    await page.evaluate(saveAsAnotherTab);
    await page.getByText(storageText().elsewhere).waitFor();
  },
  async 'last trick'(visit) {
    await skullKing({ hands: [['G2', 'Y5'], 2, 2], bids: [1, 0, 0], trick: ['mermaid', 'king', 'seer'] })(visit);
    await visit.press(glanceText().lastTrick);
  },
};

const EXTRAS = { topNumber: 14, loot: true, kraken: true, whale: true, powers: true };
const TO_FOLLOW = { options: EXTRAS, bids: [1, 1, 1], leader: 1, trick: ['Y3', 'B2'] } as const;
const EXPANDED = { ...TO_FOLLOW, options: { ...EXTRAS, expansion: true } };
const holding = (cards: string[], position) => (visit: Visit) =>
  skullKing({ ...position, hands: [cards, cards.length - 1, cards.length - 1] })(visit).then(() => readHand(visit));

const PROMPTS: Tour['screens'] = {
  'a bid of ten': skullKing({ hands: [10, 10, 10, 10, 10, 10], totals: [-190, 1000, 0, 0, 0, 0] }),
  'hint for a bid': askForHint,
  'all or nothing': skullKing({
    options: { scoring: 'evenStakes', allOrNothing: true },
    hands: [3, 3, 3],
    bids: [1, 1, 1],
  }),
  'beside the ghost': skullKing({ options: { ghost: true }, hands: [3, 3, 3], bids: [1, 1] }),
  'the Navigator': powerOf('navigator'),
  'the Smuggler': powerOf('smuggler'),
  'the Gambler': powerOf('gambler'),
  'the Seer': powerOf('seer'),
  'the Quartermaster': powerOf('quartermaster'),
  'suits and creatures': holding(['Y14', 'B14', 'escape', 'loot', 'kraken', 'whale', 'mermaid'], TO_FOLLOW),
  'Pirates and their King': holding(['navigator', 'smuggler', 'gambler', 'seer', 'quartermaster', 'king'], TO_FOLLOW),
};

const EXPANSION: Tour['screens'] = {
  'the Enforcer': powerOf('enforcer', EXPANDED.options),
  'the new characters': holding(['mate', 'enforcer', 'king', 'mermaid', 'seer'], EXPANDED),
  'the new specials': holding(['stingray', 'locker', 'plank', 'volley', 'wild'], EXPANDED),
  'the new numbers': holding(['wild', 'G0', 'P7x', 'P8x'], { ...EXPANDED, trick: ['escape', 'escape'] }),
  'the Plank': skullKing({
    options: EXPANDED.options,
    hands: [1, 1, 1],
    bids: [1, 1, 1],
    trick: ['plank', 'quartermaster', 'smuggler'],
  }),
  'the Plank among seven Pirates': skullKing({
    options: EXPANDED.options,
    hands: [1, 1, 1, 1, 1, 1, 1, 1],
    bids: [1, 0, 0, 0, 0, 0, 0, 1],
    trick: ['plank', 'enforcer', 'seer', 'gambler', 'quartermaster', 'navigator', 'tigress:pirate', 'smuggler'],
  }),
  'the First Mate’s next power': skullKing({
    options: EXPANDED.options,
    hands: [1, 1, 1],
    bids: [1, 1, 1],
    trick: ['mate', 'enforcer', 'quartermaster'],
  }),
};

const COUNTING: Tour['screens'] = {
  'eight at the pile': lobo({
    hands: [['-10', '0', '33', 'x2', 'reverse'], 5, 4, 5, 5, 3, 5, 5],
    total: 44,
    lives: [3, 4, 2, 1, 3, 1, 4, 4],
    lostSlots: [0, 0, 1, 0, 0, 2, 0, 0],
    assists: [0, 1, 2, 3, 4, 5, 6, 7].map((seat) => ({ sums: seat % 2 === 1, draws: seat > 3 })),
    pile: ['44'],
    round: 12,
  }),
  'the cards that count': readHand,
  'hint at the pile': askForHint,
  'scores in tokens': ({ enter }) => enter(tableText().scores),
  'the pile so far': ({ page }) => page.getByRole('radio', { name: tableText().thisRound }).check(),
  async 'round lost'({ page }) {
    await sitBefore(page, BIG_MOMENTS.bust);
    await setOff(page);
    await page.getByRole('button', { name: tableText().ready }).waitFor();
  },
  async 'gone under'({ page }) {
    await sitBefore(page, BIG_MOMENTS.out);
    await setOff(page);
    await page.getByRole('button', { name: roomText().skip }).waitFor();
  },
  async 'last survivor'(visit) {
    await lobo({ options: { calls: false }, hands: [['5'], 5], total: 76, lives: [1, 4], lostSlots: [4, 0] })(visit);
    while (await takeTurn(visit.page));
  },
};

const player = { prepare: asRegular };

export const TABLE_TOURS: Record<string, Tour> = {
  'the fullest tables': { player, screens: FULLEST },
  'all around a table': { player, screens: AROUND },
  'the prompts of Skull King': { player, screens: PROMPTS },
  'the expansion': { player, screens: EXPANSION },
  'the table of Lobo 77': { player, screens: COUNTING },
  'a first game’s tips': {
    screens: { 'tip for a bid': at(positions.bidding), 'tip for a call': at(positions.loboAt76) },
  },
};

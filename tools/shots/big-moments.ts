// A position one move before each moment, for the strips of `shots`, the benchmark and the tests.
import type { Page } from '@playwright/test';
import { type Position as LoboPosition, fromPosition as loboPosition } from '../../src/rules/lobo-77/position';
import { fromPosition, type Position } from '../../src/rules/skull-king/position';
import type { Scenario } from './positions';
import { sitAt } from './sit-at';

export interface MomentScenario {
  /** The name of the moment that follows when seat 0 plays the first card that it may. Others may come first. */
  moment: string;
  scenario(): Scenario;
}

/** Seat 0 is last to play, and has a trick still to come unless `hands` says otherwise. */
function trick(moment: string, card: string, position: Partial<Position>): MomentScenario {
  const hands = [[card, 'whale'], 1, 1, 1] as Position['hands'];
  const whole = { options: { loot: true, kraken: true, whale: true }, hands, bids: [1, 1, 1, 1], leader: 1, round: 2 };
  return { moment, scenario: () => ({ game: 'skull-king', state: fromPosition({ ...whole, ...position }) }) };
}

/** The same, with the expansion. */
function expanded(moment: string, card: string, position: Partial<Position>): MomentScenario {
  const options = { expansion: true, topNumber: 14, kraken: true, whale: true } as const;
  return trick(moment, card, { options, ...position });
}

/** Seat 0 wins the round's last trick. */
function roundEnd(moment: string, position: Partial<Position>): MomentScenario {
  const last: Partial<Position> = { hands: [['B9'], 0, 0, 0], trick: ['Y3', 'Y12', 'G5'], won: [2, 0, 3, 1], round: 7 };
  return trick(moment, 'B9', { ...last, bids: [3, 1, 3, 2], totals: [240, 90, 170, 60], ...position });
}

/** Seat 0 adds 5 to the total, with no call to make. */
function count(moment: string, position: Partial<LoboPosition>): MomentScenario {
  const whole: LoboPosition = { options: { calls: false }, hands: [['5', '6', '7', '8', '9'], 5, 5, 5], pile: ['10'] };
  return { moment, scenario: () => ({ game: 'lobo-77', state: loboPosition({ ...whole, ...position }) }) };
}

export const BIG_MOMENTS = {
  'pirate-takes-mermaid': trick('pirateTakesMermaid', 'gambler', { trick: ['Y3', 'mermaid', 'Y9'] }),
  'king-takes-pirate': trick('kingTakesPirate', 'king', { trick: ['Y3', 'navigator', 'smuggler'] }),
  'mermaid-takes-king': trick('mermaidTakesKing', 'mermaid', { trick: ['Y3', 'king', 'Y9'] }),
  kraken: trick('kraken', 'G2', { trick: ['Y3', 'kraken', 'B9'] }),
  whale: trick('whale', 'G2', { hands: [['G2', 'king'], 1, 1, 1], trick: ['seer', 'whale', 'P12'] }),
  alliance: trick('alliance', 'B9', { trick: ['Y3', 'loot', 'Y9'] }),
  stingray: expanded('stingray', 'G2', { trick: ['seer', 'stingray', 'P12'] }),
  locker: expanded('locker', 'locker', { trick: ['Y3', 'kraken', 'stingray'] }),
  plank: expanded('plank', 'plank', { trick: ['Y3', 'gambler', 'Y9'] }),
  volley: expanded('volley', 'volley', { trick: ['Y3', 'Y12', 'Y9'] }),
  'mate-takes-pirate': expanded('mateTakesPirate', 'mate', { trick: ['Y3', 'enforcer', 'smuggler'] }),
  'mate-taken': expanded('mateTaken', 'mermaid', { trick: ['Y3', 'mate', 'Y9'] }),
  'zero-broken': trick('zeroBroken', 'B9', { trick: ['Y3', 'Y12', 'G5'], bids: [0, 1, 1, 1] }),
  'zero-made': roundEnd('zeroMade', { bids: [3, 0, 3, 2] }),
  'count-out': roundEnd('countOut', {}),
  'new-leader': roundEnd('newLeader', { totals: [180, 90, 120, 210] }),
  victory: roundEnd('victory', { round: 10 }),
  eleven: count('eleven', { total: 50 }),
  'token-breaks': count('tokenBreaks', { total: 50, lives: [2, 4, 3, 4] }),
  bust: count('bust', { total: 76 }),
  out: count('out', { total: 76, lives: [1, 4, 3, 4] }),
} satisfies Record<string, MomentScenario>;

export type BigMoment = keyof typeof BIG_MOMENTS;

const FIRST_CARD = '.hand-card[data-playable="true"]';

/** Seats the page one move before a moment, and returns once that move may be made. */
export async function sitBefore(page: Page, { scenario }: MomentScenario): Promise<void> {
  await sitAt(page, scenario());
  await page.locator(FIRST_CARD).first().waitFor();
}

/** Makes the move. While the moment is on, the page has an element that `markOf` selects. */
export async function setOff(page: Page): Promise<void> {
  await page.locator(FIRST_CARD).first().focus();
  await page.keyboard.press('Enter');
}

export function markOf({ moment }: MomentScenario): string {
  return `[data-moment="${moment}"]`;
}

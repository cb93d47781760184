// The scorepad's screens, for `shots` and the tests. Each is staged by the actions that a player's taps make.
import type { Page } from '@playwright/test';
import { AVATARS } from '../../src/art/avatars';
import { seatsUpTo } from '../../src/rules/lists';
import { type Options, presets } from '../../src/rules/skull-king/options';
import { RULES_VERSION } from '../../src/rules/upgrade';
import { type Action, type OpenPad, perform } from '../../src/scorepad/actions';
import { type Desk, deskFormat } from '../../src/scorepad/formats';
import { newPad } from '../../src/scorepad/pad';
import { dealOf } from '../../src/scorepad/tally';
import { AT_SCOREPAD } from '../../src/ui/scorepad/place';

const NOW = '2026-03-14T20:05:00.000Z';
const NAMES = ['Mina', 'Jonas', '서연', 'Maximiliane', 'Theo', 'Ada', '지호', 'Lou'];
const EVERYTHING = { expansion: true, loot: true, kraken: true, whale: true, powers: true };

const write = (field: 'bids' | 'won', numbers: number[]): Action[] =>
  numbers.map((tricks, seat) => ({ type: 'write', field, seat, tricks }));
const mark = (seat: number, kind: string, value = 0): Action => ({ type: 'mark', mark: { seat, kind, value } });

/** A pad after some rounds in which the tricks go unevenly round the table and a bid or two fails, and then `more`. */
export function padAfter(seats: number, rounds: number, options: Partial<Options> = {}, more: Action[] = []): OpenPad {
  const players = NAMES.slice(0, seats).map((name, seat) => ({ name, avatar: AVATARS[seat] }));
  const table = { game: 'skull-king', options: { ...presets.publisher, ...options }, players };
  const pad = newPad({ ...table, id: `staged-${seats}-${rounds}`, leader: 1, now: NOW });
  const played = seatsUpTo(rounds).flatMap((at): Action[] => {
    const winners = seatsUpTo(dealOf(pad, at).cards).map((trick) => (at + Math.floor(trick * 0.7)) % seats);
    const hands = seats + Number(options.ghost === true);
    const won = seatsUpTo(hands).map((seat) => winners.filter((winner) => winner === seat).length);
    const bids = won
      .slice(0, seats)
      .map((tricks, seat) => ((at * 2 + seat * seat) % 5 === 1 ? Math.abs(tricks - 1) : tricks));
    return [
      ...write('bids', bids),
      ...write('won', won),
      mark(winners[0], at % 3 ? 'blackTop' : 'king'),
      { type: 'score' },
    ];
  });
  return [...played, ...more].reduce((open, action) => perform(open, action, NOW), { pad, undo: [] } as OpenPad);
}

/** Reloads the page at the scorepad, with this pad open. */
export async function openAt(page: Page, open: OpenPad | null): Promise<void> {
  const table = { game: 'skull-king', options: presets.publisher, names: [...NAMES.slice(0, 3), ''] };
  const data: Desk = { table, names: NAMES.slice(0, 6), open };
  await page.evaluate(
    ([key, text, place]) => {
      localStorage.setItem(`eleven-seas:${key}`, text);
      sessionStorage.setItem(`eleven-seas:${place}`, 'yes');
    },
    [deskFormat.key, JSON.stringify({ version: deskFormat.version, rules: RULES_VERSION, data }), AT_SCOREPAD],
  );
  await page.reload();
  await page.locator('.pad').waitFor();
}

const at =
  (open: () => OpenPad | null, ...taps: string[]) =>
  async (page: Page): Promise<void> => {
    await openAt(page, open());
    for (const selector of taps) await page.locator(selector).click();
  };

const sixth = [...write('bids', [2, 0, 3, 1]), ...write('won', [2, 0, 3, 1]), mark(0, 'pirate'), mark(0, 'pirate')];
const tool = (place: number): string => `.pad-tools > .button:nth-of-type(${place})`;
const MENU = '.pad-bar > :last-child';
const inMenu = (place: number): string => `.pad-menu .stack > .button:nth-of-type(${place})`;
const heap = (index: number): string => `.pad-heaps input[value="${index}"]`;
const face = (name: string): string => `[data-face="${name}"]`;

export const SCOREPAD_SHOTS: Record<string, (page: Page) => Promise<void>> = {
  'scorepad-setup': at(() => null),
  'scorepad-bids': at(() => padAfter(4, 6, {}, write('bids', [2, 0]))),
  'scorepad-round': at(() => padAfter(4, 5, {}, sixth)),
  'scorepad-ghost': at(() => padAfter(2, 9, { ghost: true }, [...write('bids', [4, 3]), ...write('won', [4, 2])])),
  'scorepad-away': at(() =>
    padAfter(5, 3, {}, [
      { type: 'sitOut', away: [2] },
      ...write('bids', [2, 0, 0, 1, 0]),
      ...write('won', [2, 1, 0, 1, 0]),
    ]),
  ),
  'scorepad-menu': at(() => padAfter(4, 3), MENU),
  'scorepad-sit-out': at(() => padAfter(8, 3), MENU, inMenu(2)),
  'scorepad-rules': at(() => padAfter(4, 3), MENU, inMenu(4), '.rule-sets input[value="2"]'),
  'scorepad-eight': at(() =>
    padAfter(8, 9, { ...EVERYTHING, firstLead: 'lastTrick' }, [...write('bids', [1, 0, 2]), mark(2, 'shift', 1)]),
  ),
  'scorepad-fault': at(() => padAfter(4, 5, { kraken: true }, [...sixth, ...write('won', [1])])),
  'scorepad-bonuses': at(
    () => padAfter(4, 5, EVERYTHING, sixth),
    '[data-seat="0"] .pad-bonus',
    '[data-kind="king"] button',
  ),
  'scorepad-sheet': at(() => padAfter(4, 6), tool(1)),
  'scorepad-sheet-eight': at(() => padAfter(8, 9), tool(1)),
  'scorepad-judge': at(
    () => padAfter(4, 5, EVERYTHING),
    tool(2),
    face('G14'),
    heap(4),
    ...['king', 'gambler', 'mermaid'].map(face),
  ),
  'scorepad-ending': at(() => padAfter(4, 10)),
};

// One game of Skull King among friends, the same in every release's pictures.
import { expect, type Page } from '@playwright/test';
import { decideByHeuristic } from '../../src/bots/decide';
import type { HostLog } from '../../src/room/protocol';
import { games } from '../../src/rules/games';
import { deriveSeed } from '../../src/rules/random';
import { skullKing } from '../../src/rules/skull-king';
import type { State } from '../../src/rules/skull-king/state';
import type { Language } from '../../src/text/catalogue';

const AVATARS = ['cat', 'shark', 'parrot', 'crab', 'penguin'];
export const SEATS = AVATARS.length;
const NAMES: Record<Language, string[]> = {
  en: ['Maya', 'Sam', 'Minji', 'Leo', 'Zoe'],
  ko: ['민지', '서준', '하은', '도윤', '지우'],
  de: ['Lena', 'Jonas', 'Minji', 'Paul', 'Mia'],
  fr: ['Zoé', 'Hugo', 'Minji', 'Léo', 'Inès'],
};

export const CHAT: Record<Language, string[]> = {
  en: ['Who has the Skull King?', 'Not telling'],
  ko: ['스컬킹 누구한테 있어?', '비밀이야'],
  de: ['Wer hat den Skull King?', 'Verrate ich nicht'],
  fr: ['Qui a le Skull King\u202f?', 'Mystère'],
};

export const friendsIn = (lang: Language) => NAMES[lang].map((name, seat): [string, string] => [name, AVATARS[seat]]);

type Opening = Pick<HostLog, 'stage' | 'moves'>;

/** Plays a deal until `reached` holds or the game is over. Seat 0 plays worst, so that a review has something to say. */
function playUntil(deal: number, reached: (state: State) => boolean): Opening & { state: State } {
  const game = games['skull-king'];
  const seed = deriveSeed('store pictures', deal);
  const moves: HostLog['moves'] = [];
  let state = skullKing.setup(skullKing.presets.house, SEATS, seed);
  while (!reached(state) && state.phase !== 'over') {
    const seat = state.waiting[state.waiting.length - 1];
    const asked = { view: game.view(state, seat), moves: game.moves(state, seat), seed: deriveSeed(moves.length) };
    const move = decideByHeuristic({ ...asked, game: game.id, level: 'normal', slips: seat === 0 }) ?? asked.moves[0];
    moves.push({ seat, move: { ...move } });
    state = game.play(state, seat, move) as State;
  }
  return { stage: { seed }, moves, state };
}

const isAhead = ({ totals }: State): boolean => totals.slice(1).every((total) => total < totals[0]);

/** The first deal in which seat 0 is ahead at such a moment. Starting from the one last found saves a long search. */
function openingTo(lastFound: number, reached: (state: State) => boolean): Opening {
  for (let deal = lastFound; ; deal++) {
    const { state, ...opening } = playUntil(deal, reached);
    if (reached(state) && isAhead(state)) return opening;
  }
}

const isAwaited = ({ round, waiting }: State): boolean => round === 7 && waiting.join() === '0';
const hasFineHand = ({ hands: [own] }: State): boolean => own.includes('king') && own.includes('mermaid');

export const OPENINGS = {
  bidding: () => openingTo(376, (state) => state.phase === 'bidding' && isAwaited(state) && hasFineHand(state)),
  trick: () =>
    openingTo(
      687,
      (state) =>
        isAwaited(state) && hasFineHand(state) && state.trick.length === SEATS - 1 && state.hands[0].length === 5,
    ),
  won: () => openingTo(2, ({ phase }) => phase === 'over'),
};

/** Puts a room's game at an opening, by way of its host's save and a reload of every page. */
export async function restage(host: Page, guests: Page[], opening: Opening): Promise<void> {
  // A game saves as its page goes away, so the save is changed as the next page begins, and that once only.
  await host.addInitScript(
    ({ once, opening }) => {
      const key = Object.keys(localStorage).find((each) => each.includes(':hosted.'));
      if (!key || sessionStorage.getItem(once)) return;
      sessionStorage.setItem(once, 'done');
      const save = JSON.parse(localStorage[key]);
      Object.assign(save.data.room.ledger, opening);
      localStorage[key] = JSON.stringify(save);
    },
    { once: crypto.randomUUID(), opening },
  );
  for (const page of [host, ...guests]) await page.reload();
  for (const page of [host, ...guests]) await page.locator('main.table').waitFor();
  await expect(host.locator('.room-banners > *')).toHaveCount(0, { timeout: 30_000 });
}

import { createHistory } from '../../src/storage/history/history';
import { createSafeStorage } from '../../src/storage/safe-storage';
import { finishedGame, NOON } from '../storage/history/past-games';

/** Makes a page's browser one in which these games were played, at random, against bots of these levels. */
export function havingPlayed(games: { game?: string; options?: object; level: string }[]) {
  const items = new Map();
  const web = { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };
  const history = createHistory(createSafeStorage(() => web));
  for (const [at, { level, ...setup }] of games.entries()) {
    const finished = finishedGame({ ...setup, name: `game ${at}` });
    const players = finished.players.map((player, seat) =>
      seat === 0 ? player : { kind: 'bot', id: `bot-${seat}`, level, persona: seat },
    );
    history.keep({ ...finished, players }, NOON + at * 60_000);
  }
  return (page) =>
    page.addInitScript(
      (stored) => {
        for (const [key, text] of stored) localStorage[key] ??= text;
      },
      [...items],
    );
}

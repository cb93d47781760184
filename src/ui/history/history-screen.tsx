import openIcon from 'icons:lucide/chevron-right';
import watchedIcon from 'icons:lucide/eye';
import progressIcon from 'icons:lucide/trending-up';
import importIcon from 'icons:lucide/upload';
import { useEffect, useRef, useState } from 'preact/hooks';
import { gameName, partOf } from '../../games';
import type { GameId } from '../../rules/game';
import { GAME_IDS } from '../../rules/games';
import { type HistoryEntry, LIMITS, type Placing } from '../../storage/history/history';
import type { PastGame } from '../../storage/history/past-game';
import { ownGames } from '../../storage/history/standing';
import type { Statistics } from '../../storage/history/statistics';
import type { Place } from '../../tables/timeline';
import { historyText, tableText } from '../../text';
import { homeText } from '../../text/first-screen';
import { percentage } from '../../text/numbers';
import { Button } from '../kit/button';
import { Icon } from '../kit/icon';
import { lazy } from '../kit/lazy';
import { PropImage } from '../kit/prop-image';
import { toast } from '../kit/toasts';
import { WaitScreen } from '../kit/wait-screen';
import { ForgetsSavesNote } from '../phones/apple-notes';
import { loadProgressScreen } from '../progress/open';
import type { PageProps } from '../routes';
import { ScorepadScreen } from '../scorepad/scorepad-screen';
import { FullHistoryDialog, ImportDialog } from './file-dialogs';
import { type Chosen, GameDialog } from './game-dialog';
import { LogbookPage } from './logbook-page';
import { PastPads, pastPads } from './past-pads';
import { labelsOf } from './players';
import { ReplayScreen } from './replay-screen';
import { ReviewScreen } from './review-screen';
import { pastGames, useLogbook } from './store';
import './history.css';

const ProgressScreen = lazy(loadProgressScreen, <WaitScreen />);

const share = (part: number, whole: number): string => percentage(part / Math.max(1, whole));

function StatisticsSheet({ game, statistics }: { game: GameId; statistics: Statistics }) {
  const text = historyText();
  const recap = partOf(game, 'table').recap;
  const { games, wins, streak, bestStreak, rounds, cleanRounds, bestScore } = statistics;
  const figures = [
    [text.wins, text.winCount(wins), text.ofGames(games, share(wins, games))],
    [recap.cleanRounds(), share(cleanRounds, rounds), text.ofRounds(cleanRounds, rounds)],
    [text.bestScore, bestScore === recap.noScore ? '–' : recap.score(bestScore)],
    [text.bestStreak, bestStreak, streak > 0 ? text.streakNow(streak) : ''],
  ];
  return (
    <section class="logbook-sheet paper statistics" aria-label={gameName(game)}>
      <header>
        <PropImage prop={partOf(game, 'art').emblem} size={32} />
        <h2>{gameName(game)}</h2>
      </header>
      <dl>
        {figures.map(([label, figure, detail]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <b>{figure}</b> <span class="muted">{detail}</span>
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function GameRow({ entry, onOpen }: { entry: HistoryEntry; onOpen(): void }) {
  const text = historyText();
  const { game, seat, players, places, scores, imported, playedAt } = entry;
  const company = labelsOf(players).filter((_, each) => imported || each !== seat);
  return (
    <li>
      <button type="button" class="past-game" onClick={onOpen}>
        <span class="past-place" data-place={seat === null ? null : places[seat]}>
          {seat === null ? <Icon svg={watchedIcon} /> : tableText().place(places[seat])}
        </span>
        <span class="past-title">
          <b>{gameName(game)}</b>{' '}
          <span>{seat === null ? text.watched : partOf(game, 'table').recap.score(scores[seat])}</span>
          {imported && <span class="tag">{text.imported}</span>}
        </span>
        <span class="past-company muted player-text one-line">
          {text.when(playedAt)} · {company.map(({ name }) => name).join(', ')}
        </span>
        <Icon svg={openIcon} />
      </button>
    </li>
  );
}

export function HistoryScreen({ onClose }: PageProps) {
  const text = historyText();
  const [importing, setImporting] = useState(false);
  const [chosen, setChosen] = useState<Chosen | null>(null);
  const [screen, setScreen] = useState<'replay' | 'review' | 'scorepad' | 'progress' | Place | null>(null);
  const [crowding, setCrowding] = useState<(Placing & { game: PastGame }) | null>(null);
  const [deleted, setDeleted] = useState<{ row: number } | null>(null);
  const { entries, statistics } = useLogbook();
  const sheet = useRef<HTMLDivElement>(null);

  // The row that had the focus is gone, so the one in its place takes it.
  useEffect(() => {
    if (!deleted) return;
    const stops = sheet.current?.querySelectorAll<HTMLElement>('.past-game, .no-games h2') ?? [];
    stops[Math.min(deleted.row, stops.length - 1)]?.focus();
  }, [deleted]);

  function show(entry: HistoryEntry, game: PastGame): void {
    setCrowding(null);
    setChosen({ entry, opened: { ok: true, game } });
  }

  function add(game: PastGame): void {
    const { entry, outcome } = pastGames.add(game);
    if (outcome !== 'added') toast(text[outcome]);
    show(entry, game);
  }

  function offer(game: PastGame): void {
    const placing = pastGames.preview(game);
    setImporting(false);
    if (placing.displaced.length > 0) setCrowding({ ...placing, game });
    else add(game);
  }

  function remove({ key }: HistoryEntry): void {
    setDeleted({ row: entries.findIndex((entry) => entry.key === key) });
    pastGames.remove(key);
    setChosen(null);
  }

  if (screen === 'progress') return <ProgressScreen onClose={() => setScreen(null)} />;
  if (screen === 'scorepad') return <ScorepadScreen onClose={() => setScreen(null)} />;
  if (screen && chosen?.opened.ok) {
    const { game } = chosen.opened;
    const back = () => setScreen(null);
    if (screen === 'review' && game.seat !== null)
      return <ReviewScreen game={game} seat={game.seat} imported={chosen.entry.imported} onClose={back} />;
    return <ReplayScreen game={game} from={typeof screen === 'string' ? undefined : screen} onClose={back} />;
  }

  const action = (
    <Button icon={importIcon} onClick={() => setImporting(true)}>
      {text.import}
    </Button>
  );
  return (
    <>
      <LogbookPage title={homeText().history} action={action} onClose={onClose}>
        <div class="all-statistics">
          {GAME_IDS.map(
            (game) => statistics[game] && <StatisticsSheet key={game} game={game} statistics={statistics[game]} />,
          )}
        </div>
        {ownGames(entries).length > 0 && (
          <Button icon={progressIcon} onClick={() => setScreen('progress')}>
            {text.progress}
          </Button>
        )}
        <div ref={sheet} hidden={entries.length === 0 && pastPads().length > 0}>
          {entries.length === 0 ? (
            <div class="logbook-sheet paper no-games">
              <PropImage prop="compass" size={72} />
              <h2 tabIndex={-1}>{text.noGames}</h2>
              <p>{text.noGamesHint}</p>
            </div>
          ) : (
            <section class="logbook-sheet paper past-games" aria-label={text.games}>
              <h2>{text.games}</h2>
              <ol>
                {entries.map((entry) => (
                  <GameRow
                    key={entry.key}
                    entry={entry}
                    onOpen={() => setChosen({ entry, opened: pastGames.open(entry.key) })}
                  />
                ))}
              </ol>
              <p class="muted">{text.limits(LIMITS.games)}</p>
              <ForgetsSavesNote />
            </section>
          )}
        </div>
        <PastPads onReopen={() => setScreen('scorepad')} />
      </LogbookPage>
      {importing && <ImportDialog onOpen={offer} onClose={() => setImporting(false)} />}
      {crowding && (
        <FullHistoryDialog
          displaced={crowding.displaced}
          onKeep={() => add(crowding.game)}
          onLook={() => show(crowding.entry, crowding.game)}
          onClose={() => setCrowding(null)}
        />
      )}
      {chosen && (
        <GameDialog
          {...chosen}
          onShow={setScreen}
          onWatch={setScreen}
          onDelete={entries.some(({ key }) => key === chosen.entry.key) ? () => remove(chosen.entry) : undefined}
          onClose={() => setChosen(null)}
        />
      )}
    </>
  );
}

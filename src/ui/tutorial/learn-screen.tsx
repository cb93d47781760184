import backIcon from 'icons:lucide/arrow-left';
import doneIcon from 'icons:lucide/check';
import drillIcon from 'icons:lucide/infinity';
import playIcon from 'icons:lucide/play';
import sailIcon from 'icons:lucide/sailboat';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { gameName, gamesWith, partOf } from '../../games';
import { COMMON_PRESETS, type CommonPreset, type GameId } from '../../rules/game';
import { GAME_IDS, games } from '../../rules/games';
import { learnText } from '../../text';
import { kitText, ruleSetText } from '../../text/first-screen';
import type { Lesson } from '../../tutorial/lesson';
import type { LearnerPlace } from '../../tutorial/place';
import { useBack } from '../kit/back';
import { Button, IconButton } from '../kit/button';
import { Choice } from '../kit/choice';
import { Confirm } from '../kit/confirm';
import { Icon } from '../kit/icon';
import { Toggle } from '../kit/toggle';
import { loadRooms, playSolo, session } from '../room/session';
import type { PageProps } from '../routes';
import { gameAtHand, optionsAtHand } from '../rules/at-hand';
import { nearestCommonPreset } from '../rules/options';
import { CardImage } from '../table/card-image';
import { DrillScreen, LessonScreen } from './exercise-screens';
import { placeStore } from './place';
import { progress, updateGame, updateProgress } from './store';
import './learn.css';

/**
 * The list of lessons, or the table of the one being taken. With `quickStart` it opens on that game's first, and after
 * a reload where it was.
 */
export function LearnScreen({ quickStart, onClose }: PageProps & { quickStart?: GameId }) {
  const [before] = useState((): Partial<LearnerPlace> => {
    if (!quickStart) return placeStore.read() ?? {};
    return { game: quickStart, at: { lesson: partOf(quickStart, 'course').lessons[0].id } };
  });
  const [game, setGame] = useState(() => before.game ?? gameAtHand('course'));
  const [chosenPreset, setPreset] = useState(before.preset);
  const [at, setAt] = useState(before.at ?? null);
  const preset = chosenPreset ?? nearestCommonPreset(game, optionsAtHand(game));
  const toList = () => setAt(null);
  const toLesson = ({ id }: Lesson) => setAt({ lesson: id });
  const toDrill = (streak: number) => setAt({ streak });
  useEffect(() => updateProgress({ offered: true }), []);
  useLayoutEffect(() => placeStore.write({ game, preset, at }), [game, preset, at]);

  if (at && 'streak' in at) {
    return <DrillScreen game={game} preset={preset} streak={at.streak} onStreak={toDrill} onLeave={toList} />;
  }
  const lesson = partOf(game, 'course').lessons.find(({ id }) => id === at?.lesson);
  if (!lesson) {
    return (
      <LessonList
        game={game}
        preset={preset}
        onGame={setGame}
        onPreset={setPreset}
        onLesson={toLesson}
        onDrill={() => toDrill(0)}
        onClose={onClose}
      />
    );
  }
  const onward = session.value ? (
    <Button variant="primary" data-autofocus onClick={onClose}>
      {learnText().backToRoom}
    </Button>
  ) : (
    <ShortGameButton game={game} preset={preset} primary />
  );
  return (
    <LessonScreen game={game} preset={preset} first={lesson} onward={onward} onLesson={toLesson} onLeave={toList} />
  );
}

interface LessonListProps {
  game: GameId;
  preset: CommonPreset;
  onGame(game: GameId): void;
  onPreset(preset: CommonPreset): void;
  onLesson(lesson: Lesson): void;
  onDrill(): void;
  onClose(): void;
}

function wantTips(wantsTips: boolean): void {
  updateProgress({ wantsTips });
  if (wantsTips) for (const game of GAME_IDS) updateGame(game, () => ({ tips: [] }));
}

function LessonList({ game, preset, onGame, onPreset, onLesson, onDrill, onClose }: LessonListProps) {
  const text = learnText();
  const heading = useRef<HTMLHeadingElement>(null);
  useBack(onClose);
  useLayoutEffect(() => heading.current?.focus(), []);
  const { lessons: passed, bestStreak } = progress.value.games[game];
  const { lessons, drillTitle } = partOf(game, 'course');
  const quick = lessons.filter(({ quickStart }) => quickStart);
  const next = quick.find(({ id }) => !passed.includes(id));

  return (
    <main class="learn">
      <div class="learn-bar">
        <IconButton icon={backIcon} label={kitText().back} onClick={onClose} />
        <h1 ref={heading} tabIndex={-1}>
          {text.title}
        </h1>
      </div>
      <div class="learn-scroll">
        <div class="learn-sheet paper stack">
          {session.value && <p class="muted">{text.seatKept}</p>}
          <Choice
            label={text.game}
            hideLabel
            options={gamesWith('course').map((value) => ({ value, label: gameName(value) }))}
            value={game}
            onChange={onGame}
          />
          {next && (
            <Button variant="primary" large icon={playIcon} onClick={() => onLesson(next)}>
              {next === quick[0] ? text.startQuick : text.resumeQuick}
            </Button>
          )}
          <Series game={game} title={text.quickStart} lessons={quick} onLesson={onLesson} />
          <Series game={game} title={text.further} lessons={lessons.slice(quick.length)} onLesson={onLesson} />
          <h2>{text.practice}</h2>
          <button type="button" class="lesson" onClick={onDrill}>
            <Icon svg={drillIcon} />
            <span>
              {drillTitle()}
              <small>{bestStreak > 0 ? text.best(bestStreak) : text.endless}</small>
            </span>
          </button>
          {!session.value && <ShortGameButton game={game} preset={preset} />}
          <Choice
            label={text.preset}
            options={COMMON_PRESETS.map((value) => ({ value, label: ruleSetText().presets[value] }))}
            value={preset}
            onChange={onPreset}
          />
          <Toggle label={text.tips} hint={text.tipsHint} checked={progress.value.wantsTips} onChange={wantTips} />
        </div>
      </div>
    </main>
  );
}

type SeriesProps = Pick<LessonListProps, 'game' | 'onLesson'> & { title: string; lessons: Lesson[] };

function Series({ game, title, lessons, onLesson }: SeriesProps) {
  const text = learnText();
  const isDone = ({ id }: Lesson): boolean => progress.value.games[game].lessons.includes(id);
  return (
    <section aria-label={title}>
      <h2>
        {title} <small>{text.count(lessons.filter(isDone).length, lessons.length)}</small>
      </h2>
      <ol>
        {lessons.map((lesson) => (
          <li key={`${game} ${lesson.id}`}>
            <button type="button" class="lesson" data-done={isDone(lesson)} onClick={() => onLesson(lesson)}>
              <span aria-hidden="true">
                <CardImage game={game} face={lesson.emblem} width={30} />
              </span>
              <span>
                {lesson.title()}
                {lesson.needs && <small>{text.optional}</small>}
              </span>
              {isDone(lesson) && <Icon svg={doneIcon} />}
              {isDone(lesson) && <span class="visually-hidden">, {text.done}</span>}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Starts a short game against easy bots. Its deal closes the tutorial, as any deal does. */
function ShortGameButton({ game, preset, primary }: { game: GameId; preset: CommonPreset; primary?: boolean }) {
  const text = learnText();
  const [asking, setAsking] = useState(false);
  const { shortGame } = partOf(game, 'course');
  const options = { ...(games[game].presets[preset] as object), ...shortGame.options };
  const play = () => playSolo({ game, options, bots: ['easy', 'easy'] });
  const playOrAsk = async () => ((await loadRooms()).saved('solo')?.phase === 'playing' ? setAsking(true) : play());
  return (
    <>
      <Button variant={primary ? 'primary' : 'plain'} icon={sailIcon} data-autofocus onClick={playOrAsk}>
        {text.shortGame}
      </Button>
      <small class="short-rules muted">{shortGame.note()}</small>
      {asking && (
        <Confirm
          title={text.replaceTitle}
          body={text.replaceBody}
          action={text.shortGame}
          onConfirm={play}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

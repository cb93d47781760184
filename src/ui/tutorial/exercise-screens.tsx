import repeatIcon from 'icons:lucide/rotate-ccw';
import skipIcon from 'icons:lucide/skip-forward';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { partOf } from '../../games';
import type { CommonPreset, GameId } from '../../rules/game';
import { createRng, freshSeed } from '../../rules/random';
import { learnText } from '../../text';
import { Coach } from '../../tutorial/coach';
import { type Lesson, seriesOf } from '../../tutorial/lesson';
import { Button, IconButton } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { CoachedScreen } from './coached-screen';
import { progress, remember, updateGame } from './store';

interface LessonScreenProps {
  game: GameId;
  preset: CommonPreset;
  first: Lesson;
  /** The button that leads on from the last lesson. */
  onward: ComponentChildren;
  /** The series has gone on to this one. */
  onLesson(lesson: Lesson): void;
  onLeave(): void;
}

/** A lesson, and those that follow it in its series, on one table. */
export function LessonScreen({ game, preset, first, onward, onLesson, onLeave }: LessonScreenProps) {
  const text = learnText();
  const [finished, setFinished] = useState(false);

  const series = seriesOf(partOf(game, 'course'), first);
  const place = (): number => series.indexOf(coach.exercise.value as Lesson);
  const skip = (): void => {
    const next = series[place() + 1];
    if (next) {
      coach.start(next);
      onLesson(next);
    } else setFinished(true);
  };
  const passed = (): void => remember(game, 'lessons', series[place()].id);
  const coach = useMemo(() => new Coach(partOf(game, 'course').tutor, preset, { passed, finished: skip }), []);

  const tools = (
    <>
      <IconButton icon={repeatIcon} label={text.repeat} onClick={() => coach.start(series[place()])} />
      <IconButton icon={skipIcon} label={text.skip} onClick={skip} />
    </>
  );
  return (
    <CoachedScreen
      coach={coach}
      status={() => [learnText().lesson(place() + 1, series.length), series[place()].title()]}
      begin={() => coach.start(first)}
      tools={tools}
      onLeave={onLeave}
    >
      {finished && (
        <Dialog title={text.ready} onClose={onLeave} stacked>
          <p>{text.readyBody}</p>
          {onward}
          <Button onClick={onLeave}>{text.moreLessons}</Button>
        </Dialog>
      )}
    </CoachedScreen>
  );
}

interface DrillScreenProps {
  game: GameId;
  preset: CommonPreset;
  /** The streak to go on from. */
  streak: number;
  onStreak(streak: number): void;
  onLeave(): void;
}

export function DrillScreen({ game, preset, streak: running, onStreak, onLeave }: DrillScreenProps) {
  const { tutor, drill } = partOf(game, 'course');
  const coach = useMemo(() => {
    const coach = new Coach(tutor, preset);
    coach.streak.value = running;
    return coach;
  }, []);
  useEffect(
    () =>
      coach.streak.subscribe((streak) => {
        onStreak(streak);
        if (streak > 0) updateGame(game, ({ bestStreak }) => ({ bestStreak: Math.max(bestStreak, streak) }));
      }),
    [],
  );

  return (
    <CoachedScreen
      coach={coach}
      status={() => [learnText().streak(coach.streak.value), learnText().best(progress.value.games[game].bestStreak)]}
      begin={() => coach.start(drill(createRng(freshSeed()), preset))}
      onLeave={onLeave}
    />
  );
}

import { useEffect, useState } from 'preact/hooks';
import type { GameId, Preset } from '../../rules/game';
import { learnText } from '../../text/tutorial/learn';
import { courses } from '../../tutorial/courses';
import type { Lesson } from '../../tutorial/lesson';
import { Button } from '../kit/button';
import { session } from '../room/session';
import type { PageProps } from '../routes';
import { gameAtHand, optionsAtHand } from '../rules/at-hand';
import { nearestPreset } from '../rules/rule-book';
import { DrillTable } from './drill-table';
import { LessonList } from './lesson-list';
import { LessonTable } from './lesson-table';
import { ShortGameButton } from './short-game';
import { updateProgress } from './store';
import './learn.css';

/** The list of lessons, or the table of the one being taken. With `quickStart` it opens on that game's first. */
export function LearnScreen({ quickStart, onClose }: PageProps & { quickStart?: GameId }) {
  const [game, setGame] = useState(quickStart ?? gameAtHand);
  const [chosenPreset, setPreset] = useState<Preset | null>(null);
  const [open, setOpen] = useState<Lesson | 'drill' | null>(quickStart ? courses[quickStart].lessons[0] : null);
  const preset = chosenPreset ?? nearestPreset(game, optionsAtHand(game)).preset;
  const toList = () => setOpen(null);
  useEffect(() => updateProgress({ offered: true }), []);

  if (open === 'drill') return <DrillTable game={game} preset={preset} onLeave={toList} />;
  if (!open) {
    return (
      <LessonList
        game={game}
        preset={preset}
        onGame={setGame}
        onPreset={setPreset}
        onOpen={setOpen}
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
  return <LessonTable game={game} preset={preset} first={open} onward={onward} onLeave={toList} />;
}

import { useEffect } from 'preact/hooks';
import { tallyOf } from '../../scorepad/tally';
import { tabStorage } from '../../storage/browser/storage';
import { useBack } from '../kit/back';
import { keepAwake } from '../room/wake-lock';
import type { PageProps } from '../routes';
import { EndingScreen } from './ending-screen';
import { AT_SCOREPAD } from './place';
import { RoundScreen } from './round-screen';
import { SetupScreen } from './setup-screen';
import { act, desk } from './store';

/** Keeps the score of a game played with real cards. All that it shows follows from what is stored. */
export function ScorepadScreen({ onClose }: PageProps) {
  const { open } = desk.value;
  function back(): void {
    if (desk.peek().open?.pad.correction) act({ type: 'dropCorrection' });
    else onClose();
  }
  useBack(back);
  useEffect(() => {
    tabStorage.set(AT_SCOREPAD, 'yes');
    return () => tabStorage.remove(AT_SCOREPAD);
  }, []);

  const tally = open && tallyOf(open.pad);
  const isPlaying = tally !== null && !tally.isOver;
  useEffect(() => (isPlaying ? keepAwake() : undefined), [isPlaying]);

  if (!open || !tally) return <SetupScreen onBack={back} />;
  const Screen = isPlaying || open.pad.correction ? RoundScreen : EndingScreen;
  return <Screen key={open.pad.id} {...open} tally={tally} onBack={back} />;
}

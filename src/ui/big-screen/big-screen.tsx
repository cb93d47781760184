import leaveIcon from 'icons:lucide/door-open';
import fullScreenIcon from 'icons:lucide/maximize';
import settingsIcon from 'icons:lucide/settings';
import { useEffect, useState } from 'preact/hooks';
import { bigScreenText, roomText } from '../../text';
import { settingsText } from '../../text/first-screen';
import { IconButton } from '../kit/button';
import type { Session } from '../room/session';
import { SettingsDialog } from '../settings/settings-dialog';
import { settings } from '../settings/store';
import { ScreenLobby } from './screen-lobby';
import { ScreenTable } from './screen-table';
import './big-screen.css';

const TOOLS_MS = 4000;

/** A browser plays no sound on a page that has been reloaded and not yet touched. */
function useNeedsPress(): boolean {
  const [needsPress, setNeedsPress] = useState(!navigator.userActivation?.hasBeenActive);
  useEffect(() => {
    const stop = new AbortController();
    for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, () => setNeedsPress(false), stop);
    return () => stop.abort();
  }, []);
  return needsPress && !settings.value.muted;
}

/** True for a few seconds after the pointer has moved, as a video's controls are. */
function useIsPointedAt(): boolean {
  const [isPointedAt, setIsPointedAt] = useState(true);
  useEffect(() => {
    const stop = new AbortController();
    let timer = 0;
    function wake(): void {
      setIsPointedAt(true);
      clearTimeout(timer);
      timer = window.setTimeout(() => setIsPointedAt(false), TOOLS_MS);
    }
    for (const gesture of ['pointermove', 'pointerdown']) addEventListener(gesture, wake, stop);
    wake();
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, []);
  return isPointedAt;
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch((error) => console.warn('Full screen was refused:', error));
}

function Tools({ onLeave }: { onLeave(): void }) {
  const text = bigScreenText();
  const [inSettings, setInSettings] = useState(false);
  const needsPress = useNeedsPress();
  return (
    <>
      <aside class="screen-tools" aria-label={roomText().people} data-awake={useIsPointedAt()}>
        {needsPress && <p>{text.needsPress}</p>}
        {document.fullscreenEnabled && (
          <IconButton icon={fullScreenIcon} label={text.fullScreen} onClick={toggleFullScreen} />
        )}
        <IconButton icon={settingsIcon} label={settingsText().title} onClick={() => setInSettings(true)} />
        <IconButton icon={leaveIcon} label={roomText().leave} onClick={onLeave} />
      </aside>
      {inSettings && <SettingsDialog onClose={() => setInSettings(false)} />}
    </>
  );
}

interface BigScreenProps {
  session: Session;
  /** A game is on, and its table has been downloaded. */
  isAtTable: boolean;
  onLeave(): void;
}

/** A room on a TV or a laptop that everyone looks at. It asks for nothing. */
export function BigScreen({ session, isAtTable, onLeave }: BigScreenProps) {
  const { gameId } = session.snapshot.value;
  return (
    <div class="big-screen">
      {isAtTable ? <ScreenTable key={gameId} session={session} /> : <ScreenLobby session={session} />}
      <Tools onLeave={onLeave} />
    </div>
  );
}

import dailyIcon from 'icons:lucide/calendar';
import joinIcon from 'icons:lucide/log-in';
import voyageIcon from 'icons:lucide/map';
import pencilIcon from 'icons:lucide/pencil';
import resumeIcon from 'icons:lucide/rotate-ccw';
import sailIcon from 'icons:lucide/sailboat';
import settingsIcon from 'icons:lucide/settings';
import screenIcon from 'icons:lucide/tv';
import createIcon from 'icons:lucide/users';
import soundIcon from 'icons:lucide/volume-2';
import mutedIcon from 'icons:lucide/volume-x';
import { useEffect, useState } from 'preact/hooks';
import { LOGO_RATIO, paintLogo } from '../../art/logo';
import { gameName } from '../../games';
import type { Rooms, SavedRoom, SavedRooms } from '../../room/api';
import { formatCode } from '../../room/code';
import { GAME_IDS } from '../../rules/games';
import { storage, storageChanges, thisTab } from '../../storage/browser/storage';
import { previewSaves } from '../../storage/save-preview';
import { homeText, peopleText, phoneText, settingsText } from '../../text/first-screen';
import { download } from '../download';
import { Avatar } from '../kit/avatar';
import { Button, IconButton } from '../kit/button';
import { Icon } from '../kit/icon';
import { lazy } from '../kit/lazy';
import { Painting } from '../kit/painting';
import { toast } from '../kit/toasts';
import { showDaily, showVoyage } from '../matches/load';
import { PAGES } from '../pages';
import { hasSilentSwitch } from '../phones/device';
import { profile } from '../profile/profile';
import { ProfileDialog } from '../profile/profile-dialog';
import { loadedRooms, loadRooms, resume } from '../room/session';
import { showPage } from '../routes';
import { LanguageMenu } from '../settings/language-menu';
import { settings, updateSettings } from '../settings/store';
import { FirstVisit } from '../tutorial/first-visit';
import { progress } from '../tutorial/store';
import { homeAction } from './action';
import { firstScreenReady, loadHomeActionDialog } from './first-screen';
import './home.css';

/** Another tab saves with each move, and checking a save plays its whole game through. */
const REREAD_MS = 500;

function look(rooms: Rooms | null): { saves: SavedRooms; checked: boolean } {
  if (!rooms) return { saves: previewSaves(thisTab), checked: false };
  return { saves: { solo: rooms.saved('solo'), online: rooms.saved('online') }, checked: true };
}

/** What can be continued, from the first paint on. It is `checked` once the rooms' code has arrived. */
function useSaves(): { saves: SavedRooms; checked: boolean } {
  const [found, setFound] = useState(() => look(loadedRooms()));
  useEffect(() => {
    let timer: number | undefined;
    function reread(): void {
      timer = undefined;
      setFound(look(loadedRooms()));
    }
    if (!found.checked) firstScreenReady().then(loadRooms).then(reread);
    const stop = storageChanges.subscribe((key) => {
      if (key === null) reread();
      else if (key === 'solo') timer ??= window.setTimeout(reread, REREAD_MS);
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, []);
  return found;
}

const HomeActionDialog = lazy(loadHomeActionDialog);

const loadBadges = () => firstScreenReady().then(() => download(import('./badges')));

const StreakBadge = lazy(async () => (await loadBadges()).StreakBadge, <span />);
const StarsBadge = lazy(async () => (await loadBadges()).StarsBadge, <span />);

const EVENING_MS = 6 * 60 * 60 * 1000;

/** Nobody is still waiting in yesterday's lobby. An unfinished game is offered for as long as it is kept. */
function isStale({ phase, savedAt }: SavedRoom): boolean {
  return phase !== 'playing' && Date.now() - savedAt > EVENING_MS;
}

const hasPlayed = (): boolean => storage.get('history') !== null;

function HomeMenu() {
  const text = homeText();
  const { saves, checked } = useSaves();
  const solo = saves.solo?.phase === 'playing' ? saves.solo : null;
  const online = saves.online && !isStale(saves.online) ? saves.online : null;
  // One thing is gold: the game to continue, or else the lessons for a newcomer, or else a solo game.
  const offersLessons = !progress.value.offered && !hasPlayed() && !solo && !online;
  const begin = (type: 'solo' | 'create' | 'enterCode' | 'bigScreen') => () => {
    homeAction.value = { type };
  };
  return (
    <div class="home-menu">
      {offersLessons && <FirstVisit />}
      {online && (
        <Button variant="primary" class="home-wide" icon={resumeIcon} onClick={() => resume('online')}>
          {text.continueOnline(online.code && formatCode(online.code))}
        </Button>
      )}
      {solo && (
        <Button variant="primary" class="home-wide" icon={resumeIcon} onClick={() => resume('solo')}>
          {text.continueSolo} · {gameName(solo.game)}
        </Button>
      )}
      <div class="home-alone home-wide">
        <Button
          variant={solo || online || offersLessons ? 'plain' : 'primary'}
          large
          icon={sailIcon}
          onClick={begin('solo')}
        >
          {text.solo}
        </Button>
        <Button icon={dailyIcon} onClick={() => showDaily()}>
          {text.daily}
          {storage.get('results') !== null && <StreakBadge />}
        </Button>
        <Button icon={voyageIcon} onClick={showVoyage}>
          {text.voyage}
          {storage.get('voyage') !== null && <StarsBadge />}
        </Button>
      </div>
      <Button icon={createIcon} onClick={begin('create')}>
        {text.create}
      </Button>
      <Button icon={joinIcon} onClick={begin('enterCode')}>
        {text.join}
      </Button>
      <Button class="home-big-screen" icon={screenIcon} onClick={begin('bigScreen')}>
        {text.bigScreen}
      </Button>
      <nav class="home-pages home-wide" aria-label={text.more}>
        {Object.entries(PAGES).map(([key, page]) => (
          <Button key={key} variant="quiet" icon={page.icon} onClick={() => showPage(page)}>
            {page.label()}
          </Button>
        ))}
      </nav>
      {homeAction.value && (
        <HomeActionDialog key={homeAction.value} homeAction={homeAction.value} saves={checked ? saves : null} />
      )}
    </div>
  );
}

function fittingWidth(): number {
  const sideways = innerHeight < 500 && innerWidth > innerHeight;
  const widest = sideways ? innerWidth * 0.46 : innerWidth - 32;
  const tallest = sideways ? innerHeight * 0.55 : Math.min(innerHeight - 400, innerHeight * 0.36);
  return Math.round(Math.max(160, Math.min(widest, tallest * LOGO_RATIO, 620)));
}

function Logo() {
  const [width, setWidth] = useState(fittingWidth);
  useEffect(() => {
    const fit = () => setWidth(fittingWidth());
    addEventListener('resize', fit);
    return () => removeEventListener('resize', fit);
  }, []);
  return (
    <h1>
      <Painting
        width={width}
        height={Math.round(width / LOGO_RATIO)}
        label={homeText().product}
        inputs={[]}
        paint={(context) => paintLogo(context, width)}
      />
    </h1>
  );
}

const Tagline = () => <p>{homeText().tagline(GAME_IDS.map(gameName))}</p>;

/** For someone who has played, it takes the tagline's place once the first screen is done. */
const Standing = lazy(
  async () => {
    await firstScreenReady();
    const { HomeStanding, words } = await download(import('../progress/home-standing'));
    await words.load();
    return () => (
      <HomeStanding>
        <Tagline />
      </HomeStanding>
    );
  },
  <Tagline />,
);

const SettingsDialog = lazy(async () => (await download(import('../settings/settings-dialog'))).SettingsDialog);

export function HomeScreen() {
  const [dialog, setDialog] = useState<'profile' | 'settings' | null>(null);
  const close = () => setDialog(null);
  const { name, avatar } = profile.value;
  const { muted } = settings.value;
  function toggleSound() {
    updateSettings({ muted: !muted });
    // Whoever hears nothing tries this button first.
    if (muted && hasSilentSwitch) toast(phoneText().silentSwitch);
  }
  return (
    <main class="home">
      <div class="home-bar">
        <Button
          variant="quiet"
          class="home-profile"
          aria-label={peopleText().editProfile(name)}
          onClick={() => setDialog('profile')}
        >
          <Avatar id={avatar} size={36} />
          <span class="player-text one-line">{name}</span>
          <Icon svg={pencilIcon} />
        </Button>
        <LanguageMenu variant="quiet" />
        <IconButton
          icon={muted ? mutedIcon : soundIcon}
          label={settingsText().mute}
          aria-pressed={muted}
          onClick={toggleSound}
        />
        <IconButton icon={settingsIcon} label={settingsText().title} onClick={() => setDialog('settings')} />
      </div>
      <div class="home-title">
        <Logo />
        {hasPlayed() ? <Standing /> : <Tagline />}
      </div>
      <HomeMenu />
      <p class="home-unofficial muted">{homeText().unofficial}</p>
      {dialog === 'profile' && <ProfileDialog onClose={close} />}
      {dialog === 'settings' && <SettingsDialog onClose={close} />}
    </main>
  );
}

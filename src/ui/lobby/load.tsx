import { lazy } from '../kit/lazy';
import { WaitScreen } from '../kit/wait-screen';

/** A solo game goes straight to its table, and does without all this. */
export const loadLobby = () => Promise.all([import('./lobby-screen'), import('./people-dialog')]);

export const LobbyScreen = lazy(async () => (await loadLobby())[0].LobbyScreen, <WaitScreen />);
export const PeopleDialog = lazy(async () => (await loadLobby())[1].PeopleDialog);

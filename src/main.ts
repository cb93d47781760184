import { loadFirstScreenText } from './ui/home/first-screen';
import './art/fonts.css';
import './ui/kit/theme.css';
import { h, render } from 'preact';
import { startAudio } from './audio/audio';
import { App } from './ui/app';
import { firstScreenReady } from './ui/home/first-screen';
import { reducedMotion } from './ui/settings/store';
import { startShell } from './ui/start';
import { looks, spotlight, tableOnStage } from './ui/table/on-stage';

// The home screen is DOM, and works as soon as its words have come. The rest loads behind it, the most needed first.
const shown = loadFirstScreenText().then(() => {
  startShell();
  render(h(App, null), document.getElementById('app') as HTMLElement);
});
Promise.all([shown, firstScreenReady()]).then(async () => {
  const table = import('./ui/room/preload').then(({ preloadTable }) => preloadTable());
  const { startStage } = await import('./scenes/stage');
  await startStage({
    parent: document.getElementById('stage') as HTMLElement,
    table: tableOnStage,
    spotlight,
    looks,
    reducedMotion,
    canvasOnly: new URLSearchParams(location.search).get('renderer') === 'canvas',
  });
  startAudio(table);
});

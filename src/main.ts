import './art/fonts.css';
import './ui/kit/theme.css';
import { h, render } from 'preact';
import { App } from './ui/app';
import { reducedMotion } from './ui/settings/store';
import { startShell } from './ui/start';
import { tableOnStage } from './ui/table/on-stage';

startShell();
render(h(App, null), document.getElementById('app') as HTMLElement);

// The home screen is DOM and works at once; Phaser loads behind it.
import('./scenes/stage').then(({ startStage }) =>
  startStage({
    parent: document.getElementById('stage') as HTMLElement,
    table: tableOnStage,
    reducedMotion,
    canvasOnly: new URLSearchParams(location.search).get('renderer') === 'canvas',
  }),
);

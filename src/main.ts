import './art/fonts.css';
import './ui/kit/theme.css';
import { h, render } from 'preact';
import { App } from './ui/app';

render(h(App, null), document.getElementById('app') as HTMLElement);

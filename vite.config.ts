import { defineConfig } from 'vitest/config';
import { botsEdition } from './tools/vite/bots-edition.ts';
import { chunks } from './tools/vite/chunks.ts';
import { fonts } from './tools/vite/fonts.ts';
import { guard } from './tools/vite/guard.ts';
import { icons } from './tools/vite/icons.ts';
import { licences } from './tools/vite/licences.ts';
import { mqttClient } from './tools/vite/mqtt-client.ts';
import { offline } from './tools/vite/offline.ts';
import { slimPhaser } from './tools/vite/phaser.ts';
import { settings } from './tools/vite/settings.ts';
import { slimLibraries } from './tools/vite/slim-libraries.ts';

export default defineConfig({
  base: './',
  plugins: [
    settings(),
    botsEdition(),
    icons(),
    fonts(),
    chunks(),
    slimPhaser(),
    slimLibraries(),
    mqttClient(),
    guard(),
    licences(),
    offline(),
  ],
  build: { chunkSizeWarningLimit: 600, rolldownOptions: { checks: { bundlerTimings: false } } },
  test: { include: ['tests/**/*.test.ts'], setupFiles: 'tools/load-games.ts', testTimeout: 60_000, maxWorkers: '100%' },
});

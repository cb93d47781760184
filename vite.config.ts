import { defineConfig } from 'vitest/config';
import { botsEdition } from './tools/vite/bots-edition.ts';
import { chunks } from './tools/vite/chunks.ts';
import { fonts } from './tools/vite/fonts.ts';
import { guard } from './tools/vite/guard.ts';
import { headStart } from './tools/vite/head-start.ts';
import { icons } from './tools/vite/icons.ts';
import { licences } from './tools/vite/licences.ts';
import { linkPreview } from './tools/vite/link-preview.ts';
import { mqttClient } from './tools/vite/mqtt-client.ts';
import { offline } from './tools/vite/offline.ts';
import { slimPhaser } from './tools/vite/phaser.ts';
import { settings } from './tools/vite/settings.ts';
import { slimLibraries } from './tools/vite/slim-libraries.ts';

/** These keep nothing in their modules, so they share one load of them, which would else take a third of their time. */
const PURE_TESTS = 'tests/{bots,matches,room,rules,scorepad,storage,systems,tables,tutorial}/**/*.test.ts';
/** Those among them that replace a module, a global or the clock. */
const MEDDLING_TESTS = 'tests/{bots/new-card,bots/worker,room/links/peer,storage/later-rules}.test.ts';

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
    linkPreview(),
    guard(),
    headStart(),
    licences(),
    offline(),
  ],
  build: { chunkSizeWarningLimit: 600, rolldownOptions: { checks: { bundlerTimings: false } } },
  test: {
    setupFiles: 'tools/load-games.ts',
    testTimeout: 60_000,
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'pure', include: [PURE_TESTS], exclude: [MEDDLING_TESTS], isolate: false } },
      { extends: true, test: { name: 'meddling', include: [MEDDLING_TESTS] } },
      { extends: true, test: { name: 'other', include: ['tests/**/*.test.ts'], exclude: [PURE_TESTS] } },
    ],
  },
});

import { defineConfig } from 'vitest/config';
import { fonts } from './tools/vite/fonts.ts';
import { icons } from './tools/vite/icons.ts';
import { slimPhaser } from './tools/vite/phaser.ts';

export default defineConfig({
  base: './',
  plugins: [icons(), fonts(), slimPhaser()],
  test: { include: ['tests/**/*.test.ts'] },
});

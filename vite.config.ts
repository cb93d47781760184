import { defineConfig } from 'vitest/config';
import { fonts } from './tools/vite/fonts.ts';
import { icons } from './tools/vite/icons.ts';

export default defineConfig({
  base: './',
  plugins: [icons(), fonts()],
  test: { include: ['tests/**/*.test.ts'] },
});

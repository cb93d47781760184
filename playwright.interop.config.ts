import { defineConfig } from '@playwright/test';
import base from './playwright.config';

/** Tests that need programs beyond Chromium: coturn's `turnserver`, and Firefox. */
export default defineConfig({ ...base, testMatch: '*.interop.ts' });

import { build, type InlineConfig, type Rolldown } from 'vite';

/** Bundles a script that must run apart from the game's own modules. */
export async function bundleStandalone(entry: string, define: InlineConfig['define'] = {}): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define,
    build: { write: false, target: 'es2015', lib: { entry, formats: ['iife'], name: 'standalone' } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

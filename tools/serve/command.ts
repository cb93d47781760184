import { renderUnicodeCompact } from 'uqr';
import { EVERY_INTERFACE } from './address';
import { explainFailure, parseServeOptions, type ServeOptions, usage } from './options';
import type { Site } from './site';

type Addresses = Pick<Site, 'url' | 'networkUrls'>;

interface ServeCommand {
  /** As the user types it. */
  name: string;
  defaultHost: string;
  serve(options: ServeOptions): Promise<Addresses>;
}

function announce({ url, networkUrls }: Addresses, host: string): void {
  console.log(`\nEleven Seas is running. Press Ctrl+C to stop.\n\n  On this computer: ${url}`);
  for (const networkUrl of networkUrls) console.log(`  On your network:  ${networkUrl}`);
  if (networkUrls.length > 0) console.log(`\n${renderUnicodeCompact(networkUrls[0], { border: 2 })}`);
  else if (host === EVERY_INTERFACE) console.log('  This computer is on no network, so other devices cannot join.');
  else console.log('  To let phones on your Wi-Fi join, add --host.');
}

function fail(message: string, exitCode: number): never {
  console.error(message);
  process.exit(exitCode);
}

/** What `npm start`, `npm run dev` and `eleven-seas` share: their flags, their errors and what they print. */
export async function runServeCommand({ name, defaultHost, serve }: ServeCommand): Promise<void> {
  let options: ServeOptions;
  try {
    options = parseServeOptions(process.argv.slice(2), defaultHost);
  } catch (error) {
    fail(`${(error as Error).message}\nRun "${name} --help" for the options.`, 2);
  }
  if (options.help) return console.log(usage(name, defaultHost));
  announce(await serve(options).catch((error) => fail(explainFailure(error, options), 1)), options.host);
}

import { lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

/**
 * For `npm install --global <git URL>`, npm prepares a temporary clone with a second npm, which inherits `--global` and
 * so links that clone where the package should go. The first then unpacks through the link and deletes the clone,
 * leaving nothing. This puts an empty folder back, once the second npm has finished.
 */
export function undoLinkToTemporaryClone(): void {
  const { npm_config_global_prefix: prefix, npm_package_name: name, _PACOTE_NO_PREPARE_: inSecondNpm } = process.env;
  const clone = realpathSync('.');
  if (!prefix || !name || inSecondNpm || !/_cacache[\\/]tmp[\\/]git-clone/.test(clone)) return;

  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink() || realpathSync(installed) !== clone) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

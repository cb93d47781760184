// npm runs this before it packs the package, and when it installs it from a git URL.
import { buildCommand } from './build-command';
import { buildGame } from './build-game';
import { undoLinkToTemporaryClone } from './global-git-install';

await buildGame();
await buildCommand('bin');
undoLinkToTemporaryClone();

// npm runs this before it packs the package, and so also when it installs it from a git URL.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { bootstrap, ROOT } from './bootstrap.js';

// It also runs after `npm install --omit=dev`, which must not bring the development packages back.
bootstrap({ tools: false });
unlinkTemporaryClone();

/**
 * For `npm install -g <git URL>`, npm runs a second install in a temporary clone and forgets to take -g off it.
 * That one puts a link to the clone in place of the folder being installed into, and the clone is then deleted.
 * So the folder is put back. For the same reason package.json bundles one dependency: that makes npm unpack this
 * package before its dependencies rather than beside them, when they would be lost with the folder.
 * @returns {void}
 */
function unlinkTemporaryClone() {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isSecondInstall } = process.env;
  if (!prefix || isSecondInstall || !basename(ROOT).startsWith('git-clone')) return;
  const home = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/crittercrawl');
  if (!existsSync(home) || !lstatSync(home).isSymbolicLink() || realpathSync(home) !== realpathSync(ROOT))
    return;
  unlinkSync(home);
  mkdirSync(home);
}

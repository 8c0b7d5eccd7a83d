// These scripts run on a fresh clone, so they are plain JavaScript and import nothing but Node.
import './node-version.js';
import { fileURLToPath } from 'node:url';
import { build, isBuilt } from './build.js';
import { install, isInstalled } from './install.js';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Installs and builds whatever is missing or stale, or says why it can't and exits.
 * It writes to stderr alone, since stdout may be `npm pack`'s answer or the bot's log.
 * @param {{ tools: boolean }} needs Without `tools`, a finished build does without the development packages.
 * @returns {void}
 */
export function bootstrap({ tools }) {
  const needsBuild = !isBuilt(ROOT);
  if (!isInstalled(ROOT, { tools: tools || needsBuild })) {
    console.error('Installing packages...');
    if (!install(ROOT))
      fail("The packages could not be installed. Check this machine's connection, then try again.");
  }
  if (needsBuild) {
    console.error('Building...');
    if (!build(ROOT)) fail('The build failed. The lines above say where.');
  }
}

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

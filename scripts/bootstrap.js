// These scripts run on a fresh clone, so they are plain JavaScript and import nothing but Node.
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
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(
      `Crittercrawl needs Node 20.19 or later, and this is ${process.version}. Get it at https://nodejs.org.`,
    );
  }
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

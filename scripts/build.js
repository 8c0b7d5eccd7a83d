import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const TSC = 'node_modules/typescript/bin/tsc';

const SOURCE_FOLDERS = ['src', 'commands'];
const STAMP = 'dist/.built-from';

/**
 * Whether dist/ is whole, and was built from these very sources. File times would not do: git and copying change them.
 * @param {string} root
 * @returns {boolean}
 */
export function isBuilt(root) {
  // The packed package has dist/ and nothing to build it from.
  if (!existsSync(join(root, 'src'))) return true;
  const stamp = join(root, STAMP);
  const isCurrent = existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint(root);
  return isCurrent && sources(root).every((path) => existsSync(join(root, outputOf(path))));
}

/**
 * Compiles over what is there, so that a bot which is running never finds dist/ empty.
 * @param {string} root
 * @returns {boolean} Whether it worked.
 */
export function build(root) {
  const builtFrom = fingerprint(root);
  rmSync(join(root, STAMP), { force: true });
  const { status } = spawnSync(process.execPath, [TSC], {
    cwd: root,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) return false;

  const outputs = new Set(sources(root).map(outputOf));
  for (const path of SOURCE_FOLDERS.flatMap((folder) => filesIn(root, join('dist', folder), /\.js$/))) {
    if (!outputs.has(path)) rmSync(join(root, path));
  }
  writeFileSync(join(root, STAMP), builtFrom);
  return true;
}

/**
 * @param {string} root
 * @returns {string}
 */
function fingerprint(root) {
  const hash = createHash('sha256');
  for (const path of ['tsconfig.json', ...sources(root)]) {
    hash.update(`${path}\0`).update(readFileSync(join(root, path)));
  }
  return hash.digest('hex');
}

/**
 * @param {string} root
 * @returns {string[]}
 */
function sources(root) {
  return SOURCE_FOLDERS.flatMap((folder) => filesIn(root, folder, /(^|[\\/])[^.\\/][^\\/]*(?<!\.d)\.ts$/));
}

/**
 * @param {string} source
 * @returns {string}
 */
function outputOf(source) {
  return join('dist', source.replace(/\.ts$/, '.js'));
}

/**
 * @param {string} root
 * @param {string} folder
 * @param {RegExp} pattern
 * @returns {string[]} Paths from the root, sorted.
 */
function filesIn(root, folder, pattern) {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((path) => pattern.test(path))
    .map((path) => join(folder, path))
    .sort();
}

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/**
 * Whether node_modules holds each package of the lock file, at its version.
 * @param {string} root
 * @param {{ tools: boolean }} needs `tools` counts the development packages too.
 * @returns {boolean}
 */
export function isInstalled(root, { tools }) {
  if (isPacked(root)) return hasDependencies(root);
  // npm writes this last, so an install that was interrupted has none.
  if (!existsSync(join(root, 'node_modules/.package-lock.json'))) return false;
  const locked = readJson(join(root, 'package-lock.json'))?.packages ?? {};
  return Object.entries(locked).every(([path, { version, dev, optional, devOptional }]) => {
    const isNeeded = path !== '' && !optional && (tools || !(dev || devOptional));
    return !isNeeded || readJson(join(root, path, 'package.json'))?.version === version;
  });
}

/**
 * Installs what the lock file lists, and leaves in place what is already right.
 * @param {string} root
 * @returns {boolean} Whether it worked.
 */
export function install(root) {
  // The npm that runs us hands its own flags down: -g, --omit=dev and --dry-run must not reach this one.
  const args = ['install', '--global=false', '--location=project', '--dry-run=false'];
  args.push(isPacked(root) ? '--omit=dev' : '--include=dev');
  // No package here needs an install script, and our own `prepare` would start this again.
  args.push('--ignore-scripts', '--no-save', '--no-audit', '--no-fund');
  const npm = process.env.npm_execpath;
  /** @type {import('node:child_process').SpawnSyncOptions} */
  const options = { cwd: root, stdio: ['ignore', process.stderr, process.stderr] };
  // Windows can start npm.cmd only through a shell.
  const { status } = npm?.endsWith('npm-cli.js')
    ? spawnSync(process.execPath, [npm, ...args], options)
    : spawnSync(`npm ${args.join(' ')}`, { ...options, shell: true });
  return status === 0;
}

/**
 * The packed package has no lock file, and nothing to build.
 * @param {string} root
 * @returns {boolean}
 */
function isPacked(root) {
  return !existsSync(join(root, 'package-lock.json')) && !existsSync(join(root, 'src'));
}

/**
 * npm may have put them beside the package instead of inside it.
 * @param {string} root
 * @returns {boolean}
 */
function hasDependencies(root) {
  const manifest = join(root, 'package.json');
  const { resolve } = createRequire(manifest);
  return Object.keys(readJson(manifest)?.dependencies ?? {}).every((name) =>
    resolve.paths(name)?.some((folder) => existsSync(join(folder, name, 'package.json'))),
  );
}

/**
 * @param {string} path
 * @returns {{ version?: string, dependencies?: object, packages?: Record<string, Record<string, unknown>> } | null}
 */
function readJson(path) {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch {
    return null;
  }
}

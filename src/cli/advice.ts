import { basename, relative } from 'node:path';
import { packageFile } from '../base/package-files.js';

const COMMAND = /(?<=["`])crittercrawl (start|playground|setup|check|backup|restore|simulate|--help)\b/g;

/** How this process was started. */
interface Launch {
  /** By `npm start` or `npx`. */
  byNpm: boolean;
  script: string;
  folder: string;
}

function thisLaunch(): Launch {
  return { byNpm: 'npm_command' in process.env, script: process.argv[1] ?? '', folder: process.cwd() };
}

/** Rewrites each quoted `crittercrawl …` in advice as the command that this owner has. */
export function withOwnCommands(advice: string, { byNpm, script, folder }: Launch = thisLaunch()): string {
  const isInClone = relative(folder, packageFile('.')) === '';
  // An installed command is a link of that name, or on Windows a shim that runs the package's script.
  const isInstalled = basename(script) === 'crittercrawl' || script.includes('node_modules');
  return advice.replace(COMMAND, (command, name: string) => {
    if (isInClone && name === 'start') return 'npm start';
    if (isInClone || byNpm) return `npx ${command}`;
    return isInstalled ? command : `node ${packageFile('bin/crittercrawl.js')} ${name}`;
  });
}

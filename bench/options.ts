import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';

/** The built bot, within a checkout. */
export const BUILT_BOT = 'dist/src/cli/main.js';

export interface Options {
  /** The length of one contender's turn. */
  seconds: number;
  rounds: number;
  /** In seconds, for each contender. */
  warmUp: number;
  /** Players in the large database. */
  stored: number;
  /** How far the growth scenario goes. */
  presses: number;
  profile: boolean;
  /** The folder of another checkout. */
  against?: string;
}

export function readOptions(scenarios: Record<string, { title: string }>): {
  names: string[];
  options: Options;
} {
  const list = Object.entries(scenarios).map(([name, { title }]) => `  ${name.padEnd(12)}${title}`);
  const program = new Command('npm run bench --')
    .argument('[scenarios...]', 'those to run (default: all)')
    .option('--seconds <n>', "the length of one contender's turn", between(0.5, 600), 3)
    .option('--rounds <n>', 'turns for each contender, whose median is shown', whole(1, 99), 3)
    .option('--warm-up <n>', 'seconds of play for each contender before the rounds', between(0, 600), 4)
    .option('--stored <n>', 'players in the large database, at about 5 KB each', whole(1000, 1e7), 1_000_000)
    .option('--presses <n>', 'where the growth scenario ends', whole(1000, 1e7), 1_000_000)
    .option('--profile', 'have each Crittercrawl process write a .cpuprofile in bench/profiles', false)
    .option('--against <folder>', 'another built checkout, which takes its turns in `moves`', builtCheckout)
    .addHelpText('after', `\nScenarios:\n${list.join('\n')}`)
    .parse();
  const known = Object.keys(scenarios);
  const unknown = program.args.find((name) => !known.includes(name));
  if (unknown) program.error(`There is no scenario "${unknown}". Choose from: ${known.join(', ')}.`);
  const names = program.args.length > 0 ? program.args : known;
  const options = program.opts<Options>();
  if (options.against && !names.includes('moves')) program.error('--against needs the scenario "moves".');
  return { names, options };
}

function builtCheckout(folder: string): string {
  if (existsSync(join(folder, BUILT_BOT))) return resolve(folder);
  throw new InvalidArgumentError(`It has no ${BUILT_BOT}. Run \`npm ci\` and \`npm run build\` there.`);
}

function between(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}

function whole(least: number, most: number): (text: string) => number {
  return (text) => Math.round(between(least, most)(text));
}

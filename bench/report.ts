import { availableParallelism, cpus, loadavg, release, totalmem, type } from 'node:os';
import { discordJsVersion } from './install-peers.js';
import type { Options } from './options.js';
import type { Rates } from './turns.js';

/** One figure against its target. `met` is null where there is no target, or no figure. */
export interface Verdict {
  what: string;
  figure: string;
  target: string;
  met: boolean | null;
}

export interface Report {
  /** The first row is the heading. */
  figures: string[][];
  verdicts: Verdict[];
  notes?: string[];
}

export function fixed(value: number, digits = 0): string {
  if (Number.isNaN(value)) return 'n/a';
  return value.toLocaleString('en-GB', { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export function atLeast(what: string, value: number, bound: number): Verdict {
  return { what, figure: fixed(value, 2), target: `At least ${bound}`, met: judge(value, value >= bound) };
}

export function atMost(what: string, value: number, bound: number): Verdict {
  return { what, figure: fixed(value, 2), target: `At most ${bound}`, met: judge(value, value <= bound) };
}

export function measured(what: string, value: number): Verdict {
  return { what, figure: fixed(value, 2), target: 'None', met: null };
}

function judge(value: number, met: boolean): boolean | null {
  return Number.isNaN(value) ? null : met;
}

/** The table of any scenario that compares rates. Its ratios are to the first row. */
export function rateFigures(turns: Record<string, Rates>): string[][] {
  const base = Object.values(turns)[0]?.rate ?? Number.NaN;
  return [
    [
      '',
      'Moves a second',
      'Range',
      'Ratio',
      'Bot CPU per move, ms',
      'Driver CPU per move, ms',
      'Presses that moved',
    ],
    ...Object.entries(turns).map(([name, turn]) => [
      name,
      fixed(turn.rate),
      `${fixed(Math.min(...turn.rates))}–${fixed(Math.max(...turn.rates))}`,
      fixed(turn.rate / base, 2),
      fixed(turn.botCpuMs, 3),
      fixed(turn.driverCpuMs, 3),
      `${fixed(100 * turn.movedShare, 1)}%`,
    ]),
  ];
}

export function heading({ rounds, seconds, warmUp, profile }: Options): string {
  return [
    '# Crittercrawl benchmark\n',
    `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores shared by the bots and the driver,`,
    `${fixed(totalmem() / 2 ** 30)} GB, ${type()} ${release()}, Node ${process.versions.node},`,
    `discord.js ${discordJsVersion('.')}. Load average at the start: ${fixed(loadavg()[0] ?? 0, 2)}.`,
    `Medians of ${rounds} × ${seconds} s, taken in turns after a warm-up of ${warmUp} s.`,
    ...(rounds < 3 ? ['**Fewer than three rounds give no figure worth quoting.**'] : []),
    ...(profile ? ['**The profiler slowed Crittercrawl in this run.**'] : []),
    '',
  ].join('\n');
}

export function section(title: string, { figures, verdicts, notes = [] }: Report): string {
  const tables = [...(figures.length > 0 ? [table(figures)] : []), verdictTable(verdicts)];
  return `${[`## ${title}`, ...tables, ...notes].join('\n\n')}\n`;
}

function verdictTable(verdicts: Verdict[]): string {
  const word = (met: boolean | null): string => (met === null ? '' : met ? 'Yes' : '**No**');
  return table([
    ['What', 'Figure', 'Target', 'Met'],
    ...verdicts.map(({ what, figure, target, met }) => [what, figure, target, word(met)]),
  ]);
}

function table([head = [], ...rows]: string[][]): string {
  const widths = head.map((_, column) =>
    Math.max(3, ...[head, ...rows].map((row) => row[column]?.length ?? 0)),
  );
  const line = (row: string[]): string =>
    `| ${widths.map((width, column) => (row[column] ?? '').padEnd(width)).join(' | ')} |`;
  return [head, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

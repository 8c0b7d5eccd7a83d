// What processes cost, from Linux's /proc. Elsewhere CPU time is NaN, which is printed as n/a.
import { existsSync, readdirSync, readFileSync } from 'node:fs';

const HAS_PROC = existsSync('/proc/self/smaps_rollup');

/** /proc counts in hundredths of a second on every kernel. */
const TICK_MS = 10;

/** Reading the memory of a process walks all its pages, so it is not done often. */
export const SAMPLE_EVERY_MS = 250;

/** In MB. */
export interface Memory {
  /** Resident in the bot's own process. */
  rss: number;
  /** The bot and its children, with each shared page divided among the processes that share it. */
  pss: number;
}

interface Process {
  pid: number;
  parent: number;
  cpuMs: number;
}

/** CPU time of the processes, their threads and their children, including the children that have ended. */
export function treeCpuMs(pids: number[]): number {
  return HAS_PROC ? sum(treeOf(pids).map(({ cpuMs }) => cpuMs)) : Number.NaN;
}

export function requireProc(): void {
  if (!HAS_PROC) throw new Error("Measuring memory needs Linux's /proc.");
}

export function memoryOf(pids: number[]): Memory {
  return {
    rss: sum(pids.map((pid) => megabytes(pid, /^Rss: +(\d+)/m))),
    pss: sum(treeOf(pids).map(({ pid }) => megabytes(pid, /^Pss: +(\d+)/m))),
  };
}

function treeOf(roots: number[]): Process[] {
  const all = readdirSync('/proc').flatMap((name) => (/^\d+$/.test(name) ? readProcess(Number(name)) : []));
  const tree = all.filter(({ pid }) => roots.includes(pid));
  for (const { pid } of tree) tree.push(...all.filter(({ parent }) => parent === pid));
  return tree;
}

function readProcess(pid: number): Process {
  const stat = readProc(pid, 'stat');
  // From the third field on: the second is the program's name, which may hold spaces.
  const fields = stat
    .slice(stat.lastIndexOf(')') + 2)
    .split(' ')
    .map(Number);
  return { pid, parent: fields[1] ?? 0, cpuMs: sum(fields.slice(11, 15)) * TICK_MS };
}

function megabytes(pid: number, line: RegExp): number {
  return Number(line.exec(readProc(pid, 'smaps_rollup'))?.[1] ?? 0) / 1024;
}

/** Empty for a process that has just ended. */
function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

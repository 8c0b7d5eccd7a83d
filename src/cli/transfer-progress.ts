import type { Progress } from '../store/backup/transfer.js';

const CLEAR_LINE = '\r\x1b[K';

/** Runs a backup or a restore, with its progress on one line if there is a terminal to show it. */
export async function withProgress<Result>(
  transfer: (progress: Progress) => Promise<Result>,
): Promise<Result> {
  let shown = '';
  const clear = (): void => {
    if (shown) process.stderr.write(CLEAR_LINE);
  };
  // Unlike death by a signal, an exit removes a half-written file.
  const interrupt = (signal: NodeJS.Signals): never => {
    clear();
    process.exit(signal === 'SIGINT' ? 130 : 143);
  };
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  try {
    return await transfer((step, share) => {
      const line = `${step} ${Math.floor(share * 100)}%`;
      if (!process.stderr.isTTY || line === shown) return;
      shown = line;
      process.stderr.write(CLEAR_LINE + line);
    });
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    clear();
  }
}

export function countValues(count: number): string {
  return `${count.toLocaleString('en')} ${count === 1 ? 'value' : 'values'}`;
}

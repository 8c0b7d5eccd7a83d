import { Worker } from 'node:worker_threads';
import { packageFile } from '../../base/package-files.js';
import { CALL_TIMEOUT_MS } from '../driver.js';

export function startThread(file: string, workerData: unknown): Worker {
  return new Worker(packageFile(`dist/src/store/sqlite/${file}`), {
    workerData,
    execArgv: [],
    // The thread keeps nothing between batches, so V8's usual young generation would be wasted memory.
    resourceLimits: { maxYoungGenerationSizeMb: 2 },
  });
}

export function untilEnded(worker: Worker): Promise<void> {
  return new Promise((resolve) => {
    // A thread that is stuck in the disk cannot be stopped, only left behind.
    const timer = setTimeout(() => {
      worker.unref();
      resolve();
    }, CALL_TIMEOUT_MS);
    worker.once('exit', () => {
      clearTimeout(timer);
      resolve();
    });
  });
}

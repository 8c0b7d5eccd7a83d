import { type ChildProcess, fork } from 'node:child_process';
import { setPriority } from 'node:os';
import { packageFile } from '../base/package-files.js';
import type { Painter, Picture } from './picture.js';

export interface StudioLimits {
  /** Pictures that may wait at once; one more is refused. */
  waiting: number;
  /** How long the process stays with nothing to draw. */
  idleMs: number;
  /** How long it may go without finishing a picture before it is taken to have hung. */
  stallMs: number;
  /** How long to refuse pictures after it has failed, so that a broken install costs few forks. */
  restMs: number;
}

/** The process answers each picture that it is sent, in order. */
export type StudioAnswer = { png: Buffer } | { error: string };

interface Order {
  resolve(png: Buffer): void;
  reject(error: Error): void;
}

const LIMITS: StudioLimits = { waiting: 32, idleMs: 3000, stallMs: 10_000, restMs: 1000 };

/** About a quarter of a contested core. At 10, a busy bot starves it and pictures take seconds. */
const NICENESS = 5;

function startProcess(): ChildProcess {
  const child = fork(packageFile('dist/src/pictures/studio-process.js'), {
    // Pictures use none of the machine's fonts, and listing them slows the start.
    env: { ...process.env, DISABLE_SYSTEM_FONTS_LOAD: '1' },
    execArgv: ['--max-semi-space-size=1', '--single-threaded', '--expose-gc'],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  child.unref();
  child.channel?.unref();
  try {
    if (child.pid) setPriority(child.pid, NICENESS);
  } catch {
    // Refused when the bot itself runs lower still, and then the child has inherited that.
  }
  return child;
}

/**
 * Draws in a child process that exists only while there is work. Unlike a worker thread it yields the
 * CPU to the bot, gives all its memory back, and can crash in native code without harm.
 */
export function createStudio(overrides: Partial<StudioLimits>): Painter {
  const limits = { ...LIMITS, ...overrides };
  const orders: Order[] = [];
  let child: ChildProcess | undefined;
  let timer: NodeJS.Timeout | undefined;
  let refusal: { error: Error; until: number } | undefined;

  function stop(): void {
    clearTimeout(timer);
    if (child?.pid) child.kill('SIGKILL');
    child = undefined;
  }

  function fail(reason: string, refuseMs: number = limits.restMs): void {
    stop();
    const error = new Error(reason);
    refusal = { error, until: performance.now() + refuseMs };
    for (const order of orders.splice(0)) order.reject(error);
  }

  /** Only the stall timer holds the event loop, and so only while somebody awaits a picture. */
  function watch(): void {
    clearTimeout(timer);
    timer =
      orders.length > 0
        ? setTimeout(fail, limits.stallMs, 'The drawing process stopped answering')
        : setTimeout(stop, limits.idleMs).unref();
  }

  function receive(answer: StudioAnswer): void {
    const order = orders.shift();
    if ('png' in answer) order?.resolve(answer.png);
    else order?.reject(new Error(`Could not draw the picture: ${answer.error}`));
    watch();
  }

  function start(): ChildProcess {
    const started = startProcess();
    started.on('message', (answer: StudioAnswer) => {
      if (child === started) receive(answer);
    });
    started.on('error', (error) => {
      if (child === started) fail(`The drawing process failed: ${error.message}`);
    });
    started.on('exit', (code, signal) => {
      if (child === started) fail(`The drawing process ended with ${signal ?? `code ${code}`}`);
    });
    return started;
  }

  return {
    draw(picture: Picture): Promise<Buffer> {
      return new Promise((resolve, reject) => {
        if (refusal && performance.now() < refusal.until) throw refusal.error;
        if (orders.length >= limits.waiting) throw new Error('Too many pictures are waiting to be drawn');
        child ??= start();
        child.send(picture);
        if (orders.push({ resolve, reject }) === 1) watch();
      });
    },
    async close(): Promise<void> {
      const last = child;
      last?.ref();
      const ended = last?.pid ? new Promise((resolve) => last.once('exit', resolve)) : undefined;
      fail('The painter is closed', Number.POSITIVE_INFINITY);
      await ended;
    },
  };
}

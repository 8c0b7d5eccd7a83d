import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import pg from 'pg';

const run = promisify(execFile);
const EXE = process.platform === 'win32' ? '.exe' : '';

export interface Postgres {
  /** The URL of a new, empty database. `options` are those of CREATE DATABASE. */
  freshUrl(options?: string): Promise<string>;
  /** Stops the server as a crash would: no checkpoint, and every connection cut. */
  crash(): Promise<void>;
  /** Starts it again on the same port, and waits for its recovery. */
  start(): Promise<void>;
  /** Removes everything that this made. */
  cleanUp(): Promise<void>;
}

/**
 * The server that TEST_DATABASE_URL names, or else a throwaway one. A given server is never stopped:
 * whoever needs `crash` calls `startThrowawayPostgres`.
 */
export async function startPostgres(): Promise<Postgres> {
  const url = process.env.TEST_DATABASE_URL;
  if (!url) return startThrowawayPostgres();
  const made: string[] = [];
  const refuse = () =>
    Promise.reject(new Error('The server of TEST_DATABASE_URL is not ours to stop or start'));
  return {
    freshUrl: (options) => createDatabase(url, options, made),
    crash: refuse,
    start: refuse,
    async cleanUp() {
      for (const name of made) await sql(url, `DROP DATABASE ${name} WITH (FORCE)`);
    },
  };
}

export async function startThrowawayPostgres(): Promise<Postgres> {
  const bin = findPrograms();
  const folder = mkdtempSync(join(tmpdir(), 'crittercrawl-postgres-'));
  const data = join(folder, 'data');
  const options = { cwd: folder, ...(await unprivilegedUser()) };
  if (options.uid) chownSync(folder, options.uid, options.gid as number);
  const password = randomBytes(12).toString('hex');
  writeFileSync(join(folder, 'password'), password);
  const setup = ['-U', 'postgres', '-A', 'scram-sha-256', '--pwfile=password', '-E', 'UTF8', '--locale=C'];
  await run(join(bin, 'initdb'), ['-D', data, '--no-sync', ...setup], options);

  const port = await freePort();
  const url = `postgres://postgres:${password}@127.0.0.1:${port}/postgres`;
  let server: ChildProcess | undefined;
  const isRunning = () => server?.exitCode === null && server.signalCode === null;
  const abandon = () => server?.kill('SIGQUIT');
  process.once('exit', abandon);

  async function start() {
    if (isRunning()) return;
    const settings = ['-p', String(port), '-h', '127.0.0.1', '-c', 'unix_socket_directories='];
    server = spawn(join(bin, 'postgres'), ['-D', data, ...settings], {
      ...options,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    let log = '';
    server.stderr?.on('data', (chunk) => {
      log = (log + chunk).slice(-2000);
    });
    const deadline = Date.now() + 50_000;
    while (!(await sql(url, 'SELECT 1').catch(() => null))) {
      if (!isRunning() || Date.now() > deadline) throw new Error(`PostgreSQL did not start:\n${log}`);
      await sleep(50);
    }
  }

  async function crash() {
    if (!server || !isRunning()) return;
    const stop = ['stop', '-D', data, '--mode=immediate', '--no-wait'];
    await Promise.all([once(server, 'exit'), run(join(bin, 'pg_ctl'), stop, options)]);
  }

  await start();
  return {
    freshUrl: (options) => createDatabase(url, options, []),
    crash,
    start,
    async cleanUp() {
      await crash();
      process.off('exit', abandon);
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

/** Runs SQL on a connection of its own, and gives the rows. */
export async function sql(url: string, text: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url);
  client.on('error', () => {});
  try {
    await client.connect();
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function createDatabase(serverUrl: string, options: string | undefined, made: string[]) {
  const name = `crittercrawl_test_${randomBytes(6).toString('hex')}`;
  await sql(serverUrl, `CREATE DATABASE ${name} TEMPLATE template0 ${options ?? ''}`);
  made.push(name);
  const url = new URL(serverUrl);
  url.pathname = name;
  return url.href;
}

/** Debian keeps the server's programs off the PATH, in a folder for each version. */
function findPrograms(): string {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((v) => join(debian, v, 'bin')),
  ];
  const found = folders.find((folder) =>
    ['initdb', 'postgres', 'pg_ctl'].every((name) => existsSync(join(folder, name + EXE))),
  );
  if (found) return found;
  throw new Error(
    'No PostgreSQL server was found. Install one (apt-get install postgresql), or set TEST_DATABASE_URL.',
  );
}

/** PostgreSQL refuses to run as root. */
async function unprivilegedUser(): Promise<{ uid?: number; gid?: number }> {
  if (process.getuid?.() !== 0) return {};
  const id = async (flag: string) => Number((await run('id', [flag, 'nobody'])).stdout);
  return { uid: await id('-u'), gid: await id('-g') };
}

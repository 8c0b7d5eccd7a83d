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
import { startRelay } from './relay.js';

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

/** `files` go into the data folder before the first start, such as a certificate or a pg_hba.conf. */
export async function startThrowawayPostgres(files: Record<string, string> = {}): Promise<Postgres> {
  const bin = findPrograms();
  const folder = mkdtempSync(join(tmpdir(), 'crittercrawl-postgres-'));
  const data = join(folder, 'data');
  const options = { cwd: folder, ...(await unprivilegedUser()) };
  if (options.uid) chownSync(folder, options.uid, options.gid as number);
  const password = randomBytes(12).toString('hex');
  writeFileSync(join(folder, 'password'), password);
  const setup = ['-U', 'postgres', '-A', 'scram-sha-256', '--pwfile=password', '-E', 'UTF8', '--locale=C'];
  await run(join(bin, 'initdb'), ['-D', data, '--no-sync', ...setup], options);
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(data, name), text, { mode: 0o600 });
    if (options.uid) chownSync(join(data, name), options.uid, options.gid as number);
  }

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
    await untilAnswering(server, url);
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

/** A real PgBouncer before the server of `serverUrl`. `through` turns a database's URL into its pooled one. */
export async function startPgBouncer(serverUrl: string, mode: 'session' | 'transaction') {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  const program = folders.map((folder) => join(folder, `pgbouncer${EXE}`)).find(existsSync);
  if (!program) throw new Error('PgBouncer was not found. Install it (apt-get install pgbouncer).');
  const folder = mkdtempSync(join(tmpdir(), 'crittercrawl-pgbouncer-'));
  const options = { cwd: folder, ...(await unprivilegedUser()) };
  if (options.uid) chownSync(folder, options.uid, options.gid as number);
  const server = new URL(serverUrl);
  const port = await freePort();
  writeFileSync(join(folder, 'users'), `"${server.username}" "${decodeURIComponent(server.password)}"`);
  const settings = [
    '[databases]',
    `* = host=${server.hostname} port=${server.port || 5432}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = scram-sha-256',
    'auth_file = users',
    `pool_mode = ${mode}`,
    // A client gets another session each time, so that nothing can rely on keeping one.
    'server_round_robin = 1',
    // Every test has a database of its own, and their sessions must not add up.
    'server_idle_timeout = 3',
    'server_login_retry = 1',
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), settings.join('\n'));
  const child = spawn(program, ['pgbouncer.ini'], { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
  const closed = once(child, 'close');
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  const through = (url: string) => Object.assign(new URL(url), { host: `127.0.0.1:${port}` }).href;
  await untilAnswering(child, through(serverUrl));
  return {
    through,
    async cleanUp() {
      kill();
      await closed;
      process.off('exit', kill);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** The same database through a relay that holds all that passes, either way, for `delayMs`. */
export async function atDistance(serverUrl: string, delayMs: number) {
  const url = new URL(serverUrl);
  const { port, close } = await startRelay({ host: url.hostname, port: Number(url.port || 5432) }, delayMs);
  url.host = `127.0.0.1:${port}`;
  return { url: url.href, close };
}

/** Lends a throwaway server. */
export async function withPostgres<T>(use: (postgres: Postgres) => Promise<T>): Promise<T> {
  const postgres = await startThrowawayPostgres();
  return use(postgres).finally(() => postgres.cleanUp());
}

async function untilAnswering(child: ChildProcess, url: string) {
  let log = '';
  child.stderr?.on('data', (chunk) => {
    log = (log + chunk).slice(-2000);
  });
  const deadline = Date.now() + 50_000;
  while (!(await sql(url, 'SELECT 1').catch(() => null))) {
    const hasEnded = child.exitCode !== null || child.signalCode !== null;
    if (hasEnded || Date.now() > deadline) throw new Error(`${child.spawnfile} did not start:\n${log}`);
    await sleep(50);
  }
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

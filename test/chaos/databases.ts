// A trigger copies each write to a journal, in the write's own transaction. So the checker sees every
// version of every save that was really committed, and the bot knows nothing of it.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { openForReading } from '../../src/store/sqlite/file.js';
import { sql } from '../support/postgres.js';

export interface Value {
  key: string;
  json: string;
}

export interface Write extends Value {
  /** The same for all that was committed together. */
  commit: string;
}

export interface Database {
  url: string;
  /** Makes the tables if need be, and begins the journal. No bot may be running. */
  watch(build: string): Promise<void>;
  /** The writes to the keys that are LIKE `pattern`, oldest first. */
  journal(pattern: string): AsyncIterable<Write>;
  values(): Promise<Value[]>;
}

type Query = (text: string) => Promise<unknown[]>;

const BATCH = 2000;

const SQLITE_JOURNAL = `
  CREATE TABLE journal (place INTEGER PRIMARY KEY, "commit" TEXT, key TEXT, json TEXT);
  ${['INSERT', 'UPDATE']
    .map(
      (event) => `CREATE TRIGGER on_${event} AFTER ${event} ON entries BEGIN
        INSERT INTO journal VALUES (NULL, 'sqlite-' || NEW.revision, NEW.key, NEW.json);
      END;`,
    )
    .join('\n')}`;

// A row's lock is held until its commit, so `place` puts the writes to any one key in order.
const POSTGRES_JOURNAL = `
  CREATE TABLE journal (place bigserial PRIMARY KEY, "commit" text, key text, json text);
  CREATE FUNCTION keep() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO journal VALUES (DEFAULT, 'postgres-' || txid_current(), NEW.key, NEW.json);
    RETURN NULL;
  END $$;
  CREATE TRIGGER keep AFTER INSERT OR UPDATE ON crittercrawl FOR EACH ROW WHEN (NEW.json <> '')
  EXECUTE FUNCTION keep();`;

export function sqliteDatabase(folder: string): Database {
  const location = { type: 'sqlite', path: join(folder, 'chaos.sqlite'), key: null } as const;
  const query: Query = async (text) => {
    const db = openForReading(location);
    try {
      return db.prepare(text).all();
    } finally {
      db.close();
    }
  };
  return {
    url: `sqlite://${location.path}`,
    // A connection that lingered in this process would spare the bot its recovery after a kill.
    watch: (build) =>
      runWith(
        build,
        'sqlite/file.js',
        `const file = store.openForWriting(${JSON.stringify(location)});
        file.db.exec(${JSON.stringify(SQLITE_JOURNAL)});
        file.close();`,
      ),
    journal: (pattern) => readJournal(query, pattern),
    values: () => query('SELECT key, json FROM entries') as Promise<Value[]>,
  };
}

export function postgresDatabase(url: string): Database {
  const query: Query = (text) => sql(url, text);
  return {
    url,
    async watch(build) {
      const options = JSON.stringify({ url, key: null });
      await runWith(
        build,
        'open.js',
        `await (await store.openStore({ ...${options}, logger: console })).close()`,
      );
      await query(POSTGRES_JOURNAL);
    },
    journal: (pattern) => readJournal(query, pattern),
    values: () => query('SELECT key, json FROM crittercrawl') as Promise<Value[]>,
  };
}

/** Runs code in a process of its own, with one of the build's store modules as `store`. */
async function runWith(build: string, module: string, code: string): Promise<void> {
  const url = JSON.stringify(pathToFileURL(join(build, 'dist/src/store', module)));
  const script = `import * as store from ${url}; ${code}`;
  await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script]);
}

async function* readJournal(query: Query, pattern: string): AsyncIterable<Write> {
  for (let after = 0; ; ) {
    const rows = (await query(
      `SELECT * FROM journal WHERE place > ${after} AND key LIKE '${pattern}' ORDER BY place LIMIT ${BATCH}`,
    )) as (Write & { place: number })[];
    yield* rows;
    if (rows.length < BATCH) return;
    after = Number(rows.at(-1)?.place);
  }
}

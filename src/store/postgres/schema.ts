import type pg from 'pg';
import { OwnerError } from '../../base/owner-error.js';
import { describe } from './connection.js';

/** The SQLSTATE with which crittercrawl_commit refuses a revision that is out of date. */
export const CONFLICT = 'CC409';

/** "Crtr", as an advisory lock: two CREATE TABLEs at once collide, even with IF NOT EXISTS. */
const SETUP_LOCK = 0x43727472;

// The values are text, as jsonb would rewrite them. Revisions come from one sequence, so a key that is
// deleted and made again never repeats one. The function makes a commit one statement and one round trip.
const SCHEMA = `
  CREATE TABLE crittercrawl (
    key text COLLATE "C" PRIMARY KEY,
    revision bigserial,
    json text NOT NULL
  ) WITH (fillfactor = 80);

  CREATE OR REPLACE FUNCTION crittercrawl_commit(keys text[], revisions bigint[], texts text[])
  RETURNS void LANGUAGE plpgsql AS $$
  BEGIN
    IF current_setting('synchronous_commit') = 'off' THEN
      PERFORM set_config('synchronous_commit', 'on', true);
    END IF;
    FOR i IN 1 .. cardinality(keys) LOOP
      IF revisions[i] = 0 THEN
        INSERT INTO crittercrawl (key, json) VALUES (keys[i], coalesce(texts[i], '')) ON CONFLICT DO NOTHING;
      ELSE
        UPDATE crittercrawl SET revision = DEFAULT, json = coalesce(texts[i], '')
        WHERE key = keys[i] AND revision = revisions[i];
      END IF;
      IF NOT FOUND THEN
        RAISE 'a value changed after it was read' USING ERRCODE = '${CONFLICT}';
      END IF;
      IF texts[i] IS NULL THEN
        DELETE FROM crittercrawl WHERE key = keys[i];
      END IF;
    END LOOP;
  END $$;`;

/** Throws an `OwnerError` if the name is taken by a table that is not ours. */
export async function hasSchema(client: pg.Client): Promise<boolean> {
  const { rows } = await client.query<{ name: string }>(
    `SELECT attname AS name FROM pg_attribute
     WHERE attrelid = to_regclass('crittercrawl') AND attnum > 0 AND NOT attisdropped`,
  );
  if (rows.length === 0) return false;
  if (['key', 'revision', 'json'].every((column) => rows.some(({ name }) => name === column))) return true;
  throw new OwnerError(
    `${describe(client)} has a table named crittercrawl that Crittercrawl did not make. Point DATABASE_URL at another database.`,
  );
}

export async function createSchema(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ server_encoding: string }>('SHOW server_encoding');
  const encoding = rows[0]?.server_encoding;
  // SQL_ASCII stores the bytes that it is given.
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII') {
    throw new OwnerError(
      `${describe(client)} is encoded in ${encoding}, which cannot hold every player's name. Create the database with ENCODING 'UTF8'.`,
    );
  }
  // Taken outside a transaction, so that the check after it sees the table of whoever held it before.
  await client.query(`SET lock_timeout = '10s'; SELECT pg_advisory_lock(${SETUP_LOCK})`);
  if (!(await hasSchema(client))) await client.query(SCHEMA);
  await client.query(`SELECT pg_advisory_unlock(${SETUP_LOCK})`);
}

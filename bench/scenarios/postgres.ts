import { sql, startThrowawayPostgres } from '../../test/support/postgres.js';
import type { Arena } from '../arena.js';
import { PLAYERS } from '../crowd.js';
import { atLeast, measured, type Report, rateFigures } from '../report.js';
import { compareRates, flatOut, type Trial, type Turn } from '../turns.js';

export async function postgres(arena: Arena): Promise<Report> {
  const server = await startThrowawayPostgres();
  arena.onClose(() => server.cleanUp());

  async function onPostgres(processes: number): Promise<Trial<Turn>> {
    const url = await server.freshUrl();
    const [{ pid } = {}] = await sql(
      url,
      "SELECT split_part(pg_read_file('postmaster.pid'), chr(10), 1) AS pid",
    );
    const bot = await arena.crittercrawl({ DATABASE_URL: url }, processes);
    return flatOut({ ...bot, pids: [...bot.pids, Number(pid)] });
  }

  const bots = await compareRates(arena.options, {
    SQLite: flatOut(await arena.crittercrawl()),
    'PostgreSQL, one process': await onPostgres(1),
    'PostgreSQL, two processes': await onPostgres(2),
  });
  const one = bots['PostgreSQL, one process'].rate;
  return {
    figures: rateFigures(bots),
    verdicts: [
      atLeast('Speed on PostgreSQL ÷ on SQLite', one / bots.SQLite.rate, 0.7),
      measured(
        'Speed on PostgreSQL with two processes ÷ with one',
        bots['PostgreSQL, two processes'].rate / one,
      ),
    ],
    notes: [
      `PostgreSQL runs on the same cores with its default settings, and its CPU time counts as the bot's. Two processes have a shard, a server and ${PLAYERS / 2} players each.`,
    ],
  };
}

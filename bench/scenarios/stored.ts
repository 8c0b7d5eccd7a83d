import type { Arena } from '../arena.js';
import { PLAYERS } from '../crowd.js';
import type { Database } from '../databases/stock.js';
import { storedPlayers } from '../players/stored.js';
import { atLeast, fixed, type Report, rateFigures } from '../report.js';
import { compareRates, pressing, type Trial, type Turn } from '../turns.js';

export async function stored(arena: Arena): Promise<Report> {
  const [small, large] = [await arena.stock.small(), await arena.stock.large()];
  const bots = await compareRates(arena.options, {
    'Small database': await spread(arena, small),
    'Large database': await spread(arena, large),
  });
  const what = `Speed with ${fixed(large.players)} stored players ÷ with ${fixed(small.players)}`;
  return {
    figures: rateFigures(bots),
    verdicts: [atLeast(what, bots['Large database'].rate / bots['Small database'].rate, 0.8)],
    notes: [
      `The files hold ${fixed(small.megabytes)} MB and ${fixed(large.megabytes)} MB: copies of played saves and collections, without their older log pages. They were just written, so the system's cache holds as much as fits. ${PLAYERS} presses are under way at a time, each by a stored player drawn at random.`,
    ],
  };
}

async function spread(arena: Arena, database: Database): Promise<Trial<Turn>> {
  const bot = await arena.crittercrawl({ DATABASE_URL: database.url });
  return pressing(bot, storedPlayers(bot.discord, database, PLAYERS));
}

import type { Arena } from '../arena.js';
import { BUSY_SERVER, veteranId } from '../databases/ids.js';
import { VETERANS } from '../databases/stock.js';
import { mazePlayer } from '../players/maze.js';
import { atLeast, type Report, rateFigures } from '../report.js';
import { compareRates, pressing, type Trial, type Turn } from '../turns.js';

export async function veterans(arena: Arena): Promise<Report> {
  const bots = await compareRates(arena.options, {
    'New saves': await playAs(arena, () => undefined),
    'Full saves': await playAs(arena, veteranId),
  });
  const ratio = bots['Full saves'].rate / bots['New saves'].rate;
  return {
    figures: rateFigures(bots),
    verdicts: [atLeast('Speed with a full log and 50 creatures ÷ with a new save', ratio, 0.8)],
    notes: [
      'A full log drops a page for each one that it gains. A full collection hatches nothing, so it uploads no pictures.',
    ],
  };
}

async function playAs(arena: Arena, idOf: (index: number) => string | undefined): Promise<Trial<Turn>> {
  const bot = await arena.crittercrawl({ DATABASE_URL: (await arena.stock.small()).url });
  const users = Array.from({ length: VETERANS }, (_, index) =>
    bot.discord.user('Player', { id: idOf(index), place: BUSY_SERVER }),
  );
  return pressing(bot, users.map(mazePlayer));
}

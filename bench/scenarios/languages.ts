import type { Arena } from '../arena.js';
import { PLAYERS } from '../crowd.js';
import { atLeast, type Report, rateFigures } from '../report.js';
import { compareRates, pressing } from '../turns.js';

export async function languages(arena: Arena): Promise<Report> {
  const bot = await arena.crittercrawl();
  const { English, Polish } = await compareRates(arena.options, {
    English: pressing(bot, bot.players(PLAYERS, ['en-GB'])),
    Polish: pressing(bot, bot.players(PLAYERS, ['pl'])),
  });
  return {
    figures: rateFigures({ English, Polish }),
    verdicts: [atLeast('Speed in Polish ÷ in English', Polish.rate / English.rate, 0.9)],
  };
}

import type { Arena } from '../arena.js';
import { PLAYERS } from '../crowd.js';
import { atLeast, measured, type Report, rateFigures } from '../report.js';
import { compareRates, flatOut } from '../turns.js';

export async function moves(arena: Arena): Promise<Report> {
  const bots = await compareRates(arena.options, {
    Floor: flatOut(await arena.floor()),
    Crittercrawl: flatOut(await arena.crittercrawl()),
    'Stock Keyv': flatOut(await arena.stockKeyv()),
    Snake: flatOut(await arena.snake()),
  });
  const { rate } = bots.Crittercrawl;
  return {
    figures: rateFigures(bots),
    verdicts: [
      atLeast("Moves a second ÷ the floor's", rate / bots.Floor.rate, 1),
      atLeast("Moves a second ÷ the stock Keyv bot's", rate / bots['Stock Keyv'].rate, 3.5),
      measured("Moves a second ÷ Snake's", rate / bots.Snake.rate),
    ],
    notes: [
      `${PLAYERS} players in one server each press as soon as they are answered. Snake edits its message for every move, and discord.js sends at most 50 edits a second.`,
    ],
  };
}

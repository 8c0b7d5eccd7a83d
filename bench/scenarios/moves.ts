import type { Arena } from '../arena.js';
import { PLAYERS } from '../crowd.js';
import { atLeast, atMost, measured, type Report, rateFigures } from '../report.js';
import { fallInRatio } from '../statistics.js';
import { compareRates, flatOut } from '../turns.js';

export async function moves(arena: Arena): Promise<Report> {
  const { against } = arena.options;
  const bots = await compareRates(arena.options, {
    Floor: flatOut(await arena.floor()),
    Crittercrawl: flatOut(await arena.crittercrawl()),
    ...(against && { 'The other checkout': flatOut(await arena.otherCheckout(against)) }),
    'Stock Keyv': flatOut(await arena.stockKeyv()),
    Snake: flatOut(await arena.snake()),
  });
  const { rate, rates } = bots.Crittercrawl;
  const verdicts = [
    atLeast("Moves a second ÷ the floor's", rate / bots.Floor.rate, 1),
    atLeast("Moves a second ÷ the stock Keyv bot's", rate / bots['Stock Keyv'].rate, 3.5),
    measured("Moves a second ÷ Snake's", rate / bots.Snake.rate),
  ];
  const other = bots['The other checkout'];
  if (other) {
    const fall = fallInRatio(bots.Floor.rates, other.rates, rates);
    verdicts.push(atMost("The other checkout's ratio to the floor, less this one's", fall, 0.05));
  }
  return {
    figures: rateFigures(bots),
    verdicts,
    notes: [
      `${PLAYERS} players in one server each press as soon as they are answered. Snake edits its message for every move, and discord.js sends at most 50 edits a second.`,
    ],
  };
}

import type { Arena } from '../arena.js';
import { PLAYERS } from '../crowd.js';
import { type Mix, mixedPlayer } from '../players/mixed.js';
import { atLeast, fixed, type Report, rateFigures } from '../report.js';
import { compareRates, flatOut, pressing } from '../turns.js';

export async function mixed(arena: Arena): Promise<Report> {
  const [floor, ours] = [await arena.floor(), await arena.crittercrawl()];
  const mix: Mix = { actions: 0, withPicture: 0 };
  const players = Array.from({ length: PLAYERS }, () =>
    mixedPlayer(ours.discord.user('Player'), ours.discord.user('Friend'), mix),
  );
  const bots = await compareRates(arena.options, {
    Floor: flatOut(floor),
    Crittercrawl: pressing(ours, players),
  });
  return {
    figures: rateFigures(bots),
    verdicts: [
      atLeast("Mixed actions a second ÷ the floor's", bots.Crittercrawl.rate / bots.Floor.rate, 0.8),
    ],
    notes: [
      `${PLAYERS} players press any button, and now and then type a command or challenge a friend. Refusals don't count. ${fixed((100 * mix.withPicture) / mix.actions, 1)}% of the answers had a picture.`,
    ],
  };
}

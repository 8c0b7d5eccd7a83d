import type { Arena } from '../arena.js';
import { PLAYERS } from '../crowd.js';
import { storedPlayers } from '../players/stored.js';
import { atLeast, fixed, type Report, rateFigures } from '../report.js';
import { compareRates, pressing } from '../turns.js';

export async function stored(arena: Arena): Promise<Report> {
  const [small, large] = [await arena.stock.small(), await arena.stock.large()];
  const onSmall = await arena.crittercrawl({ DATABASE_URL: small.url });
  const onLarge = await arena.crittercrawl({ DATABASE_URL: large.url });
  const bots = await compareRates(arena.options, {
    'Small, 1,000 playing': pressing(onSmall, storedPlayers(onSmall.discord, small, PLAYERS)),
    'Large, 1,000 playing': pressing(onLarge, storedPlayers(onLarge.discord, large, PLAYERS, small.players)),
    'Large, all playing': pressing(onLarge, storedPlayers(onLarge.discord, large, PLAYERS)),
  });
  const what = `Speed with ${fixed(large.players)} stored players ÷ with ${fixed(small.players)}`;
  const { rate } = bots['Small, 1,000 playing'];
  return {
    figures: rateFigures(bots),
    verdicts: [
      atLeast(`${what}, as many playing`, bots['Large, 1,000 playing'].rate / rate, 0.8),
      atLeast(`${what}, all of them playing`, bots['Large, all playing'].rate / rate, 0.8),
    ],
    notes: [
      `The files hold ${fixed(small.megabytes)} MB and ${fixed(large.megabytes)} MB: copies of played saves and collections, without their older log pages. ${PLAYERS} presses are under way at a time, each by a player drawn at random from those playing. When all are playing, nearly every press reads a save that nobody has touched since the file was made.`,
    ],
  };
}

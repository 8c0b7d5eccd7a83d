import { setTimeout as sleep } from 'node:timers/promises';
import type { Arena, Contender } from '../arena.js';
import { PLAYERS, whilePressing } from '../crowd.js';
import { atMost, fixed, type Report } from '../report.js';

export async function calls(arena: Arena): Promise<Report> {
  const { seconds } = arena.options;
  const bots = {
    Floor: await count(await arena.floor(), seconds),
    Crittercrawl: await count(await arena.crittercrawl(), seconds),
    'Stock Keyv': await count(await arena.stockKeyv(), seconds),
    Snake: await count(await arena.snake(), seconds),
  };
  return {
    figures: [
      ['', 'Presses', 'HTTP calls'],
      ...Object.entries(bots).map(([name, bot]) => [name, fixed(bot.presses), fixed(bot.calls)]),
    ],
    verdicts: [atMost('HTTP calls per press', bots.Crittercrawl.calls / bots.Crittercrawl.presses, 1)],
  };
}

/** A count needs no warm-up and no rounds. It takes in every call, on any route, until the last answer. */
async function count(contender: Contender, seconds: number): Promise<{ presses: number; calls: number }> {
  const callsSoFar = (): number =>
    Object.values(contender.discord.calls).reduce((sum, calls) => sum + calls, 0);
  const players = contender.players(PLAYERS);
  await Promise.all(players.map((player) => player.prepare()));
  const before = callsSoFar();
  const { presses } = await whilePressing(players, (tally) => sleep(seconds * 1000, tally));
  return { presses, calls: callsSoFar() - before };
}

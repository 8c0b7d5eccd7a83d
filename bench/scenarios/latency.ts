import type { Arena, Contender } from '../arena.js';
import { atMost, fixed, type Report } from '../report.js';
import { compare, pressing, type Trial, type Turn } from '../turns.js';

export async function latency(arena: Arena): Promise<Report> {
  const bots = await compare(arena.options, {
    Floor: alone(await arena.floor()),
    Crittercrawl: alone(await arena.crittercrawl()),
    'Stock Keyv': alone(await arena.stockKeyv()),
    Snake: alone(await arena.snake()),
  });
  return {
    figures: [
      ['', 'Median, ms', '99th percentile, ms', 'Bot CPU per move, ms'],
      ...Object.entries(bots).map(([name, bot]) => [
        name,
        fixed(bot.medianMs, 2),
        fixed(bot.p99Ms, 2),
        fixed(bot.botCpuMs, 3),
      ]),
    ],
    verdicts: [
      atMost("One player's median − the floor's, ms", bots.Crittercrawl.medianMs - bots.Floor.medianMs, 1.5),
    ],
  };
}

function alone(contender: Contender): Trial<Turn> {
  return pressing(contender, contender.players(1));
}

import { setTimeout as sleep } from 'node:timers/promises';
import type { Arena, Contender } from '../arena.js';
import { LOCALES, PLAYERS, whilePressing } from '../crowd.js';
import { type Memory, memoryOf, requireProc, SAMPLE_EVERY_MS } from '../processes.js';
import { atMost, fixed, measured, type Report } from '../report.js';
import { medians } from '../statistics.js';
import { compare, type Trial } from '../turns.js';

export async function memory(arena: Arena): Promise<Report> {
  requireProc();
  const all: Record<'floor' | 'ours', Memory[]> = { floor: [], ours: [] };
  const usual = await compare(arena.options, {
    floor: sampled(await arena.floor(), all.floor),
    ours: sampled(await arena.crittercrawl(), all.ours),
  });
  const floor = { ...usual.floor, peakPss: Math.max(...all.floor.map(({ pss }) => pss)) };
  const ours = { ...usual.ours, peakPss: Math.max(...all.ours.map(({ pss }) => pss)) };
  const bots = { Floor: floor, Crittercrawl: ours };
  return {
    figures: [
      ['', "Bot's RSS, MB", "Whole tree's PSS, MB", "Whole tree's highest PSS, MB"],
      ...Object.entries(bots).map(([name, { rss, pss, peakPss }]) => [
        name,
        fixed(rss),
        fixed(pss),
        fixed(peakPss),
      ]),
    ],
    verdicts: [
      atMost("The bot's RSS ÷ the floor's", ours.rss / floor.rss, 1.3),
      atMost("The whole tree's PSS ÷ the floor's", ours.pss / floor.pss, 1.3),
      measured("The whole tree's highest PSS ÷ the floor's", ours.peakPss / floor.peakPss),
    ],
    notes: [
      `Sampled while ${PLAYERS} players press, in all ${LOCALES.length} languages. The tree includes the process that draws pictures, whenever it is running. The highest figure is that of the whole scenario, warm-up included.`,
    ],
  };
}

/** Gives a turn's median, and adds each sample to `all`. */
function sampled(contender: Contender, all: Memory[]): Trial<Memory> {
  const players = contender.players(PLAYERS, LOCALES);
  return (seconds) =>
    whilePressing(players, async () => {
      const samples: Memory[] = [];
      while (samples.length * SAMPLE_EVERY_MS < seconds * 1000) {
        await sleep(SAMPLE_EVERY_MS);
        samples.push(memoryOf(contender.pids));
      }
      all.push(...samples);
      return medians(samples);
    });
}

import type { Arena } from '../arena.js';
import { PLAYERS } from '../crowd.js';
import { Duelists } from '../players/duelists.js';
import { atMost, fixed, measured, type Report, type Verdict } from '../report.js';
import { compare, pressing, type Trial, type Turn } from '../turns.js';

const DUELS_A_SECOND = 20;

/** A busy bot with time to spare, and one with none, where pictures compete with moves for the CPU. */
const PAUSES_MS = { Paced: 100, 'Flat out': 0 };

/** A 99th percentile needs thousands of presses to hold still, and paced players make 500 a second. */
const TURN_STRETCH = 3;

type DuelTurn = Turn & { resultRate: number; pictureShare: number };

export async function pictures(arena: Arena): Promise<Report> {
  const bot = await arena.crittercrawl();
  const players = bot.players(PLAYERS);
  const duelists = new Duelists(bot.discord, DUELS_A_SECOND);
  const figures = [
    [
      'Other players',
      'Their moves a second',
      'Median, ms',
      '99th percentile, ms',
      'Results a second',
      'With their picture',
    ],
  ];
  const verdicts: Verdict[] = [];

  for (const [load, pauseMs] of Object.entries(PAUSES_MS)) {
    const others = pressing(bot, players, pauseMs);
    const alone: Trial<DuelTurn> = async (seconds) => ({
      ...(await others(seconds)),
      resultRate: 0,
      pictureShare: Number.NaN,
    });
    const beside: Trial<DuelTurn> = (seconds) => duelists.during(others(seconds));
    const turns = await compare(
      { ...arena.options, seconds: arena.options.seconds * TURN_STRETCH },
      { alone, beside },
    );
    figures.push(row(load, turns.alone), row(`${load}, beside duels`, turns.beside));
    const what = load.toLowerCase();
    verdicts.push(
      atMost(
        `Others' 99th percentile beside duels ÷ without, ${what}`,
        turns.beside.p99Ms / turns.alone.p99Ms,
        2,
      ),
      measured(`Share of results with their picture, ${what}`, turns.beside.pictureShare),
    );
  }
  return {
    figures,
    verdicts,
    notes: [
      `${DUELS_A_SECOND} quick duels begin each second, beside ${PLAYERS} maze players. Paced players pause for ${PAUSES_MS.Paced} ms on average between presses. Turns are ${TURN_STRETCH} times the usual length.`,
    ],
  };
}

function row(name: string, { rate, medianMs, p99Ms, resultRate, pictureShare }: DuelTurn): string[] {
  const share = Number.isNaN(pictureShare) ? '' : `${fixed(100 * pictureShare)}%`;
  return [name, fixed(rate), fixed(medianMs, 2), fixed(p99Ms, 2), fixed(resultRate, 1), share];
}

import { setTimeout as sleep } from 'node:timers/promises';
import type { Arena, Contender } from '../arena.js';
import { PLAYERS } from '../crowd.js';
import { ROUND_TRIP_MS } from '../distance.js';
import type { Player } from '../players/player.js';
import { atMost, fixed, measured, type Report } from '../report.js';
import { median } from '../statistics.js';
import { compare, flatOut } from '../turns.js';

const IDLE_SECONDS = 50;
const IDLE_PRESSES = 3;
/** Well under the three that a new connection takes. */
const ONE_ROUND_TRIP = 1.25;

export async function tls(arena: Arena): Promise<Report> {
  arena.isDistant = true;
  const [floor, ours] = [await arena.floor(), await arena.crittercrawl()];
  const busy = await compare(arena.options, { floor: flatOut(floor), ours: flatOut(ours) });
  console.error(`  ${IDLE_PRESSES} presses, ${IDLE_SECONDS} s apart`);
  const [floorIdle, oursIdle] = await Promise.all([afterIdling(floor), afterIdling(ours)]);
  return {
    figures: [
      ['', 'Median, ms', '99th percentile, ms', `After ${IDLE_SECONDS} idle seconds, ms`],
      ['Floor', fixed(busy.floor.medianMs), fixed(busy.floor.p99Ms), fixed(floorIdle)],
      ['Crittercrawl', fixed(busy.ours.medianMs), fixed(busy.ours.p99Ms), fixed(oursIdle)],
    ],
    verdicts: [
      atMost(
        `Round trips for a press after ${IDLE_SECONDS} idle seconds`,
        oursIdle / ROUND_TRIP_MS,
        ONE_ROUND_TRIP,
      ),
      measured(`Round trips for a press among ${PLAYERS} busy players`, busy.ours.medianMs / ROUND_TRIP_MS),
    ],
    notes: [
      `The gateway and the API are behind TLS, ${ROUND_TRIP_MS} ms away there and back. A wait runs from the event's leaving Discord to the answer's arrival there.`,
    ],
  };
}

/** One player's median wait, in ms. */
async function afterIdling(contender: Contender): Promise<number> {
  const [player] = contender.players(1) as [Player];
  const waits: number[] = [];
  while (waits.length < IDLE_PRESSES) {
    await player.prepare();
    await sleep(IDLE_SECONDS * 1000);
    const pressedAt = performance.now();
    if (!(await player.press())) throw new Error('A press after idling made no move');
    waits.push(performance.now() - pressedAt);
  }
  return median(waits);
}

import type { Board } from '../../../src/game/boards/board.js';
import { BOARD_NAMES, type BoardName } from '../../../src/game/boards/periods.js';
import { boardKey } from '../../../src/saves/board.js';
import type { Save } from '../../../src/saves/save.js';
import { CHAOS_CONTENT } from '../build.js';
import type { BossTotals } from './boss.js';
import type { CupTotals } from './cups.js';
import type { Find } from './finding.js';

const { dailyScoreAPoint } = CHAOS_CONTENT.rules.season;

/** Every board of every server counts just its members' scores, and lists the best of them in order. */
export function checkBoards(
  saves: Save[],
  stored: Map<string, unknown>,
  totals: { bosses: BossTotals; cups: CupTotals },
  find: Find,
): void {
  for (const guildId of new Set(saves.flatMap(({ servers }) => servers))) {
    const members = saves.filter(({ servers }) => servers.includes(guildId));
    for (const board of BOARD_NAMES) {
      const key = boardKey(guildId, board);
      const { entries = [], counts = [] } = (stored.get(key) ?? {}) as Partial<Board>;
      const earned = new Map(members.map((save) => [save.name, scoresOf(save, guildId, totals)[board]]));
      for (const { name, score } of entries) {
        if (score !== earned.get(name))
          find('wrong', `${name} has ${score} on ${key}, and has earned ${earned.get(name)}`);
      }
      const scores = [...earned.values()].filter((score) => score !== null).sort((a, b) => b - a);
      const counted = counts.flatMap((score, at) => (at % 2 === 0 ? Array(counts[at + 1]).fill(score) : []));
      const listed = entries.map(({ score }) => score);
      if (`${counted}` !== `${scores}` || `${listed}` !== `${scores.slice(0, listed.length)}`)
        find('wrong', `${key} counts [${counted}] and lists [${listed}], of [${scores}]`);
    }
  }
}

/** Null is for one who is not on that board. A run stays within one day, so it has one daily. */
function scoresOf(
  { name, records }: Save,
  guildId: string,
  { bosses, cups }: { bosses: BossTotals; cups: CupTotals },
): Record<BoardName, number | null> {
  const member = `${guildId}:${name}`;
  const daily = records.daily?.score ?? null;
  return {
    maze: records.bestScore || null,
    duels: records.rating,
    wild: records.rung || null,
    daily,
    week: daily,
    boss: bosses.damage.of(member) || null,
    season:
      Math.ceil((daily ?? 0) / dailyScoreAPoint) + bosses.points.of(member) + cups.points.of(member) || null,
  };
}

import { OPENING_KINDS } from '../../game/boss/data.js';
import { count } from '../table.js';
import { mean } from '../trial.js';
import { times, type Verdict, within } from '../verdict.js';
import type { BossFigures } from './measure.js';
import type { Phase } from './sorties.js';
import type { ServerFigures } from './weeks.js';

export function judgeBosses({ phases, servers }: BossFigures): Verdict[] {
  const least = (ratio: (phase: Phase) => number): number => Math.min(...phases.map(ratio));
  const overAttacking = (phase: Phase): number => phase.careful.meanDamage / phase.attacking.meanDamage;
  const withOpening = (phase: Phase): number =>
    phase.opened[phase.bestOpening].meanDamage / phase.careful.meanDamage;
  const best = new Set(phases.map((phase) => phase.bestOpening));
  return [
    ...servers.map((server) =>
      within(
        `Bosses: weeks with 1 to 3 felled, ${count(server.members)} members`,
        [usualShare(server)],
        75,
        100,
      ),
    ),
    times('Sorties: careful play over attacking, at least', least(overAttacking), 1.3),
    times('Sorties: the best opening over none, at least', least(withOpening), 1.15),
    {
      what: 'Sorties: openings that are the best somewhere',
      figure: `${best.size} of ${OPENING_KINDS.length}`,
      target: 'all',
      met: best.size === OPENING_KINDS.length,
    },
    within(
      "Sorties: a newcomer's damage, of a veteran's",
      [mean(phases.map((phase) => phase.newcomer / phase.veteran))],
      50,
      100,
    ),
  ];
}

/** The bosses felled in each week from the second on, in all the servers. */
export function laterWeeks({ felled }: ServerFigures): number[] {
  return felled.flatMap((weeks) => weeks.slice(1));
}

function usualShare(server: ServerFigures): number {
  return mean(laterWeeks(server).map((felled) => Number(felled >= 1 && felled <= 3)));
}

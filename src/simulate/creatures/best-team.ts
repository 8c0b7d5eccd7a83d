import { TEAM_SIZE } from '../../game/creatures/team.js';

interface Contender<T> {
  team: T[];
  wins: number;
  duels: number;
}

/**
 * Each heat: how many duels each team plays, and how many teams go on. The first `varied` of those are
 * joined by the teams that differ from them in the last place.
 */
const HEATS = [
  { duels: 80, kept: 120, varied: 0 },
  { duels: 200, kept: 30, varied: 8 },
  { duels: 120, kept: 50, varied: 0 },
  { duels: 500, kept: 12, varied: 0 },
  { duels: 2000, kept: 1, varied: 0 },
];

/**
 * Searches for the team that wins most, starting from every leader in front of a bench of every one kind:
 * a poor species can be the best leader. `shareWon` plays so many duels with a team.
 */
export function bestTeam<T>(
  choices: T[],
  shareWon: (team: T[], duels: number) => number,
  progress: (share: number) => void,
): T[] {
  const entered = new Set<string>();
  const enter = (team: T[]): Contender<T>[] => {
    const key = team.map((member) => choices.indexOf(member)).join();
    if (entered.has(key)) return [];
    entered.add(key);
    return [{ team, wins: 0, duels: 0 }];
  };
  let field = choices.flatMap((leader) =>
    choices.flatMap((reserve) => enter([leader, ...Array<T>(TEAM_SIZE - 1).fill(reserve)])),
  );
  HEATS.forEach(({ duels, kept, varied }, done) => {
    progress((done + 1) / (HEATS.length + 1));
    for (const contender of field) {
      contender.wins += duels * shareWon(contender.team, duels);
      contender.duels += duels;
    }
    field.sort((a, b) => b.wins / b.duels - a.wins / a.duels);
    const variants = field
      .slice(0, varied)
      .flatMap(({ team }) => choices.flatMap((last) => enter(team.with(-1, last))));
    field = [...field.slice(0, kept), ...variants];
  });
  return field[0]?.team ?? [];
}

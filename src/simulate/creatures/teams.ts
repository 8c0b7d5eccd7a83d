import type { Species } from '../../game/content.js';
import type { Duel } from '../../game/creatures/duel.js';
import type { Entrant } from '../../game/creatures/fighter.js';
import { TEAM_SIZE } from '../../game/creatures/team.js';
import { diceFrom, pick } from '../../game/dice.js';
import { mean, repeat, seedFor, type Trial } from '../trial.js';
import { type Duellist, neverSwitching, playDuel, sensible } from './duellists.js';
import { entrantAt } from './duels.js';

export interface TeamFigures {
  /** The moves in duels between random teams, with sensible play on both sides. */
  lengths: number[];
  /** The share that sensible play wins against the same play with no switch. */
  switching: number;
  /** The strongest that the search found, and the share that it wins against random teams. */
  best: { species: string[]; won: number };
}

/** Any level from `team.hpLevel` up plays the same, when the levels are matched. */
const LEVEL = 15;
const DUELS = 8000;
/** Each round of the search: how many teams play, and how many duels each. The last one only measures. */
const HEATS = [
  { teams: 200, duels: 100 },
  { teams: 30, duels: 500 },
  { teams: 5, duels: 2000 },
  { teams: 1, duels: 8000 },
];
/** The search's first teams are drawn from this many of the species that win most. */
const FAVOURITES = 7;
const MOVES_PER_DUEL = 60;

/** Null if there are no species to make teams of. */
export function measureTeams(trial: Trial, rated: Species[]): TeamFigures | null {
  if (rated.length === 0) return null;
  const { rules } = trial.content;
  const dice = diceFrom(seedFor(trial, 'teams'));
  const entrants = rated.map((species) => entrantAt(species, LEVEL));
  const teamFrom = (choices: Entrant[]): Entrant[] =>
    Array.from({ length: TEAM_SIZE }, () => pick(choices, dice));
  const series = (duels: number, team: () => Entrant[], rival: Duellist | 'wild' = 'wild'): Outcome[] => {
    const outcomes: Outcome[] = [];
    const wanted = Math.ceil(duels * trial.effort);
    repeat(wanted, wanted * MOVES_PER_DUEL, () => {
      const pair: [Entrant[], Entrant[]] = [team(), teamFrom(entrants)];
      const duel = playDuel({ pair, duellists: [sensible(rules), rival] }, rules, dice);
      outcomes.push(outcomeOf(duel, pair));
      return duel.moves;
    });
    return outcomes;
  };
  const shareWon = (outcomes: Outcome[]): number => mean(outcomes.map((outcome) => outcome.won));

  trial.progress('Duelling in teams', 0);
  const random = series(2 * DUELS, () => teamFrom(entrants));
  const switching = shareWon(series(DUELS, () => teamFrom(entrants), neverSwitching(rules)));
  const netWins = (entrant: Entrant): number =>
    random.reduce(
      (net, { winners, losers }) =>
        net + Number(winners.includes(entrant)) - Number(losers.includes(entrant)),
      0,
    );
  const favourites = rankedBy(entrants, netWins).slice(0, FAVOURITES);

  // Three of one species are the likeliest to be too strong, so they always enter.
  let teams = favourites.map(({ item }) => Array.from({ length: TEAM_SIZE }, () => item));
  while (teams.length < (HEATS[0]?.teams ?? 0)) teams.push(teamFrom(favourites.map(({ item }) => item)));
  let won = 0;
  HEATS.forEach((heat, done) => {
    trial.progress('Duelling in teams', (done + 1) / (HEATS.length + 1));
    const ranked = rankedBy(teams.slice(0, heat.teams), (team) => shareWon(series(heat.duels, () => team)));
    teams = ranked.map(({ item }) => item);
    won = ranked[0]?.score ?? 0;
  });
  const species = (teams[0] ?? []).map((entrant) => entrant.species);
  return { lengths: random.map((outcome) => outcome.moves), switching, best: { species, won } };
}

interface Outcome {
  /** 1 if seat 0 won, and otherwise 0. */
  won: number;
  moves: number;
  winners: Entrant[];
  losers: Entrant[];
}

function outcomeOf({ result, moves }: Duel, [first, second]: [Entrant[], Entrant[]]): Outcome {
  return result?.winner === 0
    ? { won: 1, moves, winners: first, losers: second }
    : { won: 0, moves, winners: second, losers: first };
}

/** The highest score first. */
function rankedBy<T>(items: T[], scoreOf: (item: T) => number): { item: T; score: number }[] {
  return items.map((item) => ({ item, score: scoreOf(item) })).sort((a, b) => b.score - a.score);
}

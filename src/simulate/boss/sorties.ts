import { type BossData, type BossTemplate, OPENING_KINDS, type OpeningKind } from '../../game/boss/data.js';
import { beginSortie } from '../../game/boss/sortie.js';
import type { Sortie, SortieAction } from '../../game/boss/sortie-state.js';
import { takeTurn } from '../../game/boss/sortie-turn.js';
import { startersOf } from '../../game/creatures/collection.js';
import { atLevel, newCreature } from '../../game/creatures/creature.js';
import { type Entrant, entrantOf } from '../../game/creatures/fighter.js';
import { TEAM_SIZE } from '../../game/creatures/team.js';
import { type Dice, type DiceState, deriveSeed, diceFrom, pick } from '../../game/dice.js';
import { mean, type Trial } from '../trial.js';
import { attacking, careful, heedless, type Strategy, wary } from './strategies.js';

/** Sorties of one strategy, with one opening or none, against one boss in one phase. */
export interface Series {
  results: Pick<Sortie, 'damage' | 'added'>[];
  meanDamage: number;
  /** How often each move was made. */
  moves: Record<SortieAction['move'], number>;
}

/** A boss, calm or enraged. */
export interface Phase {
  boss: BossTemplate;
  enraged: boolean;
  attacking: Series;
  /** Attacking, with a retreat in time. */
  wary: Series;
  careful: Series;
  /** Careful play with each opening. */
  opened: Record<OpeningKind, Series>;
  /** The one that did best in practice sorties, which are not among those measured. */
  bestOpening: OpeningKind;
  /** The mean damage with any opening, by a careful player who takes no notice of it. */
  heedless: number;
  /** The mean damage of careful play with one level 1 starter, and with a full team at the top level. */
  newcomer: number;
  veteran: number;
}

const SORTIES = 150;
const MOST_BOSSES = 12;
/** So much that no sortie changes the boss's phase, or fells it. */
const BOSS_HP = 1e12;

/** Each part of the bosses' simulation has dice of its own. */
export function bossSeed({ seed }: Trial, ...labels: number[]): DiceState {
  return deriveSeed([seed, 4, 5, 6], ...labels);
}

/** Of the first dozen bosses, which bounds the time on any data. */
export function measurePhases(trial: Trial, data: BossData): Phase[] {
  const bosses = data.bosses.slice(0, MOST_BOSSES);
  return bosses.flatMap((boss, index) => {
    trial.progress('Fighting bosses', index / bosses.length);
    const phases = boss.enrageBelowPercent > 0 ? [false, true] : [false];
    return phases.map((enraged) => measurePhase(trial, data, boss, enraged));
  });
}

function measurePhase(trial: Trial, data: BossData, boss: BossTemplate, enraged: boolean): Phase {
  const { content } = trial;
  const { topLevel } = data.sortie;
  const entrant = (level: number, dice: Dice, among = content.species): Entrant =>
    entrantOf(atLevel(newCreature(pick(among, dice)), level), content);
  // Two teams in three are full, since eggs come early.
  const anyTeam = (dice: Dice): Entrant[] =>
    Array.from({ length: Math.min(TEAM_SIZE, dice.roll(1, 2 * TEAM_SIZE)) }, () =>
      entrant(dice.roll(1, topLevel), dice),
    );
  const hp = enraged ? (BOSS_HP * boss.enrageBelowPercent) / 200 : BOSS_HP;
  const standing = { ...boss, number: 1, hp, maxHp: BOSS_HP };

  // Every series meets the same teams, so that they differ by their play and not by their luck in the draw.
  const series = (strategy: Strategy, kind: OpeningKind | null, teamOf = anyTeam, draw = 0): Series => {
    const moves = { attack: 0, guard: 0, signature: 0, switch: 0, retreat: 0 };
    const results = Array.from({ length: Math.ceil(SORTIES * trial.effort) }, (_, index) => {
      const dice = diceFrom(bossSeed(trial, draw, data.bosses.indexOf(boss), index));
      let sortie = beginSortie(teamOf(dice), standing, kind && { id: 1, kind }, data, dice);
      while (!sortie.ending) {
        const action = strategy(sortie);
        moves[action.move]++;
        sortie = takeTurn(sortie, action, dice).state;
      }
      return { damage: sortie.damage, added: sortie.added };
    });
    return { results, meanDamage: mean(results.map(({ damage }) => damage)), moves };
  };

  const practice = OPENING_KINDS.map((kind) => series(careful, kind, anyTeam, 1).meanDamage);
  const opened = OPENING_KINDS.map((kind) => [kind, series(careful, kind)]);
  const fullTeam = (dice: Dice): Entrant[] =>
    Array.from({ length: TEAM_SIZE }, () => entrant(topLevel, dice));
  return {
    boss,
    enraged,
    attacking: series(attacking, null),
    wary: series(wary, null),
    careful: series(careful, null),
    opened: Object.fromEntries(opened),
    bestOpening: OPENING_KINDS[practice.indexOf(Math.max(...practice))] as OpeningKind,
    heedless: mean(OPENING_KINDS.map((kind) => series(heedless, kind).meanDamage)),
    newcomer: series(careful, null, (dice) => [entrant(1, dice, startersOf(content))]).meanDamage,
    veteran: series(careful, null, fullTeam).meanDamage,
  };
}

import { byStrike, type Range, type Rules, type Strike } from '../game/content.js';
import type { FileFindings } from './findings.js';
import { LIMITS } from './limits.js';
import { damageRange, wholeNumber } from './values.js';
import { readYaml, record, type Shape, value } from './yaml-shape.js';

/** A floor's 25 rooms, less its start and finish. */
const FREE_ROOMS = 23;
/** From one corner of a map to the other. */
const MOST_STEPS = 8;
/** Each level but the last gives a relic, and a scene lists them all. */
const MOST_QUEST_LEVELS = 15;
const MINUTES_A_DAY = 24 * 60;

function number(min: number, max: number, example: number): Shape<number> {
  return value(wholeNumber(min, max), String(example));
}

const range = value(damageRange, '14-23');
const strikes = record<Record<Strike, Range>>(byStrike(() => range));

const rules = record<Rules>({
  maze: record({
    hero: strikes,
    enemy: strikes,
    lapBonusPercent: number(0, 1000, 20),
    sniffSteps: number(0, MOST_STEPS, 2),
  }),
  quest: record({
    levels: number(1, MOST_QUEST_LEVELS, 9),
    levelBonusPercent: number(0, 1000, 25),
    traitPercent: number(0, 100, 25),
    wardenEvery: number(2, 1000, 3),
    wardenHp: number(0, LIMITS.amount, 35),
    conquestScore: number(0, LIMITS.amount, 1000),
  }),
  lair: record({ twoStarTurns: number(0, 1000, 3) }),
  eggs: record({
    firstKill: number(1, LIMITS.amount, 3),
    everyKills: number(1, LIMITS.amount, 10),
    specialOneIn: number(1, LIMITS.amount, 32),
    threeStarSpecialOneIn: number(1, LIMITS.amount, 4),
    collectionSize: number(1, 100, 50),
    uncommonTimesRarer: number(1, 100, 2),
    rareTimesRarer: number(1, 100, 6),
  }),
  team: record({
    catchUpPercent: number(0, 1000, 100),
    hpLevel: number(1, 1000, 1),
    fullHp: number(1, LIMITS.amount, 40),
    switches: number(0, 10, 1),
  }),
  duels: record({
    challengeMinutes: number(1, MINUTES_A_DAY, 10),
    screeches: number(0, 10, 3),
    screechDrop: number(0, LIMITS.stat, 4),
    hurrySeconds: number(1, MINUTES_A_DAY * 60, 60),
    idleMinutes: number(1, MINUTES_A_DAY, 10),
    turnLimit: number(1, 100, 15),
    rewardedPerDay: number(0, 1000, 5),
    startRating: number(0, LIMITS.amount, 1000),
    ratingStake: number(0, 1000, 32),
    ratingPerOpponent: number(0, LIMITS.amount, 50),
  }),
  season: record({
    dailyScoreAPoint: number(1, LIMITS.amount, 100),
    sortiePoints: number(0, 1000, 10),
    cupWinPoints: number(0, 1000, 5),
    cupTitlePoints: number(0, 1000, 15),
  }),
  events: record({
    expPercent: number(100, 1000, 200),
    specialTimesLikelier: number(1, 1000, 4),
    featuredOneIn: number(1, 1000, 3),
  }),
  wild: record({
    rungsPerLevel: number(1, 1000, 2),
    eggEveryRungs: number(1, 1000, 5),
    untrainedRungs: number(0, 1000, 5),
  }),
  daily: record({
    floors: number(1, 10, 3),
    monsters: number(0, FREE_ROOMS, 9),
    potions: number(0, FREE_ROOMS, 2),
    finishSteps: number(1, MOST_STEPS, 4),
    torch: number(1, 999, 33),
    floorScore: number(0, LIMITS.amount, 100),
    torchScore: number(0, LIMITS.amount, 5),
    eggEveryDays: number(1, 1000, 7),
  }),
});

/** The file's rules, over `base` if there is one. Null if the file is not YAML. */
export function readRules(source: string, findings: FileFindings, base?: Rules): Rules | null {
  const file = readYaml(source, rules, findings, base);
  if (!file) return null;
  const { monsters, potions, floors, finishSteps, torch } = file.value.daily;
  if (monsters + potions > FREE_ROOMS) {
    const cause = `${monsters} monsters and ${potions} potions don't fit on a floor, which has ${FREE_ROOMS} free rooms.`;
    file.placeOf('daily').error(cause, 'monsters: 9');
  }
  if (torch < floors * finishSteps) {
    const cause = `Nobody can escape the daily: ${floors} floors take at least ${floors * finishSteps} moves, and the torch lasts ${torch}.`;
    file.placeOf('daily').warn(cause);
  }
  return file.value;
}

import { type Content, type Range, type Rules, SPELLS, type Strike } from '../content.js';
import { type Dice, oneIn, pick } from '../dice.js';

export interface Enemy {
  name: string;
  hp: number;
  maxHp: number;
  magical: boolean;
  /** What it will do next. The player sees this, but not the roll. */
  intent: Intent;
}

export interface Intent extends Range {
  strike: Strike;
}

export const TITLES = ['Magical', 'Wizard', 'Warlock'];
const LEVELS_PER_LAP = 3;

/** The enemy generator: a copy of a random template, toughened for the level. */
export function generateEnemy(level: number, content: Content, dice: Dice): Enemy {
  const template = pick(content.enemies, dice);
  const magical = template.kind === null ? oneIn(2, dice) : template.kind === 'magical';
  const name = magical ? `${pick(TITLES, dice)} ${template.name}` : template.name;
  const hp = toughen(template.hp, level, content.rules);
  return { name, hp, maxHp: hp, magical, intent: chooseIntent(magical, level, content.rules, dice) };
}

export function chooseIntent(magical: boolean, level: number, rules: Rules, dice: Dice): Intent {
  const strike = magical ? pick(SPELLS, dice) : 'attack';
  const { min, max } = rules.maze.enemy[strike];
  return { strike, min: toughen(min, level, rules), max: toughen(max, level, rules) };
}

function toughen(amount: number, level: number, rules: Rules): number {
  const laps = Math.floor((level - 1) / LEVELS_PER_LAP);
  return Math.round((amount * (100 + laps * rules.maze.lapBonusPercent)) / 100);
}

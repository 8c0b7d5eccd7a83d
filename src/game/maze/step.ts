import type { Content, Strike } from '../content.js';
import { type Dice, pick } from '../dice.js';
import { heal, isAlive, takeDamage } from '../hp.js';
import type { Refusal } from '../refusal.js';
import type { Refused, Step } from '../step.js';
import { chooseIntent, type Enemy } from './enemy.js';
import { doorsOf, exitsOf, neighbour, openFloor, visit } from './map.js';
import { type Dungeon, endlessMaze, type MazeEvent, type Move, type Run } from './run.js';

const POTION_HP = 25;

/** A move being made. `run` is a copy whose fields are replaced as it goes. */
interface Turn {
  run: Run;
  events: MazeEvent[];
  content: Content;
  dice: Dice;
  dungeon: Dungeon;
}

/** Why a move can't be made now, or null if it can. */
export function mazeRefusal(run: Run, move: Move): Refusal | null {
  if (run.ending) return { type: 'run-over' };
  const { position } = run.floor;
  switch (move.type) {
    case 'explore':
      if (run.enemy) return { type: 'in-a-fight', enemy: run.enemy.name };
      if (neighbour(position, move.direction) !== null) return null;
      return { type: 'wall', direction: move.direction, exits: exitsOf(position) };
    case 'attack':
    case 'spell':
    case 'run':
      return run.enemy ? null : { type: 'no-enemy', exits: exitsOf(position) };
    case 'heal':
      if (run.hero.healUsed) return { type: 'heal-used' };
      return run.hero.hp < run.hero.maxHp ? null : { type: 'full-hp' };
    case 'quit':
      return null;
  }
}

export function stepMaze(
  run: Run,
  move: Move,
  content: Content,
  dice: Dice,
  dungeon: Dungeon = endlessMaze(content),
): Step<Run, MazeEvent> | Refused {
  const refusal = mazeRefusal(run, move);
  if (refusal) return { refusal };
  const turn: Turn = { run: { ...run }, events: [], content, dice, dungeon };
  switch (move.type) {
    case 'explore':
      turn.events.push({ type: 'moved', direction: move.direction });
      enterRoom(turn, neighbour(run.floor.position, move.direction) as number);
      break;
    case 'attack':
      strikeEnemy(turn, run.enemy as Enemy, 'attack');
      break;
    case 'spell':
      strikeEnemy(turn, run.enemy as Enemy, move.spell);
      break;
    case 'heal':
      turn.events.push({ type: 'healed', amount: healHero(turn, content.hero.heal) });
      turn.run.hero = { ...turn.run.hero, healUsed: true };
      if (run.enemy) strikeBack(turn, run.enemy);
      break;
    case 'run':
      runAway(turn);
      break;
    case 'quit':
      turn.run.ending = 'quit';
      turn.events.push({ type: 'quit' });
      break;
  }
  return { state: turn.run, events: turn.events };
}

function enterRoom(turn: Turn, room: number): void {
  const { run, events } = turn;
  const { floor, found } = visit(run.floor, room);
  run.floor = floor;
  if (found === 'i') events.push({ type: 'drank-potion', amount: healHero(turn, POTION_HP) });
  if (found === 'f') finishLevel(turn);
  if (found === 'm') {
    run.enemy = turn.dungeon.enemyAt(run.hero.level, room, turn.dice);
    events.push({ type: 'met-enemy', enemy: run.enemy.name, hp: run.enemy.hp });
  }
}

function finishLevel({ run, events, dungeon }: Turn): void {
  if (dungeon.isLastLevel(run.hero.level)) {
    run.ending = 'escaped';
    events.push({ type: 'escaped' });
    return;
  }
  const level = run.hero.level + 1;
  const { map, rooms } = dungeon.floorAt(level);
  run.hero = { ...run.hero, level, healUsed: false };
  run.map = map;
  run.floor = openFloor(rooms);
  events.push({ type: 'reached-level', level });
}

/** Returns the HP really gained. */
function healHero({ run }: Turn, amount: number): number {
  const before = run.hero.hp;
  run.hero = heal(run.hero, amount);
  return run.hero.hp - before;
}

function strikeEnemy(turn: Turn, target: Enemy, strike: Strike): void {
  const { run, events } = turn;
  const { min, max } = turn.content.rules.maze.hero[strike];
  const damage = turn.dice.roll(min, max);
  const enemy = takeDamage(target, damage);
  events.push({ type: 'hero-struck', strike, enemy: enemy.name, damage });
  if (isAlive(enemy)) {
    strikeBack(turn, enemy);
    return;
  }
  run.enemy = null;
  run.score += enemy.maxHp;
  events.push({ type: 'slew', enemy: enemy.name, worth: enemy.maxHp });
}

function strikeBack({ run, events, content, dice }: Turn, enemy: Enemy): void {
  const { strike, min, max } = enemy.intent;
  const damage = dice.roll(min, max);
  run.hero = takeDamage(run.hero, damage);
  run.enemy = { ...enemy, intent: chooseIntent(enemy.magical, run.hero.level, content.rules, dice) };
  events.push({ type: 'enemy-struck', strike, enemy: enemy.name, damage });
  if (isAlive(run.hero)) return;
  run.ending = 'died';
  events.push({ type: 'died', enemy: enemy.name });
}

function runAway(turn: Turn): void {
  const { direction, room } = pick(doorsOf(turn.run.floor.position), turn.dice);
  turn.run.enemy = null;
  turn.events.push({ type: 'ran', direction });
  enterRoom(turn, room);
}

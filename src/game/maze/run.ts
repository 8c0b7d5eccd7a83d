import type { Content, MazeMap, Spell, Strike } from '../content.js';
import type { Dice } from '../dice.js';
import { type Enemy, generateEnemy } from './enemy.js';
import { type Direction, type Floor, openFloor } from './map.js';

export interface Hero {
  hp: number;
  maxHp: number;
  level: number;
  /** Whether this level's one heal is spent. */
  healUsed: boolean;
}

/** One life in a dungeon. */
export interface Run {
  hero: Hero;
  /** The number of the map that `floor` came from. */
  map: number;
  floor: Floor;
  enemy: Enemy | null;
  /** The maximum HP of all the slain. */
  score: number;
  ending: 'died' | 'quit' | 'escaped' | null;
}

export type Move =
  | { type: 'explore'; direction: Direction }
  | { type: 'attack' }
  | { type: 'spell'; spell: Spell }
  | { type: 'heal' }
  | { type: 'run' }
  | { type: 'quit' };

export type MazeEvent =
  | { type: 'moved'; direction: Direction }
  | { type: 'ran'; direction: Direction }
  | { type: 'drank-potion'; amount: number }
  | { type: 'met-enemy'; enemy: string; hp: number }
  | { type: 'hero-struck'; strike: Strike; enemy: string; damage: number }
  | { type: 'enemy-struck'; strike: Strike; enemy: string; damage: number }
  | { type: 'slew'; enemy: string; worth: number }
  | { type: 'healed'; amount: number }
  | { type: 'reached-level'; level: number }
  | { type: 'escaped' }
  | { type: 'died'; enemy: string }
  | { type: 'quit' };

/** Where a run's floors and enemies come from: the endless maze, or one day's dungeon. */
export interface Dungeon {
  floorAt(level: number): { map: number; rooms: MazeMap };
  isLastLevel(level: number): boolean;
  enemyAt(level: number, room: number, dice: Dice): Enemy;
}

/** The loaded maps, round and round. */
export function endlessMaze(content: Content): Dungeon {
  return {
    floorAt(level: number): { map: number; rooms: MazeMap } {
      const index = (level - 1) % content.maps.length;
      return { map: index + 1, rooms: content.maps[index] as MazeMap };
    },
    isLastLevel: (): boolean => false,
    enemyAt: (level: number, _room: number, dice: Dice): Enemy => generateEnemy(level, content, dice),
  };
}

export function beginRun(content: Content, dungeon: Dungeon = endlessMaze(content)): Run {
  const { map, rooms } = dungeon.floorAt(1);
  const { hp } = content.hero;
  return {
    hero: { hp, maxHp: hp, level: 1, healUsed: false },
    map,
    floor: openFloor(rooms),
    enemy: null,
    score: 0,
    ending: null,
  };
}

import type { PlayerInfo, Room } from '../content.js';
import { isAlive } from '../hp.js';
import { type Battle, fightRound, isComplete, wake } from './battle.js';

export type Par = { type: 'par'; turns: number } | { type: 'unwinnable' } | { type: 'too-long' };

/** Rounds tried before the search gives up: a fraction of a second. */
const MOST_ROUNDS = 200_000;

interface Position extends Battle {
  room: number;
  /** Attacks made so far. They alone decide the room and the monster's state. */
  attacks: number;
}

/**
 * The shortest win, by breadth-first search through the real rules. More HP never hurts, so a
 * position is kept only if it has more than any earlier one with as many attacks.
 */
export function findPar({ hp, damage, heal }: PlayerInfo, rooms: Room[]): Par {
  const first = rooms[0];
  if (!first || damage <= 0) return { type: 'unwinnable' };
  const mostHp = new Map<number, number>([[0, hp]]);
  let frontier: Position[] = [
    { player: { hp, damage, heal }, monster: wake(first.monster), room: 0, attacks: 0 },
  ];
  for (let turns = 1, rounds = 0; frontier.length > 0; turns++) {
    rounds += frontier.length * 2;
    if (rounds > MOST_ROUNDS) return { type: 'too-long' };
    const reached = new Map<number, Position>();
    for (const position of frontier) {
      for (const choice of ['attack', 'heal'] as const) {
        const next = advance(position, choice, rooms);
        if (next === 'won') return { type: 'par', turns };
        if (!isAlive(next.player) || next.player.hp <= (mostHp.get(next.attacks) ?? 0)) continue;
        mostHp.set(next.attacks, next.player.hp);
        reached.set(next.attacks, next);
      }
    }
    frontier = [...reached.values()];
  }
  return { type: 'unwinnable' };
}

function advance(from: Position, choice: 'attack' | 'heal', rooms: Room[]): Position | 'won' {
  const battle = fightRound(from, choice).state;
  const attacks = from.attacks + (choice === 'attack' ? 1 : 0);
  if (!isComplete(battle)) return { ...battle, room: from.room, attacks };
  const next = rooms[from.room + 1];
  return next ? { player: battle.player, monster: wake(next.monster), room: from.room + 1, attacks } : 'won';
}

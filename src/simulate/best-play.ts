import type { Rules } from '../game/content.js';
import { hitDamage } from '../game/creatures/attack.js';
import type { CuteCreature } from '../game/creatures/creature.js';
import { other } from '../game/creatures/duel.js';
import type { Duellist } from './duellists.js';
import { CRITICAL, HIT, MISS, type Race } from './race.js';

export interface Solution {
  /** Seat 0's chance over both tosses, with best play on both sides. */
  best: number;
  /** For either seat. It attacks where a screech is no better. */
  duellist: Duellist;
}

/** 64 MB of them: with the built-in rules, two creatures of about 90 HP. */
const MOST_POSITIONS = 8_000_000;
const TIE = 1e-12;

/**
 * Minimax over a live duel, in which nothing is hidden. After the turn limit both sides only attack,
 * which is a race; `race` must reach the HP of both. Null if there are too many positions.
 */
export function solveDuel(pair: [CuteCreature, CuteCreature], { duels }: Rules, race: Race): Solution | null {
  const { screechDrop, turnLimit } = duels;
  const screeches = Math.min(duels.screeches, turnLimit);
  const [span, span2] = [pair[0].hp + 1, pair[1].hp + 1];
  const positions = 4 * turnLimit * (screeches + 1) ** 2 * span * span2;
  if (positions > MOST_POSITIONS) return null;
  // Holds each chance plus 1, so that the zeros it begins with mean "not yet known".
  const known = new Float64Array(positions);

  const damageOf = (seat: number, used: number): number =>
    hitDamage(pair[seat ? 1 : 0].attack, pair[seat ? 0 : 1].defence - used * screechDrop);

  // Positions are numbers, not objects, for speed. Each is seen by the mover: its seat, the moves made so
  // far, its HP and the screeches that it has used, and then its rival's. Each gives the mover's chance.
  type Chance = (seat: number, moves: number, hp: number, used: number, hp2: number, used2: number) => number;

  const byRace: Chance = (seat, _moves, hp, used, hp2, used2) =>
    race(Math.ceil(hp2 / damageOf(seat, used)), Math.ceil(hp / damageOf(1 - seat, used2)));

  const byAttack: Chance = (seat, moves, hp, used, hp2, used2) => {
    const damage = damageOf(seat, used);
    const hit = chance(1 - seat, moves + 1, hp2 - damage, used2, hp, used);
    const critical = chance(1 - seat, moves + 1, hp2 - 2 * damage, used2, hp, used);
    const miss = chance(1 - seat, moves + 1, hp2, used2, hp, used);
    return 1 - HIT * hit - CRITICAL * critical - MISS * miss;
  };

  const byScreech: Chance = (seat, moves, hp, used, hp2, used2) =>
    used < screeches ? 1 - chance(1 - seat, moves + 1, hp2, used2, hp, used + 1) : -1;

  const chance: Chance = (seat, moves, hp, used, hp2, used2) => {
    if (hp <= 0) return 0;
    if (moves >= 2 * turnLimit || used + used2 === 2 * screeches)
      return byRace(seat, moves, hp, used, hp2, used2);
    const clock = ((moves * 2 + seat) * (screeches + 1) + used) * (screeches + 1) + used2;
    const key = clock * span * span2 + (seat ? hp2 * span2 + hp : hp * span2 + hp2);
    known[key] ||=
      1 + Math.max(byAttack(seat, moves, hp, used, hp2, used2), byScreech(seat, moves, hp, used, hp2, used2));
    return (known[key] as number) - 1;
  };

  const duellist: Duellist = ({ sides, mover, moves }) => {
    const [own, rival] = [sides[mover], sides[other(mover)]];
    const [used, used2] = [duels.screeches - own.screeches, duels.screeches - rival.screeches];
    const position = [mover, moves, own.creature.hp, used, rival.creature.hp, used2] as const;
    return byScreech(...position) > byAttack(...position) + TIE ? 'screech' : 'attack';
  };

  const movingFirst = chance(0, 0, pair[0].hp, 0, pair[1].hp, 0);
  const movingSecond = 1 - chance(1, 0, pair[1].hp, 0, pair[0].hp, 0);
  return { best: (movingFirst + movingSecond) / 2, duellist };
}

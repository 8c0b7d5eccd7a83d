import type { Rules } from '../content.js';
import { type Dice, oneIn } from '../dice.js';
import { isAlive, takeDamage } from '../hp.js';
import type { Refusal } from '../refusal.js';
import type { Refused, Step } from '../step.js';
import { type Blow, rollAttack } from './attack.js';
import { atLevel, type CuteCreature } from './creature.js';
import { screechPays } from './wild.js';

/** The challenger sits in seat 0. */
export type Seat = 0 | 1;
export const SEATS: readonly Seat[] = [0, 1];

export interface Terms {
  mode: 'live' | 'quick';
  levels: 'matched' | 'real';
}

export interface Side {
  /** A copy, as it fights: nothing that happens to it lasts. */
  creature: CuteCreature;
  screeches: number;
  /** `auto` only attacks; `wild` also screeches. */
  control: 'player' | 'auto' | 'wild';
  /** Its HP at the start and after each move of either side. */
  trail: number[];
}

export interface Duel {
  sides: [Side, Side];
  mover: Seat;
  /** Of both sides together. */
  moves: number;
  result: { winner: Seat; forfeit: boolean } | null;
}

export const DUEL_MOVES = ['attack', 'screech', 'auto', 'hurry', 'forfeit'] as const;
export type DuelMove = (typeof DUEL_MOVES)[number];

export type DuelEvent =
  | { type: 'won-toss'; seat: Seat }
  | ({ type: 'attacked'; seat: Seat } & Blow)
  | { type: 'screeched'; seat: Seat; defence: number }
  | { type: 'went-auto' | 'was-hurried' | 'forfeited' | 'fainted'; seat: Seat }
  | { type: 'played-out'; reason: 'idle' | 'turns' };

type DuelStep = Step<Duel, DuelEvent>;

export function other(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** A quick duel comes back finished. */
export function beginDuel(
  creatures: [CuteCreature, CuteCreature],
  { mode, levels, wild }: Terms & { wild: boolean },
  rules: Rules,
  dice: Dice,
): DuelStep {
  const lowest = Math.min(creatures[0].level, creatures[1].level);
  const sideOf = (seat: Seat): Side => {
    const creature = atLevel(creatures[seat], levels === 'matched' ? lowest : creatures[seat].level);
    const live = wild && seat === 1 ? 'wild' : 'player';
    const control = mode === 'quick' ? 'auto' : live;
    return { creature, screeches: rules.duels.screeches, control, trail: [creature.hp] };
  };
  const mover = oneIn(2, dice) ? 0 : 1;
  const state: Duel = { sides: [sideOf(0), sideOf(1)], mover, moves: 0, result: null };
  return playOn({ state, events: [{ type: 'won-toss', seat: mover }] }, rules, dice);
}

/** `idleMs` is the time since the last move. */
export function stepDuel(
  duel: Duel,
  { seat, move, idleMs }: { seat: Seat; move: DuelMove; idleMs: number },
  rules: Rules,
  dice: Dice,
): DuelStep | Refused {
  const refusal = duelRefusal(duel, seat, move, rules.duels.hurrySeconds * 1000 - idleMs);
  if (refusal) return { refusal };
  const step = draft(duel);
  const { state, events } = step;
  switch (move) {
    case 'attack':
      attack(step, dice);
      break;
    case 'screech':
      screech(step, rules);
      break;
    case 'auto':
      state.sides[seat].control = 'auto';
      events.push({ type: 'went-auto', seat });
      break;
    case 'hurry':
      state.sides[other(seat)].control = 'auto';
      events.push({ type: 'was-hurried', seat: other(seat) });
      break;
    case 'forfeit':
      state.result = { winner: other(seat), forfeit: true };
      events.push({ type: 'forfeited', seat });
      break;
  }
  return playOn(step, rules, dice);
}

/** Finishes a duel that has been left alone for too long. */
export function playOut(duel: Duel, rules: Rules, dice: Dice): DuelStep {
  const step = draft(duel);
  handOver(step, 'idle');
  return playOn(step, rules, dice);
}

function duelRefusal(duel: Duel, seat: Seat, move: DuelMove, msToHurry: number): Refusal | null {
  if (duel.result) return { type: 'run-over' };
  if (move === 'forfeit') return null;
  if (move === 'hurry') {
    if (duel.mover === seat) return { type: 'your-turn' };
    return msToHurry > 0 ? { type: 'too-soon', seconds: Math.ceil(msToHurry / 1000) } : null;
  }
  const side = duel.sides[seat];
  if (side.control !== 'player') return { type: 'on-auto' };
  if (move !== 'auto' && duel.mover !== seat) return { type: 'not-your-turn' };
  return move === 'screech' && side.screeches === 0 ? { type: 'no-screeches' } : null;
}

/** A copy that the functions below may change. */
function draft(duel: Duel): DuelStep {
  const copy = (side: Side): Side => ({ ...side, trail: [...side.trail] });
  return { state: { ...duel, sides: [copy(duel.sides[0]), copy(duel.sides[1])] }, events: [] };
}

/** Moves for the sides that play by themselves, until a player must choose or the duel is over. */
function playOn(step: DuelStep, rules: Rules, dice: Dice): DuelStep {
  const duel = step.state;
  while (!duel.result) {
    if (duel.moves >= 2 * rules.duels.turnLimit) handOver(step, 'turns');
    const { control, creature, screeches } = duel.sides[duel.mover];
    if (control === 'player') break;
    const target = duel.sides[other(duel.mover)].creature;
    const screeching =
      control === 'wild' && screechPays(creature.attack, target, screeches, rules.duels.screechDrop);
    if (screeching) screech(step, rules);
    else attack(step, dice);
  }
  return step;
}

function handOver({ state, events }: DuelStep, reason: 'idle' | 'turns'): void {
  const choosing = state.sides.filter((side) => side.control === 'player');
  for (const side of choosing) side.control = 'auto';
  if (choosing.length > 0) events.push({ type: 'played-out', reason });
}

function attack({ state, events }: DuelStep, dice: Dice): void {
  const seat = state.mover;
  const target = state.sides[other(seat)];
  const blow = rollAttack(state.sides[seat].creature.attack, target.creature.defence, dice);
  target.creature = takeDamage(target.creature, blow.damage);
  events.push({ type: 'attacked', seat, ...blow });
  endMove(state);
  if (isAlive(target.creature)) return;
  state.result = { winner: seat, forfeit: false };
  events.push({ type: 'fainted', seat: other(seat) });
}

function screech({ state, events }: DuelStep, rules: Rules): void {
  const seat = state.mover;
  const target = state.sides[other(seat)];
  state.sides[seat].screeches--;
  target.creature = { ...target.creature, defence: target.creature.defence - rules.duels.screechDrop };
  events.push({ type: 'screeched', seat, defence: target.creature.defence });
  endMove(state);
}

function endMove(duel: Duel): void {
  for (const side of duel.sides) side.trail.push(side.creature.hp);
  duel.moves++;
  duel.mover = other(duel.mover);
}

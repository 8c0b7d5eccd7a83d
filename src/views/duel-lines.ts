import type { CuteCreature } from '../game/creatures/creature.js';
import { type DuelEvent, other, SEATS, type Seat } from '../game/creatures/duel.js';
import type { Bout } from '../saves/bout.js';

export function ownedLabel(bout: Bout, seat: Seat): string {
  const owner = bout.names[seat];
  const { species } = bout.duel.sides[seat].creature;
  return owner === null ? `Wild ${species}` : `${owner}'s ${species}`;
}

/** A creature goes by its species, unless both are of one. */
export function labelOf(bout: Bout, seat: Seat): string {
  const { species } = bout.duel.sides[seat].creature;
  return species === bout.duel.sides[other(seat)].creature.species ? ownedLabel(bout, seat) : species;
}

/** `creatures` are the real ones, before any matching of levels. */
export function openingLines(bout: Bout, creatures: [CuteCreature, CuteCreature]): string[] {
  const place = bout.rung === null ? 'A duel begins' : `Rung ${bout.rung} of the wild ladder`;
  const matched = SEATS.flatMap((seat) => {
    const { level } = bout.duel.sides[seat].creature;
    return level < creatures[seat].level
      ? [`${labelOf(bout, seat)} holds back, and fights at level ${level}.`]
      : [];
  });
  return [`${place}: ${ownedLabel(bout, 0)} against ${ownedLabel(bout, 1)}!`, ...matched];
}

/** For the players of a duel that was finished without them. */
export function playedOutLine(bout: Bout): string {
  const winner = ownedLabel(bout, bout.duel.result?.winner ?? 0);
  return `An unfinished duel played itself out, and ${winner} won.`;
}

export function narrateDuel(events: DuelEvent[], bout: Bout): string[] {
  return events.flatMap((event) => linesFor(event, bout));
}

function linesFor(event: DuelEvent, bout: Bout): string[] {
  if (event.type === 'played-out') {
    const reason = event.reason === 'idle' ? 'Nobody has moved for ages' : 'The crowd grows restless';
    return [`${reason}, so the creatures finish it themselves.`];
  }
  const creature = labelOf(bout, event.seat);
  const target = labelOf(bout, other(event.seat));
  const hero = bout.names[event.seat] ?? creature;
  switch (event.type) {
    case 'won-toss':
      return [`${creature} wins the toss and goes first.`];
    case 'attacked': {
      const took = `${target} took ${event.damage} damage!`;
      const outcomes = { hit: `Hit! ${took}`, critical: `Critical hit! ${took}`, miss: 'Miss!' };
      return [`${creature} attacks ${target}!`, outcomes[event.outcome]];
    }
    case 'screeched':
      return [`${creature} screeches! The defence of ${target} drops to ${event.defence}.`];
    case 'went-auto':
      return [`${hero} lets ${creature} fight by itself.`];
    case 'was-hurried':
      return [`${hero} is taking too long, so ${creature} fights by itself.`];
    case 'forfeited':
      return [`${hero} forfeits.`];
    case 'fainted':
      return [`${creature} fainted!`, `${target} defeated ${creature}!`];
  }
}

// A duel's events name seats. A log outlives the duel, so what is stored names the creatures.
import type { CuteCreature } from '../game/creatures/creature.js';
import { type DuelEvent, other, SEATS } from '../game/creatures/duel.js';
import { type DuelRecord, labelOf, ownedLabel } from '../saves/duel.js';
import { type PackedEvent, packAll, type StoryEvent } from '../saves/events.js';

/** `creatures` are the real ones, before any matching of levels. */
export function openingStory(record: DuelRecord, creatures: [CuteCreature, CuteCreature]): PackedEvent[] {
  const { rung, duel } = record;
  const sides = { actor: ownedLabel(record, 0), target: ownedLabel(record, 1) };
  const events: StoryEvent[] = [
    rung === null ? { type: 'began-duel', ...sides } : { type: 'began-rung', rung, ...sides },
  ];
  for (const seat of SEATS) {
    const { level } = duel.sides[seat].creature;
    if (level < creatures[seat].level)
      events.push({ type: 'held-back', actor: labelOf(record, seat), level });
  }
  return packAll([...events, ...creatures.map((creature): StoryEvent => ({ type: 'card', creature }))]);
}

export function duelStory(events: DuelEvent[], record: DuelRecord): PackedEvent[] {
  return events.flatMap((event) => {
    if (!('seat' in event)) return packAll([event]);
    const [actor, target] = [labelOf(record, event.seat), labelOf(record, other(event.seat))];
    const named = { ...event, actor, target };
    const told: StoryEvent[] = [named];
    if (event.type === 'attacked') told.push({ ...event, type: 'blow', target });
    if (event.type === 'fainted') told.push({ type: 'defeated', actor: target, target: actor });
    return packAll(told, record.names[event.seat] ?? '');
  });
}

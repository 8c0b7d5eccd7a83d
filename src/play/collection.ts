import { addEgg, type Collection, type Egg, type OwnedCreature } from '../game/creatures/collection.js';
import type { GameEvent } from '../game/events.js';
import type { EggSource } from '../game/rewards.js';
import { creaturesKey } from '../saves/save.js';
import type { Adventurer, Session } from './session.js';

export async function loadCollection(session: Session, { id, save }: Adventurer): Promise<Collection> {
  const rest = await session.transaction.read(creaturesKey(id));
  const alone = { resting: [], eggs: { plain: 0, lucky: 0 }, lastId: save.creature.id };
  return { active: save.creature, ...(rest ?? alone) };
}

export function storeCollection(
  session: Session,
  adventurer: Adventurer,
  { active, ...rest }: Collection,
): void {
  adventurer.save.creature = active;
  session.transaction.write(creaturesKey(adventurer.id), rest);
  session.change(adventurer);
}

export async function giveEgg(
  session: Session,
  adventurer: Adventurer,
  source: EggSource,
  egg: Egg = 'plain',
): Promise<GameEvent[]> {
  const step = addEgg(await loadCollection(session, adventurer), egg, session.content, adventurer.dice);
  storeCollection(session, adventurer, step.state);
  return [{ type: 'found-egg', source }, ...step.events];
}

export function hatchling(events: GameEvent[]): OwnedCreature | null {
  return events.find((event) => event.type === 'hatched')?.creature ?? null;
}

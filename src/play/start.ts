import { startersOf, swapStarter } from '../game/creatures/collection.js';
import type { GameEvent } from '../game/events.js';
import { validName } from '../game/name.js';
import type { Refused } from '../game/step.js';
import { narrate } from '../views/lines.js';
import type { Scene } from '../views/scenes/scene.js';
import { record, sceneOf } from './adventure.js';
import { enterMaze } from './adventures/maze.js';
import { arrive } from './arrival.js';
import { loadCollection, storeCollection } from './collection.js';
import type { Game, Visit } from './game.js';
import { transact } from './transact.js';

/** Makes a hero, or changes the one there is. It wipes nothing, and a refusal changes nothing. */
export async function startHero(
  game: Game,
  visit: Visit,
  typed: { name?: string; starter?: string },
): Promise<Scene | Refused> {
  const name = typed.name === undefined ? undefined : validName(typed.name);
  if (name === null) return { refusal: { type: 'bad-name' } };
  const starters = startersOf(game.content);
  const starter = starters.find((species) => species.name.toLowerCase() === typed.starter?.toLowerCase());
  if (typed.starter !== undefined && !starter) {
    return { refusal: { type: 'unknown-starter', starters: starters.map((species) => species.name) } };
  }

  return transact(game, visit, async (session): Promise<Scene | Refused> => {
    const adventurer = await arrive(session, { name, starter });
    const { save } = adventurer;
    const events: GameEvent[] = [];
    if (starter) {
      const swap = swapStarter(await loadCollection(session, adventurer), starter);
      if ('refusal' in swap) return swap;
      if (swap.events.length > 0) {
        if (save.duel) return { refusal: { type: 'creature-duelling' } };
        storeCollection(session, adventurer, swap.state);
        events.push(...swap.events);
      }
    }
    if (name !== undefined && name !== save.name) {
      events.unshift({ type: 'renamed', from: save.name });
      save.name = name;
    }
    const news = narrate(events, save.name);
    if (news.length > 0) session.change(adventurer, news);
    const scene =
      save.current === 'maze'
        ? record(session, adventurer, enterMaze(session, adventurer))
        : sceneOf(session, adventurer, save.current);
    return { ...scene, news: [...scene.news, ...news] };
  });
}

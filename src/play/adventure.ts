import type { Adventure, AdventureAction } from '../game/adventure.js';
import type { Refusal } from '../game/refusal.js';
import type { Refused } from '../game/step.js';
import type { Save } from '../saves/save.js';
import { extendStory, NO_STORY } from '../saves/story.js';
import { narrate } from '../views/lines.js';
import type { Scene } from '../views/scenes/scene.js';
import { enterDaily, moveInDaily } from './adventures/daily.js';
import { enterLair, moveInLair } from './adventures/lair.js';
import { enterMaze, moveInMaze } from './adventures/maze.js';
import type { Progress } from './adventures/progress.js';
import { arrive } from './arrival.js';
import { freshId } from './chance.js';
import { hatchling } from './collection.js';
import type { Game, Visit } from './game.js';
import type { Adventurer, Session } from './session.js';
import { transact } from './transact.js';

export interface Played {
  scene: Scene;
  refusal?: Refusal;
  /** The button was drawn for another turn, and nothing changed. */
  stale?: boolean;
}

const ADVENTURES = {
  maze: { enter: enterMaze, move: moveInMaze },
  lair: { enter: enterLair, move: moveInLair },
  daily: { enter: enterDaily, move: moveInDaily },
};

/** `turn` is the one that a button was drawn for; a command has none. */
export function playAdventure(
  game: Game,
  visit: Visit,
  action: AdventureAction,
  turn?: string,
): Promise<Played> {
  return transact(game, visit, async (session) => {
    const adventurer = await arrive(session);
    const { save } = adventurer;
    if (action.type === 'look') return { scene: sceneOf(session, adventurer, save.current) };
    if (turn !== undefined && turn !== save.turn) {
      const doubled = save.lastPress?.turn === turn ? save.lastPress : null;
      const scene = sceneOf(session, adventurer, doubled?.adventure ?? save.current);
      return { scene: { ...scene, hatched: doubled?.hatched ?? null, outdated: !doubled }, stale: true };
    }
    const progress = await act(session, adventurer, action);
    if ('refusal' in progress) return { scene: sceneOf(session, adventurer, save.current), ...progress };
    return { scene: record(session, adventurer, progress, turn) };
  });
}

function act(
  session: Session,
  adventurer: Adventurer,
  action: Exclude<AdventureAction, { type: 'look' }>,
): Progress | Promise<Progress | Refused> {
  if (action.type === 'enter') return ADVENTURES[action.adventure].enter(session, adventurer);
  return ADVENTURES[adventurer.save.current].move(session, adventurer, action);
}

/** Writes down what happened, and gives the scene to show. `pressed` is the turn of the button that did it. */
export function record(
  session: Session,
  adventurer: Adventurer,
  progress: Progress,
  pressed?: string,
): Scene {
  const { save } = adventurer;
  const { adventure, events, begun, recap = [] } = progress;
  const onlyLooked = events.length === 0 && (adventure === save.current || isOver(save, adventure));
  if (onlyLooked) return sceneOf(session, adventurer, adventure);

  const lines = narrate(events, save.name);
  if (lines.length > 0) {
    save.stories[adventure] = extendStory(begun ? NO_STORY : save.stories[adventure], lines);
  }
  session.change(adventurer, [...lines, ...recap]);
  const hatched = hatchling(events);
  nextTurn(save, adventure);
  save.lastPress = pressed === undefined ? null : { turn: pressed, adventure, hatched };
  const scene = { ...sceneOf(session, adventurer, adventure), events, hatched };
  save.notice = null;
  return scene;
}

/** When the lair or the daily is over, the maze is current again. */
function nextTurn(save: Save, played: Adventure): void {
  if (played !== 'lair' && save.lair?.ending) {
    save.lair = null;
    save.stories.lair = NO_STORY;
  }
  save.current = isOver(save, played) ? 'maze' : played;
  save.turn = freshId();
}

/** A finished maze stays current, until the next run begins. */
function isOver(save: Save, adventure: Adventure): boolean {
  if (adventure === 'lair') return Boolean(save.lair?.ending);
  return adventure === 'daily' && Boolean(save.daily?.result);
}

export function sceneOf(session: Session, { id, save, isNew }: Adventurer, adventure: Adventure): Scene {
  const { content, now } = session;
  const news = save.notice === null ? [] : [save.notice];
  return { userId: id, save, adventure, content, now, news, welcome: isNew, events: [], hatched: null };
}

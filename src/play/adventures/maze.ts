import type { GameEvent } from '../../game/events.js';
import { textMap } from '../../game/maze/map.js';
import { beginRun, type Move, type Run } from '../../game/maze/run.js';
import { stepMaze } from '../../game/maze/step.js';
import type { Refused } from '../../game/step.js';
import type { StoryEvent } from '../../saves/events.js';
import type { Progress } from '../scene.js';
import type { Player, Session } from '../session.js';
import { rewardKill } from './kills.js';

export function enterMaze(session: Session, player: Player): Progress {
  return player.save.maze.ending ? beginMaze(session, player) : { adventure: 'maze', events: [] };
}

export async function moveInMaze(session: Session, player: Player, move: Move): Promise<Progress | Refused> {
  if (!player.save.maze.ending || move.type !== 'explore') return step(session, player, move);
  // Exploring after the end begins a new run, even if that first step meets a wall.
  const beginning = beginMaze(session, player);
  const first = await step(session, player, move);
  const events: GameEvent[] =
    'refusal' in first ? [{ type: 'met-wall', direction: move.direction }] : first.events;
  return { ...beginning, events: [...beginning.events, ...events] };
}

function beginMaze({ content }: Session, { save }: Player): Progress {
  save.maze = beginRun(content);
  return { adventure: 'maze', begun: true, events: [{ type: 'began-run', species: save.creature.species }] };
}

async function step(session: Session, player: Player, move: Move): Promise<Progress | Refused> {
  const { save, dice } = player;
  const result = stepMaze(save.maze, move, session.content, dice);
  if ('refusal' in result) return result;
  save.maze = result.state;
  save.records.bestScore = Math.max(save.records.bestScore, save.maze.score);
  return {
    adventure: 'maze',
    events: await rewardKill(session, player, result.events),
    recap: save.maze.ending ? recapOf(save.maze) : [],
  };
}

/** How a run stood when it ended. */
function recapOf({ score, hero, map, floor }: Run): StoryEvent[] {
  return [
    { type: 'run-ended', score },
    { type: 'hero-summary', ...hero, map },
    ...textMap(floor).map((line): StoryEvent => ({ type: 'drawing', line })),
  ];
}

import type { GameEvent } from '../../game/events.js';
import { beginRun, type Move } from '../../game/maze/run.js';
import { stepMaze } from '../../game/maze/step.js';
import type { Refused } from '../../game/step.js';
import { runRecap } from '../../views/text-map.js';
import type { Adventurer, Session } from '../session.js';
import { rewardKill } from './kills.js';
import type { Progress } from './progress.js';

export function enterMaze(session: Session, adventurer: Adventurer): Progress {
  return adventurer.save.maze.ending ? beginMaze(session, adventurer) : { adventure: 'maze', events: [] };
}

export async function moveInMaze(
  session: Session,
  adventurer: Adventurer,
  move: Move,
): Promise<Progress | Refused> {
  if (!adventurer.save.maze.ending || move.type !== 'explore') return step(session, adventurer, move);
  // Exploring after the end begins a new run, even if that first step meets a wall.
  const beginning = beginMaze(session, adventurer);
  const first = await step(session, adventurer, move);
  const events: GameEvent[] =
    'refusal' in first ? [{ type: 'met-wall', direction: move.direction }] : first.events;
  return { ...beginning, events: [...beginning.events, ...events] };
}

function beginMaze({ content }: Session, { save }: Adventurer): Progress {
  save.maze = beginRun(content);
  return { adventure: 'maze', begun: true, events: [{ type: 'began-run', species: save.creature.species }] };
}

async function step(session: Session, adventurer: Adventurer, move: Move): Promise<Progress | Refused> {
  const { save, dice } = adventurer;
  const result = stepMaze(save.maze, move, session.content, dice);
  if ('refusal' in result) return result;
  save.maze = result.state;
  save.records.bestScore = Math.max(save.records.bestScore, save.maze.score);
  return {
    adventure: 'maze',
    events: await rewardKill(session, adventurer, result.events),
    recap: save.maze.ending ? runRecap(save.name, save.maze) : [],
  };
}

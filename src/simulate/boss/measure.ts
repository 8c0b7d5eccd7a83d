import type { BossData } from '../../game/boss/data.js';
import type { Trial } from '../trial.js';
import { measurePhases, type Phase } from './sorties.js';
import { measureServers, type ServerFigures } from './weeks.js';

export interface BossFigures {
  phases: Phase[];
  servers: ServerFigures[];
}

export function measureBosses(trial: Trial, data: BossData): BossFigures {
  const phases = measurePhases(trial, data);
  return { phases, servers: measureServers(trial, data, phases) };
}

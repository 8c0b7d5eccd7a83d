import { dayOf } from '../../game/calendar.js';
import { SPELLS } from '../../game/content.js';
import type { Run } from '../../game/maze/run.js';
import { mazeRefusal } from '../../game/maze/step.js';
import { ADVENTURE_ACTIONS, type AdventureVerb } from '../button-ids.js';
import { type Button, button, creaturesButton, type Face, wildButton } from '../buttons.js';
import { SPELL_NAMES } from '../lines.js';
import type { Scene } from './scene.js';

const FACES: Record<AdventureVerb, Face> = {
  north: { label: 'North', style: 'main' },
  south: { label: 'South', style: 'main' },
  east: { label: 'East', style: 'main' },
  west: { label: 'West', style: 'main' },
  attack: { label: 'Attack', style: 'danger' },
  magicMissile: { label: SPELL_NAMES.magicMissile, style: 'main' },
  fireball: { label: SPELL_NAMES.fireball, style: 'main' },
  thunderclap: { label: SPELL_NAMES.thunderclap, style: 'main' },
  heal: { label: 'Heal', style: 'good' },
  run: { label: 'Run' },
  quit: { label: 'Confirm', style: 'danger' },
  look: { label: 'Cancel' },
  maze: { label: 'Maze', emoji: '🧭' },
  lair: { label: 'Lair', emoji: '🐉' },
  daily: { label: 'Daily', emoji: '🔥' },
};

export function control(scene: Scene, verb: AdventureVerb, face: Face = FACES[verb], enabled = true): Button {
  return button({ topic: 'adventure', users: [scene.userId], turn: scene.save.turn, verb }, face, enabled);
}

/** A move that can't be made is greyed out if leaving it out would shift others from under the thumb. */
export function runControls(scene: Scene, run: Run): [Button[], Button[]] {
  const move = (verb: Exclude<AdventureVerb, 'look' | 'maze' | 'lair' | 'daily'>): Button =>
    control(scene, verb, FACES[verb], mazeRefusal(run, ADVENTURE_ACTIONS[verb]) === null);
  if (run.enemy) return [[move('attack'), move('heal'), move('run')], SPELLS.map(move)];
  return [
    [move('west'), move('north'), move('south'), move('east')],
    [move('heal'), ...hatchControls(scene)].filter(({ disabled }) => !disabled),
  ];
}

export function hatchControls(scene: Scene): Button[] {
  return scene.hatched ? [creaturesButton(scene.userId)] : [];
}

export function isDailyOpen({ save: { daily }, now }: Scene): boolean {
  return !daily?.result || daily.day < dayOf(now);
}

/** What else there is to do, for the moments when a player may wonder. */
export function offers(scene: Scene): Button[] {
  return [
    ...(scene.adventure === 'maze' ? [] : [control(scene, 'maze')]),
    ...(isDailyOpen(scene) ? [control(scene, 'daily')] : []),
    ...(scene.adventure === 'lair' ? [] : [control(scene, 'lair')]),
    wildButton(scene.userId),
  ];
}

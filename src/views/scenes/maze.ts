import { dayOf } from '../../game/calendar.js';
import { hasJustArrived } from '../../game/maze/map.js';
import { killsToEgg } from '../../game/rewards.js';
import { rows } from '../buttons.js';
import type { Message } from '../message.js';
import { COLOURS } from '../parts.js';
import { counted, dotted } from '../text.js';
import { control, isDailyOpen, offers, runControls } from './controls.js';
import { describeEndedRun, describeRun, runFooter } from './dungeon.js';
import type { Scene } from './scene.js';

export function mazeScene(scene: Scene): Message {
  const { maze: run, records } = scene.save;
  if (run.ending) return endedScene(scene);
  const [moves, more] = runControls(scene, run);
  const resting = !run.enemy && hasJustArrived(run.floor);
  const daily = !run.enemy && isDailyOpen(scene) ? [control(scene, 'daily')] : [];
  const streak =
    records.streak?.day === dayOf(scene.now) - 1
      ? `Keep your ${records.streak.days}-day streak: play the daily`
      : '';
  const best = records.bestScore > run.score ? `Best ${records.bestScore}` : '';
  const egg = `Next egg in ${counted(killsToEgg(records.slain, scene.content.rules), 'kill')}`;
  return {
    embeds: [
      {
        color: run.enemy ? COLOURS.fight : COLOURS.calm,
        title: dotted(run.enemy ? '⚔️ Fight' : '🧭 The maze', `Level ${run.hero.level}`, `Map ${run.map}`),
        description: describeRun(scene, run),
        footer: runFooter(run, `Score ${run.score}`, best, egg, streak),
      },
    ],
    components: resting ? rows(moves, more, offers(scene)) : rows(moves, [...more, ...daily]),
  };
}

function endedScene(scene: Scene): Message {
  const { maze: run, records } = scene.save;
  const isBest = run.score > 0 && run.score >= records.bestScore;
  const best = records.bestScore > 0 ? ` Your best is ${records.bestScore}.` : '';
  return {
    embeds: [
      {
        color: COLOURS.over,
        title: dotted(
          run.ending === 'died' ? '💀 Slain' : '🏕️ Run over',
          `Level ${run.hero.level}`,
          `Map ${run.map}`,
        ),
        description: describeEndedRun(
          scene,
          run,
          `**Score ${run.score}**${isBest ? ', your best yet!' : `.${best}`}`,
          'Your creatures and records are safe.',
        ),
      },
    ],
    components: rows([control(scene, 'maze', { label: 'New run', style: 'main' })], offers(scene)),
  };
}

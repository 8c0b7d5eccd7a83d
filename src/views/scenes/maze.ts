import { dayOf } from '../../game/calendar.js';
import { hasJustArrived } from '../../game/maze/map.js';
import { killsToEgg } from '../../game/rewards.js';
import type { Scene } from '../../play/scene.js';
import type { Words } from '../../words/words.js';
import { rows } from '../buttons.js';
import type { Message } from '../message.js';
import { COLOURS } from '../parts.js';
import { dotted } from '../text.js';
import { control, otherPlaces, runControls } from './controls.js';
import { describeEndedRun, describeRun, runFooter } from './dungeon.js';

export function mazeScene(t: Words, scene: Scene): Message {
  const { maze: run, records } = scene.save;
  if (run.ending) return endedScene(t, scene);
  const streakAtStake = records.streak?.day === dayOf(scene.now) - 1 ? records.streak : null;
  const mayWonder = !run.enemy && (hasJustArrived(run.floor) || streakAtStake || scene.hatched);
  return {
    embeds: [
      {
        color: run.enemy ? COLOURS.fight : COLOURS.calm,
        title: dotted(t(run.enemy ? 'fight.title' : 'maze.title'), whereOf(t, scene)),
        description: describeRun(t, scene, run),
        footer: runFooter(
          t,
          run,
          t('scene.score', { score: run.score }),
          records.bestScore > run.score ? t('maze.best', { best: records.bestScore }) : '',
          t('maze.nextEgg', { kills: killsToEgg(records.slain, scene.content.rules) }),
          streakAtStake ? t('maze.keepStreak', { days: streakAtStake.days }) : '',
        ),
      },
    ],
    components: runControls(t, scene, run, mayWonder ? otherPlaces(t, scene) : null),
  };
}

function endedScene(t: Words, scene: Scene): Message {
  const { score, ending } = scene.save.maze;
  const best = scene.save.records.bestScore;
  const verdict = best === 0 ? 'scene.finalScore' : score >= best ? 'maze.newBest' : 'maze.belowBest';
  return {
    embeds: [
      {
        color: COLOURS.over,
        title: dotted(t(ending === 'died' ? 'maze.title.died' : 'maze.title.quit'), whereOf(t, scene)),
        description: describeEndedRun(t, scene, scene.save.maze, t(verdict, { score, best }), t('maze.safe')),
      },
    ],
    components: rows(
      [control(scene, 'maze', { label: t('button.newRun'), style: 'main' })],
      otherPlaces(t, scene),
    ),
  };
}

function whereOf(t: Words, { save: { maze } }: Scene): string {
  return t('maze.where', { level: maze.hero.level, map: maze.map });
}

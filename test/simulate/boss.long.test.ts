import { expect, test } from 'vitest';
import { measureBosses } from '../../src/simulate/boss/measure.js';
import { bossTables } from '../../src/simulate/boss/report.js';
import { careful, wary } from '../../src/simulate/boss/strategies.js';
import { judgeBosses } from '../../src/simulate/boss/targets.js';
import { renderTable } from '../../src/simulate/table.js';
import { creature, DATA, moveOf, sortieAgainst, templateOf } from '../game/boss/support.js';
import { testContent } from '../support/game.js';

test('careful play answers the move that is shown, whatever the rest of the pattern', () => {
  const shown = [moveOf('blow', 42), moveOf('exposed'), moveOf('grab', 42), moveOf('blow', 4)];
  for (const hidden of shown) {
    const answers = shown.map((move) => careful(sortieAgainst([move, hidden])).move);
    expect(answers).toEqual(['guard', 'signature', 'switch', 'attack']);
  }
});

test('a last creature retreats from a move that would fell it', () => {
  const alone = sortieAgainst([moveOf('grab', 99)], { team: [creature()] });
  const sortie = { ...alone, turnsPlayed: 4, damage: 100 };
  expect([careful(sortie).move, wary(sortie).move]).toEqual(['retreat', 'retreat']);
});

test('a dull boss with too much HP and feeble openings misses the targets, and is reported all the same', () => {
  const data = {
    week: { ...DATA.week, firstHp: 100_000 },
    sortie: { ...DATA.sortie, turns: 20, exposedPercent: 0 },
    openings: { crack: 1, daze: 1, weakSpot: 1 },
    bosses: [{ ...templateOf('Dummy', moveOf('exposed')), enrageBelowPercent: 0 }],
  };
  const figures = measureBosses(
    { content: testContent(), seed: 1, days: 0, effort: 0.1, progress() {} },
    data,
  );
  expect(judgeBosses(figures).map(({ met }) => met)).toEqual([false, false, true, false, false, false, true]);
  expect(bossTables(figures).map(renderTable).join('\n')).not.toMatch(/NaN|undefined|Infinity/);
});

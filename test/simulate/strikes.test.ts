import { expect, test } from 'vitest';
import { stepMaze } from '../../src/game/maze/step.js';
import { type Advice, adviseStrikes, moveOf, rateStrikes } from '../../src/simulate/strikes.js';
import { EMPTY, inFight, runOn } from '../game/maze/support.js';
import { allowed, seededDice, testContent, testRules } from '../support/game.js';

const content = testContent();
const advice = adviseStrikes(content.rules, 60);

function rulesWith(min: number, max: number) {
  const range = { min, max };
  return testRules({
    maze: { hero: { attack: range, magicMissile: range, fireball: range, thunderclap: range } },
  });
}

test('the best strike is the surest kill, or the likeliest', () => {
  expect(advice[14]).toEqual({ best: ['attack', 'magicMissile'], turns: 1 });
  expect(advice[17]).toEqual({ best: ['magicMissile'], turns: 1 });
  expect(advice[18]).toEqual({ best: ['attack'], turns: 1.4 });
});

test.each([21, 35, 60])('following the advice against %i HP takes the turns that it says', (hp) => {
  const dice = seededDice(hp);
  let turns = 0;
  for (let fight = 0; fight < 4000; fight++) {
    let run = inFight(runOn(EMPTY), { hp });
    for (; run.enemy; turns++) {
      run = allowed(stepMaze(run, moveOf(advice[run.enemy.hp]?.best[0] ?? 'attack'), content, dice)).state;
    }
  }
  expect(Math.abs(turns / 4000 - (advice[hp] as Advice).turns)).toBeLessThan(0.04);
});

test('a tie counts for no strike', () => {
  const { alone, tied } = rateStrikes(rulesWith(5, 9));
  expect(Object.values(alone).flat()).toEqual([]);
  expect(tied).toHaveLength(60);
});

test('strikes that can do no damage take longer, or for ever', () => {
  expect(adviseStrikes(rulesWith(0, 1), 3)[3]?.turns).toBe(6);
  expect(adviseStrikes(rulesWith(0, 0), 3)[3]?.turns).toBe(Number.POSITIVE_INFINITY);
});

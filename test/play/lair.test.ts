import { expect, test } from 'vitest';
import { DAY, logOf, useStage } from '../support/stage.js';

const stage = useStage();

async function raid(user, heals: number) {
  let scene = await user.command('lair');
  for (let heal = 0; heal < heals; heal++) scene = await user.press(scene, 'Heal');
  let last = scene;
  while (scene.message.labels.includes('Attack')) [last, scene] = [scene, await user.press(scene, 'Attack')];
  return { last, end: scene };
}

const damageTaken = (log: string[]) =>
  log.flatMap((line) => line.match(/attacks Ada for (\d+)/)?.[1] ?? []).map(Number);

test('lair 1: the user’s hero name replaces the file’s', async () => {
  const { text } = await (await stage.player('Ada')).command('lair');
  expect(text).toContain('Ada enters the lair. The bards will say: Brave enough.');
  expect(text).not.toContain('Hero');
});

test('lair 2 and 3: entering shows both descriptions, and each turn both HPs', async () => {
  const ada = await stage.player('Ada');
  const first = await ada.command('lair');
  expect(first.text).toContain("The Orc's room.\nOrc appears! Just Orc.");
  expect(first.text).toContain('Par 15');
  const healed = await ada.command('heal');
  expect(healed.text).toMatch(/\*\*Ada\*\* 125 HP\n.*\n\*\*Orc\*\* 20\/20 HP/);
  expect(healed.message.files).toEqual([]);
  await ada.command('fight');
  expect((await ada.command('fight')).text).toContain('Below 10 HP it enrages');
  for (const refused of [await ada.command('run'), await ada.command('spell', { spell: 'Fireball' })]) {
    expect([refused.ephemeral, refused.text]).toEqual([
      true,
      expect.stringContaining('only `/fight` or `/heal`'),
    ]);
  }
});

test('lair 7: every message goes to the log, with each room’s outcome and THE END', async () => {
  const ada = await stage.player('Ada');
  await raid(ada, 0);
  const log = await logOf(ada);
  expect(damageTaken(log)).toEqual([5, 10, 20, 20, 20, 20, 40]);
  expect(log.filter((line) => /room \d\.$|enraged|THE END/.test(line))).toEqual([
    'Ada completed room 0.',
    'Skeleton is enraged!',
    'Ada completed room 1.',
    'Fire Dragon is enraged!',
    'Ada died in room 2.',
    'THE END',
  ]);
  expect(log).toContain('Ada attacks Orc for 18 damage.');
  expect(log.at(-1)).toBe('THE END');
});

test('lair 6: four heals and eleven attacks find the treasure with 25 HP, for three stars', async () => {
  const ada = await stage.player('Ada');
  const { end } = await raid(ada, 4);
  expect(end.text).toContain('⭐⭐⭐ The treasure is yours!');
  expect(end.text).toContain('**Ada** 25 HP');
  const log = await logOf(ada);
  expect(damageTaken(log)).toEqual([5, 5, 5, 5, 5, 10, 20, 20, 20, 20, 40, 40]);
  expect(log).toContain('Ada found the treasure: the Test Crown!');
  expect(log.at(-1)).toBe('THE END');
});

test('only the first win of a day gives an egg', async () => {
  const ada = await stage.player('Ada');
  const hatches = async (heals: number) => (await raid(ada, heals)).end.text.includes('hatched!');
  expect([await hatches(5), await hatches(4)]).toEqual([true, false]);
  stage.now += DAY;
  expect(await hatches(8)).toBe(true);
});

test('the maze and the lair keep their own state and lines, and the maze is current when the lair ends', async () => {
  const ada = await stage.player('Ada');
  const maze = await stage.ambush(ada, 30);
  await ada.command('lair');
  const lair = await ada.command('fight');
  expect(lair.text).not.toContain('maze');
  expect((await ada.command('maze')).text).toBe(maze.text);
  expect((await ada.command('lair')).text).toBe(lair.text);
  await ada.press(await ada.command('quit'), 'Confirm');
  expect((await ada.command('hero')).text).toBe(maze.text);
});

test('a doubled last press shows the end again, and an older one the maze', async () => {
  const ada = await stage.player('Ada');
  const first = await ada.command('lair');
  const { last } = await raid(ada, 4);
  const before = await stage.dump();
  expect((await ada.press(last, 'Attack')).text).toMatch(/hatched![\s\S]*The treasure is yours!/);
  expect((await ada.press(first, 'Attack')).text).toContain('The maze');
  expect(await stage.dump()).toEqual(before);
});

test('Raid again repeats the best win in one press, with the same log and the day’s egg', async () => {
  const ada = await stage.player('Ada');
  expect((await ada.command('lair')).message.labels).not.toContain('Raid again');
  await raid(ada, 4);
  const byHand = (await logOf(ada)).slice(1);
  await raid(ada, 6);
  const before = (await logOf(ada)).length;
  stage.now += DAY;

  const start = await ada.command('lair');
  expect(start.text).toContain('your best win: 15 turns, ⭐⭐⭐');
  const end = await ada.press(start, 'Raid again');
  expect([end.kind, end.text]).toEqual([
    'update',
    expect.stringMatching(/hatched![\s\S]*⭐⭐⭐ The treasure/),
  ]);
  await ada.press(start, 'Raid again');
  const withoutSpecies = (log: string[]) => log.map((line) => line.replace(/hatches into.*/, ''));
  expect(withoutSpecies((await logOf(ada)).slice(before))).toEqual(withoutSpecies(byHand));
});

test('Raid again goes with the first move by hand, and when the lair has outgrown the line', async () => {
  const ada = await stage.player('Ada');
  await raid(ada, 4);
  const start = await ada.command('lair');
  await stage.with({ ...stage.content, hero: { ...stage.content.hero, hp: 50 } }, async () => {
    expect((await ada.press(start, 'Raid again')).text).toContain('no win to repeat');
    expect((await ada.command('lair')).message.labels).not.toContain('Raid again');
  });
  expect((await ada.press(start, 'Attack')).message.labels).not.toContain('Raid again');
});

test('a scene numbers the rooms as its title numbers the battles', async () => {
  const ada = await stage.player('Ada');
  let scene = await ada.command('lair');
  while (scene.text.includes('Battle 1 of')) scene = await ada.press(scene, 'Attack');
  expect(scene.text).toMatch(/Battle 2 of[\s\S]*Ada completed room 1\./);
  expect(await logOf(ada)).toContain('Ada completed room 0.');
});

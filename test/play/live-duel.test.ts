import { expect, test } from 'vitest';
import { atLevel } from '../../src/game/creatures/creature.js';
import { attackToTheEnd, forfeit, logOf, MINUTE, moverOf, useStage } from '../support/stage.js';

const stage = useStage();

async function liveDuel(second = 'Peekashoe') {
  const [ada, bob] = [await stage.player('Ada'), await stage.player('Bob', second)];
  const duel = await bob.press(await ada.command('duel', { user: bob }), 'Accept');
  const mover = moverOf(duel, ada, bob);
  return { duel, ada, bob, mover, waiter: mover === ada ? bob : ada };
}

test('it is played in turns on its message, which pings nobody again', async () => {
  const { duel, ada, bob, mover, waiter } = await liveDuel();
  expect(duel.message.labels).toEqual([
    expect.stringMatching(/ Slam$/),
    'Attack',
    'Screech',
    'Auto',
    'Forfeit',
    'Hurry',
  ]);
  expect((await waiter.press(duel, 'Attack')).text).toContain('not your turn');
  expect((await (await stage.player('Eve')).press(duel, 'Attack')).text).toContain('between other players');
  const screeched = await mover.press(duel, 'Screech');
  expect([screeched.kind, screeched.pinged]).toEqual(['update', []]);
  expect(screeched.text).toMatch(/drops to (0|-1)\./);
  const result = await attackToTheEnd(screeched, ada, bob);
  expect(result.message.id).toBe(duel.message.id);
  expect(result.text).toContain('fainted!');
  expect([(await stage.save(ada)).creature.defence, (await stage.save(bob)).creature.defence]).toEqual([
    4, 3,
  ]);
});

test('creatures of one species are named with their owners', async () => {
  const { duel, ada, bob } = await liveDuel('Bowlbasore');
  await attackToTheEnd(duel, ada, bob);
  expect(await logOf(ada)).toEqual(
    expect.arrayContaining([
      "Ada's Bowlbasore attacks Bob's Bowlbasore!",
      expect.stringMatching(/^(Ada|Bob)'s Bowlbasore gained 100 experience!$/),
    ]),
  );
});

test('an old press changes nothing, and shows the duel as it stands or as it ended', async () => {
  const { duel, ada, bob, mover } = await liveDuel();
  const moved = await mover.press(duel, 'Attack');
  expect((await mover.press(duel, 'Attack')).text).toBe(moved.text);
  expect((await ada.command('duel')).text).toBe(moved.text);
  const result = await attackToTheEnd(moved, ada, bob);
  const before = await stage.dump();
  expect((await mover.press(duel, 'Attack')).text).toBe(result.text);
  expect(await stage.dump()).toEqual(before);
});

test('the opponent walks away: the other explores meanwhile, hurries them after 60 seconds, and finishes', async () => {
  const { duel, mover, waiter } = await liveDuel();
  expect((await waiter.command('explore', { direction: 'south' })).text).toContain('moves south');
  stage.now += MINUTE - 1000;
  const early = await waiter.press(duel, 'Hurry');
  expect([early.ephemeral, early.text]).toEqual([true, expect.stringContaining('in 1 second')]);
  expect((await mover.press(duel, 'Hurry')).text).toContain('your own turn');
  stage.now += 1000;
  const hurried = await waiter.press(duel, 'Hurry');
  expect(hurried.text).toContain('On Auto');
  expect((await attackToTheEnd(hurried, waiter)).text).toContain('wins!');
});

test('after 10 idle minutes, the next thing that involves either player finishes it', async () => {
  const explored = await liveDuel();
  const challenged = await liveDuel();
  stage.now += 10 * MINUTE;
  expect((await explored.ada.command('explore', { direction: 'south' })).text).toContain('played itself out');
  expect((await explored.ada.command('hero')).text).not.toContain('played itself out');
  expect((await explored.bob.command('hero')).text).toContain('played itself out');
  expect((await explored.bob.press(explored.duel, 'Attack')).text).toContain('wins!');
  expect((await explored.ada.command('duel', { user: challenged.bob })).message.labels).toContain('Accept');
  expect((await stage.save(challenged.ada)).duel).toBeNull();
  expect(await logOf(challenged.ada)).toContainEqual(expect.stringContaining('fainted!'));
});

test('a new duel tells how the overdue one ended, once', async () => {
  const [wild, quick, again] = [await liveDuel(), await liveDuel(), await liveDuel()];
  stage.now += 10 * MINUTE;
  const rematch = await again.bob.press(await again.ada.command('duel', { user: again.bob }), 'Accept');
  const ladder = await wild.ada.command('duel');
  for (const { text } of [rematch, ladder, await quick.ada.command('duel', { mode: 'quick' })]) {
    expect(text.match(/played itself out, and (Ada|Bob)'s \w+ won\./g)).toHaveLength(1);
  }
  expect((await wild.ada.press(ladder, 'Attack')).text).not.toContain('played itself out');
});

test('both sides on Auto end it at once', async () => {
  const { duel, mover, waiter } = await liveDuel();
  expect((await mover.press(await waiter.press(duel, 'Auto'), 'Auto')).text).toContain('wins!');
});

test('thrown fights: a forfeit moves the rating and gives no experience, and 20 of them give 50 points', async () => {
  const [ada, bob] = [await stage.player('Ada'), await stage.player('Bob')];
  const ratings = [];
  for (let duel = 0; duel < 20; duel++) {
    await forfeit(bob, await bob.press(await ada.command('duel', { user: bob }), 'Accept'));
    ratings.push((await stage.save(ada)).records.rating);
  }
  expect(ratings).toEqual([1016, 1031, 1044, ...Array(17).fill(1050)]);
  expect((await stage.save(ada)).creature.exp).toBe(0);
});

test('the wild ladder: a win moves up one rung, the fifth gives an egg, and a loss stays', async () => {
  const ada = (await stage.player('Ada')).in(stage.discord.dm());
  const first = await ada.command('duel');
  expect(first.text).toContain('Wild Eckanz');
  expect(first.message.labels).not.toContain('Hurry');
  const lost = await forfeit(ada, first);
  await stage.edit(ada, (save) => {
    save.creature = { ...atLevel(save.creature, 30), exp: 36_250 };
  });
  await forfeit(ada, await ada.press(lost, 'Rematch'));
  const results = [await attackToTheEnd(await ada.command('duel'), ada)];
  while (results.length < 5)
    results.push(await attackToTheEnd(await ada.press(results.at(-1), 'Next rung'), ada));
  expect(results.map((result) => result.text.includes('hatched!'))).toEqual([
    false,
    false,
    false,
    false,
    true,
  ]);
  expect((await stage.save(ada)).records).toMatchObject({ rung: 5, rating: null });
});

test('each press of Next rung after a quick wild duel climbs once', async () => {
  const ada = await stage.player('Ada');
  await stage.edit(ada, (save) => {
    save.creature = { ...atLevel(save.creature, 30), exp: 36_250 };
  });
  const first = await ada.command('duel', { mode: 'quick' });
  const second = await ada.press(first, 'Next rung');
  await ada.press(first, 'Next rung');
  await ada.press(second, 'Next rung');
  expect((await stage.save(ada)).records.rung).toBe(3);
});

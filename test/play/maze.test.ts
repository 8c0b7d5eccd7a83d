import { expect, test } from 'vitest';
import { commands } from '../../commands/index.js';
import { ECKANZ, roomOf, testContent } from '../support/game.js';
import { logOf, offered, useStage } from '../support/stage.js';

const stage = useStage();

test.each([
  ['explore', { direction: 'north' }],
  ['fight'],
  ['spell', { spell: 'Fireball' }],
  ['heal'],
  ['run'],
  ['hero'],
  ['maze'],
  ['lair'],
  ['daily'],
  ['duel'],
  ['creatures'],
  ['log'],
])('/%s works as a first command, under the account’s display name', async (name, options = {}) => {
  const user = stage.discord.user('Account', { nick: 'Nickname' });
  const answer = await user.command(name, options);
  const save = await stage.save(user);
  expect(answer.message.embeds.length).toBeGreaterThan(0);
  expect(save.name).toBe('Account');
  expect(['Bowlbasore', 'Peekashoe']).toContain(save.creature.species);
});

test.each(['help', 'quit', 'top', 'data export', 'data delete'])(
  '/%s stores nothing about a stranger',
  async (line) => {
    const user = stage.discord.user('Stranger');
    expect((await user.command(line)).kind).toBe('message');
    expect(await stage.save(user)).toBeUndefined();
  },
);

test('a newcomer is welcomed with a portrait and told what to press', async () => {
  const { message, text } = await stage.discord.user('Ada').command('start', { starter: 'Peekashoe' });
  expect(text).toContain('**Peekashoe** has decided to follow you');
  expect(text).toContain('Press a direction');
  expect(message.labels).toEqual(['West', 'North', 'South', 'East']);
  expect(message.options.map(({ label }) => label)).toEqual(['Daily', 'Lair', 'Wild duel', 'Creatures']);
});

test('a button updates its own message in one call, and draws nothing', async () => {
  const ada = await stage.player('Ada');
  const scene = await ada.command('hero');
  const moved = await ada.press(scene, 'South');
  expect(moved.calls).toEqual([{ route: 'callback', type: 7, status: 204 }]);
  expect(moved.message.id).toBe(scene.message.id);
  expect(moved.message.files).toEqual([]);
  expect(moved.text).toContain('Ada moves south.');
  expect(moved.text).toContain('Row 4, column 3. Exits: north, south, east, west.');
});

test('a press is saved before it is answered', async () => {
  const ada = await stage.player('Ada');
  const scene = await ada.command('hero');
  const before = stage.discord.calls.callback;
  let callsWhenSaved: number | undefined;
  stage.aroundCommit = async (commit) => {
    await new Promise((resolve) => setTimeout(resolve, 100));
    await commit();
    callsWhenSaved = stage.discord.calls.callback;
  };
  await ada.press(scene, 'South');
  expect(callsWhenSaved).toBe(before);
});

test('a fight shows both HPs, the enemy’s next move and the hero’s ranges', async () => {
  const { text, message } = await stage.ambush(await stage.player('Ada'), 30, 7);
  expect(text).toContain('**Ada** 100/100 HP');
  expect(text).toContain('**Goblin** 30/30 HP');
  expect(text).toContain('about to attack for **7**');
  expect(text).toContain('Attack 14–23 · Magic Missile 17–18\n-# Fireball 3–34 · Thunderclap 7–30');
  expect(message.labels).toEqual(['Magic Missile', 'Fireball', 'Thunderclap', 'Attack', 'Run']);
});

test('a refusal is private, says what can be done, and costs no turn and no roll', async () => {
  const ada = await stage.player('Ada');
  await ada.command('explore', { direction: 'south' });
  await ada.command('explore', { direction: 'south' });
  const before = await stage.save(ada);
  for (const [name, options, words] of [
    ['explore', { direction: 'south' }, 'edge of the map. You can `/explore` north, east or west.'],
    ['fight', {}, 'no enemy here'],
    ['run', {}, 'no enemy here'],
    ['heal', {}, 'full HP'],
    ['start', { name: 'x'.repeat(33) }, '1 to 32 characters'],
  ] as const) {
    const answer = await ada.command(name, options);
    expect([answer.ephemeral, answer.text]).toEqual([true, expect.stringContaining(words)]);
  }
  expect(await stage.save(ada)).toEqual(before);
});

test('someone else’s button and a malformed one are refused privately, and change nothing', async () => {
  const [ada, bob] = [await stage.player('Ada'), await stage.player('Bob')];
  const scene = await ada.command('hero');
  const before = await stage.dump();
  const foreign = await bob.press(scene, 'North');
  expect([foreign.ephemeral, foreign.text]).toEqual([true, expect.stringContaining('someone else')]);
  for (const id of [
    'x',
    `adventure:${ada.id}:abc:fly`,
    `constructor:${ada.id}::name`,
    `log:${ada.id}::older:-1`,
  ]) {
    const answer = await ada.pressId(scene, id);
    expect([answer.ephemeral, answer.text]).toEqual([true, expect.stringContaining('`/hero`')]);
  }
  expect(await stage.dump()).toEqual(before);
});

test('a kill scores, trains the active creature, and the third drops an egg', async () => {
  const ada = await stage.player('Ada');
  const kills = [];
  for (let kill = 0; kill < 13; kill++) kills.push(await ada.press(await stage.ambush(ada, 10), 'Attack'));
  expect(kills.flatMap((kill, index) => (kill.text.includes('hatched!') ? index + 1 : []))).toEqual([3, 13]);
  expect(kills[1].text).toContain('Next egg in 1 kill');
  expect(offered(kills[2])).toContain('Creatures');
  const save = await stage.save(ada);
  expect([save.maze.score, save.creature.exp, save.records.bestScore]).toEqual([130, 130, 130]);
});

test.each([
  ['/explore', (user) => user.command('explore', { direction: 'south' })],
  ['/start', (user) => user.command('start')],
  ['New run', (user, scene) => user.press(scene, 'New run')],
])('death keeps creatures, records and log, and %s begins again', async (_, again) => {
  const ada = await stage.player('Ada');
  await ada.press(await stage.ambush(ada, 10), 'Attack');
  const death = await ada.press(await stage.ambush(ada, 500, 100), 'Attack');
  expect(death.text).toContain('**Ada** 0/100 HP');
  expect((await ada.command('fight')).text).toContain('That run is over');
  expect((await again(ada, death)).text).toMatch(/Level 1 · Map 1\n.*100\/100 HP/);
  const save = await stage.save(ada);
  expect([save.maze.score, save.creature.exp, save.records.bestScore]).toEqual([0, 10, 10]);
  expect(await logOf(ada)).toEqual(
    expect.arrayContaining(['Ada slays Goblin!', 'Ada, HP 0/100, level 1, map 1']),
  );
});

test('/quit asks first, and only Confirm ends the run', async () => {
  const ada = await stage.player('Ada');
  expect((await ada.press(await ada.command('quit'), 'Cancel')).text).toContain('Never mind');
  expect((await stage.save(ada)).maze.ending).toBeNull();
  expect((await ada.press(await ada.command('quit'), 'Confirm')).message.labels).toContain('New run');
  expect((await stage.save(ada)).maze.ending).toBe('quit');
});

test('/start in a run renames and swaps an untrained starter, and wipes nothing', async () => {
  const ada = await stage.player('Ada');
  await stage.ambush(ada, 10);
  const { maze } = await stage.save(ada);
  const answer = await ada.command('start', { name: 'Grace', starter: 'Peekashoe' });
  expect(answer.text).toContain('**Grace** 100/100 HP');
  expect(await stage.save(ada)).toMatchObject({ name: 'Grace', maze, creature: { species: 'Peekashoe' } });

  await ada.command('fight');
  const refused = await ada.command('start', { name: 'Hedy', starter: 'Bowlbasore' });
  expect([refused.ephemeral, refused.text]).toEqual([
    true,
    expect.stringContaining('until it earns experience'),
  ]);
  expect(await stage.save(ada)).toMatchObject({ name: 'Grace', creature: { species: 'Peekashoe' } });
});

test('one hero plays in servers, threads and DMs', async () => {
  const { discord } = stage;
  const ada = await stage.player('Ada');
  await ada.in(discord.thread()).command('explore', { direction: 'south' });
  await ada.press(await ada.in(discord.dm()).command('hero'), 'East');
  expect((await ada.in(discord.server()).command('hero')).text).toContain('Row 4, column 4');
});

test('/help mentions every other command, and /server only to a manager', async () => {
  const unmentioned = async (user) => {
    const { text } = await user.command('help');
    return commands.map(({ name }) => name).filter((name) => !text.includes(`/${name}`));
  };
  expect(await unmentioned(await stage.player('Ada'))).toEqual(['server', 'help']);
  expect(await unmentioned(stage.discord.user('Mod', { permissions: 32n }))).toEqual(['help']);
});

test('Maze on the private help opens the scene for all to see', async () => {
  const ada = await stage.player('Ada');
  const help = await ada.command('help');
  const scene = await ada.choose(help, 'Maze');
  expect([help.ephemeral, scene.ephemeral, scene.kind]).toEqual([true, false, 'message']);
});

test('maze 2: a step off the edge is reported, also as the first of a new run', async () => {
  const ada = await stage.player('Ada');
  await ada.press(await ada.command('quit'), 'Confirm');
  const cornered = { ...stage.content, maps: [`s${'n'.repeat(23)}f`] };
  const { text } = await stage.with(cornered, () => ada.command('explore', { direction: 'west' }));
  expect(text).toContain('Ada tries west, and walks into a wall.');
  expect(text).toContain('Row 1, column 1');
});

test('editing the data breaks no game in progress', async () => {
  const ada = await stage.player('Ada');
  await stage.ambush(ada, 10);
  await ada.command('lair');
  const other = testContent({
    maps: [`s${'n'.repeat(23)}f`],
    species: [{ ...ECKANZ, starter: true }],
    lair: { rooms: [roomOf('Newt', 1, 1, 0)], treasure: 'a pebble', par: 1 },
  });
  await stage.with(other, async () => {
    await ada.command('fight');
    expect((await ada.command('fight')).text).toContain('Skeleton appears!');
    expect((await ada.press(await ada.command('maze'), 'Attack')).text).toMatch(
      /Row 3, column 3[\s\S]*Bowlbasore gained/,
    );
    expect((await ada.command('creatures', { creature: '#1' })).text).toContain('Level 1 Bowlbasore');
  });
});

import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { loadContent } from '../../src/content/load.js';
import { columnOf, rowOf } from '../../src/game/maze/map.js';
import { type BotProcess, startBot } from '../support/bot-process.js';
import { type Discord, startDiscord } from '../support/discord/index.js';
import { attackToTheEnd, logOf, MINUTE, moverOf, NOON } from '../support/stage.js';

const { maps } = loadContent(null).content;
let discord: Discord;
let bot: BotProcess;

beforeAll(async () => {
  discord = await startDiscord();
  bot = await startBot(discord, { clockOffsetMs: NOON - Date.now() });
});
afterEach(() => {
  expect(discord.violations).toEqual([]);
  expect(bot.running).toBe(true);
});
afterAll(async () => {
  await bot.close();
  await discord.close();
});

const can = (scene, label: string) => scene.message.labels.includes(label);

/** The next step towards a kind of room, from what the scene says and the map file. */
function towards(scene, letter: string) {
  const [, map] = scene.text.match(/Map (\d)/);
  const [, row, column] = scene.text.match(/Row (\d), column (\d)/).map(Number);
  const goal = maps[map - 1].indexOf(letter);
  if (rowOf(goal) !== row - 1) return rowOf(goal) < row - 1 ? 'North' : 'South';
  return columnOf(goal) < column - 1 ? 'West' : 'East';
}

/** Makes for the finish by commands and buttons in turn, until `done`. Dying only starts it over. */
async function travel(user, first, done, fight = 'Attack') {
  let scene = first;
  for (let move = 0; !done(scene); move++) {
    expect(move).toBeLessThan(3000);
    const hurt = Number(scene.text.match(/(\d+)\/100 HP/)[1]) <= 70;
    if (can(scene, 'New run')) scene = await user.press(scene, 'New run');
    else if (hurt && can(scene, 'Heal'))
      scene = await (move % 2 ? user.press(scene, 'Heal') : user.command('heal'));
    else if (can(scene, 'Attack'))
      scene = await (move % 2 ? user.press(scene, fight) : user.command(fight === 'Run' ? 'run' : 'fight'));
    else if (move % 2) scene = await user.press(scene, towards(scene, 'f'));
    else scene = await user.command('explore', { direction: towards(scene, 'f').toLowerCase() });
    expect(scene.calls).toHaveLength(1);
  }
  return scene;
}

const inFight = (scene) => can(scene, 'Attack');

test('a hero goes through maps 1, 2, 3 and into 1 again, casts, flees and dies, and /log tells it all', async () => {
  const ada = discord.user('Ada');
  let scene = await travel(ada, await ada.command('start', { starter: 'Peekashoe' }), inFight);
  // Peekashoe's knack adds 3 to a first strike's 17–18.
  expect(scene.text).toContain('Magic Missile 20–21');
  scene = await ada.command('spell', { spell: 'Magic Missile' });
  expect(scene.text).toMatch(/Ada casts Magic Missile at .+ for 2[01] damage\./);
  scene = await ada.press(await travel(ada, scene, inFight), 'Run');
  expect(scene.text).toMatch(/Ada runs away (north|south|east|west)\./);

  const seen = [];
  scene = await travel(ada, scene, ({ text }) => {
    const [place] = text.match(/Level \d+ · Map \d/);
    if (seen.at(-1) !== place) seen.push(place);
    return place.startsWith('Level 4');
  });
  expect(seen.slice(-4)).toEqual([
    'Level 1 · Map 1',
    'Level 2 · Map 2',
    'Level 3 · Map 3',
    'Level 4 · Map 1',
  ]);

  scene = await travel(ada, scene, ({ text }) => text.includes('**Ada** 0/100 HP'), 'Fireball');
  expect(scene.message.labels).toEqual(['New run']);
  expect(await logOf(ada)).toEqual(
    expect.arrayContaining([
      'Ada reaches level 4.',
      expect.stringMatching(/^Ada runs away/),
      expect.stringMatching(/^Ada is slain by/),
      expect.stringMatching(/^The egg hatches/),
    ]),
  );
});

test('the lair is won by commands and buttons', async () => {
  const ada = discord.user('Ada');
  let scene = await ada.command('lair');
  for (let turn = 0; turn < 15; turn++) {
    const [command, label] = turn < 4 ? ['heal', 'Heal'] : ['fight', 'Attack'];
    scene = await (turn % 2 ? ada.press(scene, label) : ada.command(command));
  }
  expect(scene.text).toContain('Ada found the treasure');
  expect(scene.text).toContain('**Ada** 25 HP');
});

test('two users have a quick duel', async () => {
  const [ada, bob] = [discord.user('Ada'), discord.user('Bob')];
  const result = await bob.press(await ada.command('duel', { user: bob, mode: 'quick' }), 'Accept');
  expect(result.text).toContain('fainted!');
  expect((await result.followedUp()).pinged).toEqual([ada.id]);
  expect((await logOf(ada)).slice(1)).toEqual((await logOf(bob)).slice(1));
});

test('stuck after a crash: a fight, a live duel and a daily go on with the old buttons', async () => {
  const [ada, bob, cy] = [discord.user('Ada'), discord.user('Bob'), discord.user('Cy')];
  const fight = await travel(ada, await ada.command('start'), inFight);
  const accepted = await bob.press(await ada.command('duel', { user: bob }), 'Accept');
  const duel = await moverOf(accepted, ada, bob).press(accepted, 'Screech');
  const opened = await cy.command('daily');
  const daily = await cy.press(opened, opened.message.labels[0]);

  await bot.restart('kill');

  expect((await ada.command('hero')).text).toBe(fight.text);
  const struck = await ada.press(fight, 'Attack');
  expect([struck.kind, struck.text]).toEqual(['update', expect.stringMatching(/^Ada attacks .+ damage\.$/m)]);
  expect((await attackToTheEnd(duel, ada, bob)).text).toContain('wins!');
  expect((await cy.command('daily')).text).toBe(daily.text);
});

test('paid twice: an event that is delivered again after a restart is not played again', async () => {
  const ada = discord.user('Ada');
  await ada.command('lair');
  const heal = await ada.command('heal');
  await bot.restart();
  heal.repeat();
  expect((await ada.command('hero')).text).toContain('**Ada** 125 HP');
  await expect.poll(() => heal.calls.length).toBe(2);
  expect(heal.calls[1].code).toBe(40060);
  expect(discord.violations.splice(0).length).toBeLessThanOrEqual(1);
});

test('a challenge that never ends: after a restart and its deadline it has lapsed, and both are free', async () => {
  const [ada, bob] = [discord.user('Ada'), discord.user('Bob')];
  const challenge = await ada.command('duel', { user: bob });
  await bot.restart('kill');
  await bot.shiftClock(11 * MINUTE);
  expect((await bob.press(challenge, 'Accept')).text).toContain('lapsed');
  for (const user of [ada, bob]) expect((await user.command('duel')).text).toContain('Wild');
});

test('the opponent walks away: the other hurries them and finishes', async () => {
  const [ada, bob] = [discord.user('Ada'), discord.user('Bob')];
  const duel = await bob.press(await ada.command('duel', { user: bob }), 'Accept');
  const stayer = moverOf(duel, ada, bob) === ada ? bob : ada;
  await bot.shiftClock(MINUTE);
  expect((await attackToTheEnd(await stayer.press(duel, 'Hurry'), stayer)).text).toContain('wins!');
});

test.each([
  { answer: 500, times: 4 },
  { answer: 429, times: 1 },
  { answer: 10062, times: 1 },
  { answer: 40060, times: 1 },
  { answer: 'never', times: 1 },
] as const)(
  'stuck after a failed reply: after $answer the next command shows the truth',
  async ({ answer, times }) => {
    const ada = discord.user('Ada');
    const scene = await ada.command('lair');
    discord.faults.next({ answer }, { times });
    const pressed = await ada.press(scene, 'Attack');
    expect(pressed.calls[0].status).not.toBe(204);
    expect((await ada.command('hero')).text).toMatch(/\*\*Ada\*\* 95 HP\n.*\n\*\*Orc\*\* 2\/20 HP/);
    expect((await ada.press(scene, 'Attack')).text).toContain('**Orc** 2/20 HP');
  },
);

import { expect, test } from 'vitest';
import { atLevel } from '../../src/game/creatures/creature.js';
import { DAY, forfeit, logOf, MINUTE, useStage } from '../support/stage.js';

const stage = useStage();
const pair = async () => [await stage.player('Ada'), await stage.player('Bob', 'Peekashoe')];
const quick = async (ada, bob, options = {}) =>
  bob.press(await ada.command('duel', { user: bob, mode: 'quick', ...options }), 'Accept');
const duelWithAnother = async (user) =>
  user.press(await (await stage.player('Cy')).command('duel', { user }), 'Accept');

test('a challenge pings the opponent and hides both creatures; Accept turns it into the duel, and pings the challenger', async () => {
  const ada = await stage.player('Ada');
  const newcomer = stage.discord.user('Bob');
  const challenge = await ada.command('duel', { user: newcomer });
  expect([challenge.pinged, challenge.message.labels]).toEqual([[newcomer.id], ['Accept', 'Decline']]);
  expect(challenge.text).not.toContain('Bowlbasore');
  const accepted = await newcomer.press(challenge, 'Accept');
  expect([accepted.message.id, accepted.message.labels[1]]).toEqual([challenge.message.id, 'Attack']);
  expect((await accepted.followedUp()).pinged).toEqual([ada.id]);
  // A button from before the answer, as on a screen that has yet to be redrawn.
  const late = await newcomer.press(challenge, 'Decline');
  expect([late.ephemeral, late.text]).toEqual([true, expect.stringContaining('accepted already')]);
  expect((await stage.save(newcomer)).name).toBe('Bob');
});

test('only the opponent accepts; either side can call it off', async () => {
  const [ada, bob] = await pair();
  const stranger = stage.discord.user('Eve');
  const challenge = await ada.command('duel', { user: stranger });
  for (const user of [ada, bob]) expect((await user.press(challenge, 'Accept')).ephemeral).toBe(true);
  expect((await stranger.press(challenge, 'Decline')).text).toContain('declined');
  expect((await stranger.press(challenge, 'Accept')).text).toContain('no longer open');
  expect(await stage.save(stranger)).toBeUndefined();
  expect((await ada.press(await ada.command('duel', { user: bob }), 'Decline')).text).toContain('withdrew');
});

test('a challenge lapses after 10 minutes, and a new one replaces it', async () => {
  const [ada, bob] = await pair();
  const first = await ada.command('duel', { user: bob });
  const second = await ada.command('duel', { user: bob });
  expect((await bob.press(first, 'Accept')).text).toContain('no longer open');
  stage.now += 10 * MINUTE;
  expect((await bob.press(second, 'Accept')).text).toContain('lapsed');
  const third = await ada.command('duel', { user: bob });
  stage.now += 10 * MINUTE - 1;
  expect((await bob.press(third, 'Accept')).message.labels).toContain('Attack');
});

test('a bad target: oneself, a bot, a busy player and anyone in a DM are refused privately', async () => {
  const [ada, bob] = await pair();
  await duelWithAnother(bob);
  const before = await stage.dump();
  for (const [asker, user, words] of [
    [ada, ada, 'yourself'],
    [ada, stage.discord.user('Robot', { bot: true }), 'Bots'],
    [ada, bob, 'Bob is already in a duel'],
    [ada.in(stage.discord.dm()), bob, 'needs a server'],
  ]) {
    const answer = await asker.command('duel', { user });
    expect([answer.ephemeral, answer.text]).toEqual([true, expect.stringContaining(words)]);
  }
  expect(await stage.dump()).toEqual(before);
});

test('a challenge waits while either player is in another duel', async () => {
  const [ada, bob] = await pair();
  const challenge = await ada.command('duel', { user: bob });
  for (const busy of [ada, bob]) {
    const other = await duelWithAnother(busy);
    expect((await bob.press(challenge, 'Accept')).text).toContain('already in a duel');
    await forfeit(busy, other);
  }
  expect((await bob.press(challenge, 'Accept')).text).toContain('your move');
});

test('creature 5 and 6: a quick duel is settled at once, pays the winner and goes into both logs with both cards before and after', async () => {
  const [ada, bob] = await pair();
  const result = await quick(ada, bob);
  expect(result.message.labels).toEqual(['Rematch']);
  const [log, other] = [(await logOf(ada)).slice(1), (await logOf(bob)).slice(1)];
  expect(log).toEqual(other);
  expect(log.filter((line) => /^Level 1 /.test(line))).toEqual(
    Array(2).fill(['Level 1 Bowlbasore', 'Level 1 Peekashoe']).flat(),
  );
  expect(log.filter((line) => /^HP: 0\//.test(line))).toHaveLength(1);
  const saves = [await stage.save(ada), await stage.save(bob)];
  expect(saves.map((save) => [save.creature.exp, save.records.rating]).sort()).toEqual([
    [0, 984],
    [100, 1016],
  ]);
  expect(saves.map(({ creature }) => creature.maxHp - creature.hp)).toEqual([0, 0]);
});

test('matched levels hold the stronger creature back and pay its value at that level; real levels are unrated', async () => {
  const [ada, bob] = await pair();
  await stage.edit(ada, (save) => {
    save.creature = { ...atLevel(save.creature, 30), attack: 62, exp: 36_250 };
  });
  await stage.edit(bob, (save) => {
    save.creature.attack = 60;
    save.creature.defence = 40;
  });
  expect((await quick(ada, bob)).text).toContain('Peekashoe gained 100 experience!');
  expect(await logOf(bob)).toContain('Bowlbasore holds back, and fights at level 1.');
  const { rating } = (await stage.save(bob)).records;
  expect((await quick(ada, bob, { levels: 'real' })).text).toMatch(/Ada's Bowlbasore\*\* \d+\/144 HP/);
  expect((await stage.save(bob)).records.rating).toBe(rating);
});

test('a one-sided fight: level 30 against level 1 has a result', async () => {
  const [ada, bob] = await pair();
  await stage.edit(ada, (save) => {
    save.creature = { ...atLevel(save.creature, 30), exp: 36_250 };
  });
  expect((await quick(ada, bob, { levels: 'real' })).text).toContain('Bowlbasore defeated Peekashoe!');
});

test('from the sixth duel of a day between two players nothing is won, whoever challenges', async () => {
  const [ada, bob] = await pair();
  const won = [];
  for (let duel = 0; duel < 7; duel++) won.push((await (duel % 2 ? quick(ada, bob) : quick(bob, ada))).text);
  expect(won.map((text) => text.includes('experience'))).toEqual([
    true,
    true,
    true,
    true,
    true,
    false,
    false,
  ]);
  expect(won[5]).toContain('nothing is won');
  expect((await quick(ada, await stage.player('Cy'))).text).toContain('experience');
  stage.now += DAY;
  expect((await quick(ada, bob)).text).toContain('experience');
});

test('Rematch challenges the other player on the same terms, once', async () => {
  const [ada, bob] = await pair();
  const result = await quick(ada, bob, { levels: 'real' });
  const challenge = await bob.press(result, 'Rematch');
  expect([challenge.kind, challenge.pinged]).toEqual(['message', [ada.id]]);
  expect(challenge.text).toMatch(/Quick.*\n.*Real levels/);
  expect((await bob.press(result, 'Rematch')).ephemeral).toBe(true);
  expect((await ada.press(challenge, 'Accept')).message.labels).toEqual(['Rematch']);
});

test('when both press Rematch, it begins', async () => {
  const [ada, bob] = await pair();
  const result = await quick(ada, bob);
  await bob.press(result, 'Rematch');
  const second = await ada.press(result, 'Rematch');
  expect([second.pinged, second.text]).toEqual([[bob.id], expect.stringContaining('wins!')]);
});

test('Rematch from inside another duel leaves the shared result alone', async () => {
  const [ada, bob] = await pair();
  const result = await quick(ada, bob);
  await duelWithAnother(ada);
  expect((await ada.command('duel', { user: bob })).text).toContain('Finish or forfeit this one');
  expect((await ada.press(result, 'Rematch')).ephemeral).toBe(true);
  expect(result.message.latest.text).toBe(result.text);
});

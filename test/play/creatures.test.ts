import { expect, test } from 'vitest';
import { newCreature } from '../../src/game/creatures/creature.js';
import { SLACKING } from '../support/game.js';
import { attackToTheEnd, useStage } from '../support/stage.js';

const stage = useStage();

async function collector(size: number) {
  const ada = await stage.player('Ada');
  const resting = Array.from({ length: size - 1 }, (_, index) => ({
    ...newCreature(SLACKING, index === 0),
    id: index + 2,
  }));
  await stage.write(`creatures:${ada.id}`, () => ({ resting, eggs: { plain: 0, lucky: 0 }, lastId: size }));
  return ada;
}

test('the menu opens a card, and Make active changes who sniffs', async () => {
  const ada = await collector(2);
  const card = await ada.choose(await ada.command('creatures'), /Special Slacking/);
  expect(card.text).toContain('Level 1 Slacking\n----------------\n*** Special! ***\nHP: 50/50');
  expect((await ada.press(card, 'Make active')).text).toContain('Active');
  expect((await ada.command('hero')).text).toContain('Slacking smells');
});

test('a creature is found by a suggestion, a number or a typed name', async () => {
  const ada = await collector(50);
  expect((await ada.autocomplete('creatures', 'creature', '')).choices).toHaveLength(25);
  const { choices } = await ada.autocomplete('creatures', 'creature', 'SPEC');
  expect(choices).toEqual([{ name: '#2 Special Slacking, level 1', value: '#2' }]);
  for (const creature of ['#2', '2', 'slacking', choices[0].name]) {
    expect((await ada.command('creatures', { creature })).text).toContain('Special!');
  }
  expect((await ada.command('creatures', { creature: 'Dodo' })).ephemeral).toBe(true);
});

test('fifty creatures can all be reached by paging', async () => {
  const ada = await collector(50);
  let page = await ada.command('creatures');
  const seen = page.message.options.map((option) => option.value);
  while (page.message.labels.includes('Next')) {
    page = await ada.press(page, 'Next');
    seen.push(...page.message.options.map((option) => option.value));
  }
  expect(new Set(seen).size).toBe(50);
});

test('release is confirmed, happens once, and is never offered for the last creature', async () => {
  const ada = await collector(2);
  const other = await ada.press(await ada.command('creatures', { creature: '#2' }), 'Release');
  const prompt = await ada.press(await ada.command('creatures', { creature: '#1' }), 'Release');
  expect((await ada.press(prompt, 'Confirm')).text).toContain('Slacking now walks with Ada');
  await ada.press(prompt, 'Confirm');
  const card = await ada.press(other, 'Confirm');
  expect(card.message.labels).not.toContain('Release');
  expect((await stage.save(ada)).creature.id).toBe(2);
});

test('with a full collection an egg waits, and hatches when a creature is released', async () => {
  const ada = await collector(50);
  await stage.edit(ada, (save) => {
    save.records.slain = 2;
  });
  expect((await ada.press(await stage.ambush(ada, 1), 'Attack')).text).toContain('the egg waits');
  expect((await ada.command('creatures')).text).toContain('Waiting for room: 1 egg');
  const released = await ada.press(
    await ada.press(await ada.command('creatures', { creature: '#9' }), 'Release'),
    'Confirm',
  );
  expect(released.text).toContain('hatched!');
  expect(released.text).toContain('50 of 50');
});

test('waiting eggs can be hatched when an owner makes collections larger', async () => {
  const ada = await collector(50);
  await stage.write(`creatures:${ada.id}`, (rest) => ({ ...rest, eggs: { plain: 3, lucky: 0 } }));
  expect((await ada.command('creatures')).message.labels).not.toContain('Hatch');
  const { rules } = stage.content;
  const roomier = { ...stage.content, rules: { ...rules, eggs: { ...rules.eggs, collectionSize: 52 } } };
  await stage.with(roomier, async () => {
    const list = await ada.command('creatures');
    expect(list.text).toContain('Ready to hatch: 3 eggs');
    const first = await ada.press(list, 'Hatch');
    expect(first.text).toContain('hatched!');
    const doubled = await ada.press(list, 'Hatch');
    expect(doubled.text).toContain('51 of 52');
    const full = await ada.press(doubled, 'Hatch');
    expect(full.text).toContain('Waiting for room: 1 egg');
    expect(full.message.labels).not.toContain('Hatch');
  });
});

test('a duelling creature can’t be released, and gets its reward even if another is active by then', async () => {
  const ada = await collector(2);
  const duel = await ada.command('duel');
  await ada.press(await ada.command('creatures', { creature: '#2' }), 'Make active');
  const prompt = await ada.press(await ada.command('creatures', { creature: '#1' }), 'Release');
  expect((await ada.press(prompt, 'Confirm')).text).toContain('until your duel is over');
  await attackToTheEnd(duel, ada);
  expect((await ada.command('creatures', { creature: '#1' })).text).toContain('XP: 70/200');
  expect((await stage.save(ada)).creature).toMatchObject({ id: 2, exp: 0 });
});

test('each kind of picture arrives as a PNG with alt text', async () => {
  const ada = await collector(2);
  await stage.edit(ada, (save) => {
    save.records.slain = 2;
  });
  const answers = [
    await ada.press(await stage.ambush(ada, 1), 'Attack'),
    await ada.command('creatures', { creature: '#2' }),
    await ada.command('duel', { mode: 'quick' }),
    await ada.command('lair'),
  ];
  const files = answers.flatMap((answer) => answer.message.files);
  expect(files.map((file) => file.name)).toEqual(['hatching.png', 'card.png', 'duel.png', 'monster.png']);
  for (const file of files) {
    expect(file.data.toString('latin1', 1, 4)).toBe('PNG');
    expect(file.description).toMatch(/\w+ \w+/);
    expect(file.description).not.toContain('Ada');
  }
});

test('a card goes without its picture when drawing or uploading fails', async () => {
  const ada = await collector(2);
  const { painter } = stage;
  stage.painter = { ...painter, draw: () => Promise.reject(new Error('No canvas')) };
  const undrawn = await ada.command('creatures', { creature: '#2' });
  stage.painter = painter;
  stage.discord.faults.rejectUploads = 400001;
  const unsent = await ada.command('creatures', { creature: '#2' });
  stage.discord.faults.rejectUploads = null;
  for (const { message } of [undrawn, unsent]) {
    expect([message.files, message.embeds[0].image]).toEqual([[], undefined]);
    expect(message.text).toContain('ATK: 6');
  }
});

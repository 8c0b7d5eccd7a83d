import { describe, expect, test } from 'vitest';
import { checkCommands, checkMessage } from '../support/discord/index.js';

const x = (length: number) => 'x'.repeat(length);
const many = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, i) => make(i));
const button = (id: unknown, extra = {}) => ({
  type: 2,
  style: 1,
  label: 'Go',
  custom_id: String(id),
  ...extra,
});
const menu = (count: number) => ({
  type: 3,
  custom_id: 'm',
  options: many(count, (i) => ({ label: 'a', value: `${i}` })),
});
const row = (...components: object[]) => ({ components: [{ type: 1, components }] });
const embed = (fields: object) => ({ embeds: [fields] });
const file = (name: string, bytes = 1) => ({ name, data: new Uint8Array(bytes) });

describe('message limits', () => {
  test.each<[string, number, (size: number) => object]>([
    ['content', 2000, (n) => ({ content: '🐍'.repeat(n) })],
    ['embeds', 10, (n) => ({ embeds: many(n, () => ({ title: 'a' })) })],
    ['title', 256, (n) => embed({ title: x(n) })],
    ['description', 4096, (n) => embed({ description: x(n) })],
    ['fields', 25, (n) => embed({ fields: many(n, () => ({ name: 'a', value: 'b' })) })],
    ['field name', 256, (n) => embed({ fields: [{ name: x(n), value: 'b' }] })],
    ['field value', 1024, (n) => embed({ fields: [{ name: 'a', value: x(n) }] })],
    ['footer', 2048, (n) => embed({ footer: { text: x(n) } })],
    ['author', 256, (n) => embed({ author: { name: x(n) } })],
    ['colour', 0xffffff, (n) => embed({ title: 'a', color: n })],
    ['all embeds', 6000, (n) => ({ embeds: [{ description: x(3000) }, { description: x(n - 3000) }] })],
    ['rows', 5, (n) => ({ components: many(n, (i) => ({ type: 1, components: [button(i)] })) })],
    ['in a row', 5, (n) => row(...many(n, button))],
    ['label', 80, (n) => row(button(1, { label: x(n) }))],
    ['custom_id', 100, (n) => row(button(x(n)))],
    ['menu options', 25, (n) => row(menu(n))],
    ['files', 10, (n) => ({ files: many(n, (i) => file(`${i}.txt`)) })],
    ['file bytes', 10 * 1024 * 1024, (n) => ({ files: [file('a.txt', n)] })],
  ])('%s: %i and no more', (what, limit, make) => {
    expect(checkMessage(make(limit))).toEqual([]);
    expect(checkMessage(make(limit + 1))).toEqual([expect.stringContaining(what)]);
  });

  test.each<[string, object]>([
    ['is empty', { content: ' ' }],
    ['description length', embed({ title: 'a', description: '' })],
    ['used twice', row(button(1), button(1, { disabled: true }))],
    ['in a row', row()],
    ['not alone', row(button(1), menu(1))],
    ['link button', row(button(1, { style: 5, url: 'https://example.com' }))],
    ['matches no file', { ...embed({ image: { url: 'attachment://b.png' } }), files: [file('a.png')] }],
    ['not a picture', { ...embed({ image: { url: 'attachment://a.txt' } }), files: [file('a.txt')] }],
    ['both parses', { content: 'a', allowed_mentions: { parse: ['users'], users: ['1'] } }],
    ['flags', { content: 'a', flags: 32768 }],
  ])('refuses: %s', (problem, body) => {
    expect(checkMessage(body)).toEqual([expect.stringContaining(problem)]);
  });

  test('an emoji must be one', () => {
    const accepts = (name: string) => checkMessage(row(button(1, { emoji: { name } }))).length === 0;
    expect(['⬅️', '⚔️', '1️⃣', '✅', '⭐'].filter((name) => !accepts(name))).toEqual([]);
    expect(['←', '★', '✓', '1', '\u2694', ':sword:', '', '⭐⭐'].filter(accepts)).toEqual([]);
  });
});

describe('command limits', () => {
  const option = (name: string, extra = {}) => ({ type: 3, name, description: 'a', ...extra });
  const command = (...options: ReturnType<typeof option>[]) => [{ name: 'go', description: 'a', options }];
  const choices = (count: number, length = 1) => many(count, () => ({ name: x(length), value: x(length) }));

  test.each([
    ['invalid name', [{ name: 'Go', description: 'a' }]],
    ['description', [{ name: 'go', description: x(101) }]],
    ['used twice', command(option('a'), option('a'))],
    ['come first', command(option('a'), option('b', { required: true }))],
    ['mixes', command(option('a'), option('b', { type: 1 }))],
    ['nesting', command(option('a', { type: 1, options: [option('b', { type: 1 })] }))],
    ['25 choices', command(option('a', { choices: choices(26) }))],
    ['and autocomplete', command(option('a', { choices: choices(1), autocomplete: true }))],
    ['8000', command(...['a', 'b'].map((name) => option(name, { choices: choices(25, 100) })))],
  ])('refuses: %s', (problem, commands) => {
    expect(checkCommands(commands)).toEqual([expect.stringContaining(problem)]);
  });
});

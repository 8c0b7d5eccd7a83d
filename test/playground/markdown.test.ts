import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMarkdown } from '../../src/playground/page/markdown.js';
import { formatTime } from '../../src/playground/page/timestamps.js';

/** Writes a tree on one line, as `bold(a italic(b))`. */
function outline(markups) {
  return markups
    .map(({ type, children, ...rest }) =>
      type === 'text'
        ? rest.text
        : `${type}(${[...Object.values(rest), ...(children ? [outline(children)] : [])].join('|')})`,
    )
    .join('');
}

test.each([
  ['**a** *b* _c_ __d__ ~~e~~ ||f||', 'bold(a) italic(b) italic(c) underline(d) strike(e) spoiler(f)'],
  ['***a*** **b *c* d**', 'bold(italic(a)) bold(b italic(c) d)'],
  ['snake_case_name 2 * 3 * 4 **open', 'snake_case_name 2 * 3 * 4 **open'],
  ['**a\\*\\*b** \\<@1> \\\\ \\n', 'bold(a**b) <@1> \\ \\n'],
  ['`**a**` ``b`c``', 'code(**a**) code(b`c)'],
  ['```text\n* x\nx *\n```\nafter', 'code-block(* x\nx *)after'],
  ['> a\n> **b**\nc > d', 'quote(a\nbold(b))c > d'],
  ['>>> a\nb', 'quote(a\nb)'],
  ['# a\n### b\n#c\n#### d', 'heading-1(a)heading-3(b)#c\n#### d'],
  ['a\n-# *b*\nc -# d', 'a\nsubtext(italic(b))c -# d'],
  ['- a\n  - b\n* c\nd', 'bullets(item(abullets(item(b)))item(c))d'],
  ['3. a\n4. b', 'numbers(3|item(a)item(b))'],
  ['\\- a\n\\# b\n1\\. c', '- a\n# b\n1. c'],
  ['<@12> </hero:34> <t:60> <t:60:R>', 'mention(12) command(/hero) timestamp(60|f) timestamp(60|R)'],
  ['<#12> <@&34>', 'channel(12) role(34)'],
  ['<t:99999999999999999:R>', '<t:99999999999999999:R>'],
  [
    '[a](https://a.test/x_y_) https://b.test.',
    'link(https://a.test/x_y_|a) link(https://b.test|https://b.test).',
  ],
  ['[a](javascript:alert(1)) <b>c</b>', '[a](javascript:alert(1)) <b>c</b>'],
])('reads %j', (source, expected) => {
  expect(outline(parseMarkdown(source))).toBe(expected);
});

test('a title has styles, but no blocks or mentions', () => {
  expect(outline(parseMarkdown('# **a** <@1>', 'title'))).toBe('# bold(a) <@1>');
});

test('any text with its punctuation escaped reads as itself', () => {
  const unit = fc.constantFrom(...'*_~|`\\<>@#-[]():.1at \n😀');
  const property = fc.property(fc.string({ unit, maxLength: 40 }), (text) => {
    expect(outline(parseMarkdown(text.replace(/[^a-z0-9\s]/gu, '\\$&')))).toBe(text.trim());
    expect(() => parseMarkdown(text)).not.toThrow();
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test.each([
  [45, 'in 45 seconds'],
  [600, 'in 10 minutes'],
  [-7200, '2 hours ago'],
  [86_400, 'in 1 day'],
])('a time %i seconds away is "%s"', (seconds, expected) => {
  expect(formatTime(seconds * 1000, 'R', 0)).toBe(expected);
});

import type { User } from '../../router/request.js';
import { element, outsideLink } from './dom.js';
import { type Markup, type Place, parseMarkdown } from './markdown.js';
import { formatTime } from './timestamps.js';

const TAGS = {
  bold: 'strong',
  italic: 'em',
  underline: 'u',
  strike: 's',
  quote: 'blockquote',
  subtext: 'small',
  // Below the page's own headings.
  'heading-1': 'h3',
  'heading-2': 'h4',
  'heading-3': 'h5',
  bullets: 'ul',
  item: 'li',
} as const;

const EMOJI =
  /((?:\p{RI}{2}|\p{Emoji_Presentation}\uFE0F?|\p{Emoji}\uFE0F\u20E3?)(?:\p{Emoji_Modifier}|\u200D\p{Emoji}\uFE0F?)*)/u;

export function renderMarkdown(source: string, members: User[], place?: Place): (Node | string)[] {
  return parseMarkdown(source, place).flatMap((markup) => render(markup, members));
}

/** Discord draws every emoji in a square of one size, which is what lines up a map or an HP bar. */
export function renderPlain(text: string): (Node | string)[] {
  return text
    .split(EMOJI)
    .map((part, index) => (index % 2 === 1 ? element('span', { className: 'emoji' }, part) : part));
}

/** Keeps each "in 5 minutes" on the page true. */
export function refreshRelativeTimes(): void {
  for (const time of document.querySelectorAll<HTMLTimeElement>('time.style-R')) {
    const text = formatTime(Date.parse(time.dateTime), 'R', Date.now());
    if (time.textContent !== text) time.textContent = text;
  }
}

export function renderTime(time: number, style: string): HTMLTimeElement {
  const dateTime = new Date(time).toISOString();
  const title = formatTime(time, 'F', time);
  return element(
    'time',
    { className: `style-${style}`, dateTime, title },
    formatTime(time, style, Date.now()),
  );
}

function render(markup: Markup, members: User[]): Node | (Node | string)[] {
  const children = 'children' in markup ? markup.children.flatMap((child) => render(child, members)) : [];
  switch (markup.type) {
    case 'text':
      return renderPlain(markup.text);
    case 'code':
      return element('code', {}, markup.text);
    case 'code-block':
      return element('pre', {}, markup.text);
    case 'command':
      return element('span', { className: 'mention' }, markup.text);
    case 'mention': {
      const name = members.find(({ id }) => id === markup.id)?.name ?? 'unknown-user';
      return element('span', { className: 'mention' }, `@${name}`);
    }
    case 'timestamp':
      return renderTime(markup.seconds * 1000, markup.style);
    case 'link':
      return outsideLink(markup.url, 'link', ...children);
    case 'numbers':
      return element('ol', { start: markup.start }, ...children);
    case 'spoiler':
      return spoiler(children);
    default:
      return element(TAGS[markup.type], {}, ...children);
  }
}

function spoiler(children: (Node | string)[]): HTMLElement {
  const secret = element('span', { className: 'spoiler' }, ...children);
  const onclick = (): void => cover.replaceWith(secret);
  const cover = element('button', { className: 'spoiler-cover', ariaLabel: 'Show spoiler', onclick }, secret);
  return cover;
}

import { STAMP_LENGTH } from '../saves/log.js';
import { button, rows } from './buttons.js';
import type { Message } from './message.js';
import { COLOURS, storyLines } from './parts.js';
import { dotted } from './text.js';

const PAGE_LINES = 15;

/** A row of a text card or of a text map. These need the file's fixed width, and would crowd the story out of a page. */
const DRAWING =
  /^(Level \d+ .*[^.!]|-+|\*{3} Special! \*{3}|(HP|ATK|DEF|XP|XP Val): [-\d/]+|[*xsn]( [*xsn]){4})$/;

/** Page 0 has the latest lines. The file goes with every page, since an update replaces attachments. */
export function logMessage(userId: string, log: string[], wantedPage: number): Message {
  const story = log.filter((line) => !DRAWING.test(line.slice(STAMP_LENGTH)));
  const pages = Math.max(1, Math.ceil(story.length / PAGE_LINES));
  const page = Math.min(wantedPage, pages - 1);
  const end = story.length - page * PAGE_LINES;
  const shown = story.slice(Math.max(0, end - PAGE_LINES), end);
  const lines = shown.map((line) => line.slice(STAMP_LENGTH));
  const until = shown.at(-1)?.slice(0, STAMP_LENGTH - 4);
  const press = { topic: 'log', users: [userId] as [string] } as const;
  const turning = [
    button({ ...press, verb: 'older', number: page + 1 }, { label: 'Older' }, page < pages - 1),
    button({ ...press, verb: 'newer', number: Math.max(0, page - 1) }, { label: 'Newer' }, page > 0),
  ];
  return {
    embeds: [
      {
        color: COLOURS.calm,
        title: '📜 Your story so far',
        description: storyLines({ lines, fresh: lines.length }).join('\n') || 'Nothing has happened yet.',
        footer: { text: dotted(`Page ${page + 1} of ${pages}`, until ? `Up to ${until} UTC` : '') },
      },
    ],
    components: rows(pages > 1 ? turning : []),
    files: [
      {
        name: 'GameLog.txt',
        contentType: 'text/plain; charset=utf-8',
        data: Buffer.from(`${log.join('\n')}\n`),
        description: 'Your whole log, oldest line first',
      },
    ],
  };
}

import type { BoardEntry } from '../game/boards/board.js';
import type { BoardName } from '../game/boards/periods.js';
import { startOfMonth } from '../game/calendar.js';
import type { Morning } from '../play/server/morning.js';
import type { Words } from '../words/words.js';
import { bossHp, joinButton } from './boss/card.js';
import { rows } from './buttons.js';
import type { Message } from './message.js';
import { COLOURS } from './parts.js';
import { invitationButton } from './scenes/daily.js';
import { eventLine } from './server.js';
import { paragraphs } from './text.js';
import { entryLines } from './top.js';

export function morningMessage(t: Words, { podium, week, season, boss, event }: Morning): Message {
  const table = (title: string, board: BoardName, entries: BoardEntry[]): string[] =>
    entries.length > 0 ? [`**${title}**`, ...entryLines(t, board, entries)] : [];
  // On a Tuesday the week is one daily old, and its table would repeat the podium.
  const isRepeat =
    week.entries.length === podium.length &&
    week.entries.every(({ score }, place) => score === podium[place]?.score);
  const description = paragraphs(
    season
      ? table(t('morning.season', { month: t.month(startOfMonth(season.month)) }), 'season', season.entries)
      : [],
    table(t('morning.podium'), 'daily', podium),
    isRepeat ? [] : table(t(week.isOver ? 'morning.lastWeek' : 'morning.week'), 'week', week.entries),
    boss ? bossHp(t, boss.boss) : '',
    event ? eventLine(t, event) : '',
  );
  return {
    embeds: [{ color: COLOURS.daily, title: t('morning.title'), description }],
    components: rows([invitationButton(t), ...(boss ? [joinButton(t, boss.boss.number)] : [])]),
  };
}

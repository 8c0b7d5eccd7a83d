import { type BoardEntry, countAbove, SHOWN_ENTRIES } from '../game/boards/board.js';
import { BEST_DAILIES } from '../game/boards/member.js';
import { type BoardName, monthOfSeason } from '../game/boards/periods.js';
import { startOfMonth } from '../game/calendar.js';
import type { Rules } from '../game/content.js';
import type { Ranking, Rankings } from '../play/server/top.js';
import type { Words } from '../words/words.js';
import type { Message } from './message.js';
import { COLOURS } from './parts.js';
import { bold, dotted, paragraphs } from './text.js';

const MEDALS = ['🥇', '🥈', '🥉'];
/** With more boards in use than this, the overview shows only each one's leader, and still fits a phone. */
const MOST_PODIUMS = 4;

/** One board shows its top ten. The overview leaves out those that nobody is on. */
export function topMessage(
  t: Words,
  userId: string,
  { rankings, isHidden }: Rankings,
  rules: Rules,
): Message {
  const [only] = rankings.length === 1 ? rankings : [];
  const used = rankings.filter(({ board }) => board.entries.length > 0);
  const length = used.length > MOST_PODIUMS ? 1 : MEDALS.length;
  const blocks = only
    ? [
        [...rankingLines(t, userId, only, SHOWN_ENTRIES), ...smallPrint(t, only, isHidden, rules)],
        pastLines(t, only),
      ]
    : used.map((ranking) => rankingLines(t, userId, ranking, length));
  const description = paragraphs(...blocks) || t('top.empty');
  const footer = only ? undefined : { text: t('top.choose') };
  return { embeds: [{ color: COLOURS.gold, title: t('top.title'), description, footer }], components: [] };
}

export function scoreText(t: Words, board: BoardName, score: number): string {
  return board === 'wild' ? t('top.rung', { rung: score }) : `${score}`;
}

function entryLine(rank: number, name: string, score: string): string {
  return dotted(`${MEDALS[rank - 1] ?? '▫️'} ${rank}. ${bold(name)}`, score);
}

/** For the top of a board. Those who tie share a place. */
export function entryLines(
  t: Words,
  board: BoardName,
  entries: (Omit<BoardEntry, 'userId'> & { userId?: string })[],
  userId?: string,
): string[] {
  return entries.map((entry) => {
    const rank = entries.findIndex((tied) => tied.score === entry.score) + 1;
    return dotted(
      entryLine(rank, entry.name, scoreText(t, board, entry.score)),
      userId && entry.userId === userId ? t('top.you') : '',
    );
  });
}

function rankingLines(t: Words, userId: string, { name, board, own }: Ranking, length: number): string[] {
  const shown = board.entries.slice(0, length);
  const isBelow = own && !shown.some((entry) => entry.userId === userId);
  return [
    `**${t(`top.${name}.title`)}**`,
    ...entryLines(t, name, shown, userId),
    isBelow ? dotted(entryLine(own.rank, own.name, scoreText(t, name, own.score)), t('top.you')) : '',
  ];
}

function smallPrint(t: Words, { name, board, own }: Ranking, isHidden: boolean, rules: Rules): string[] {
  const players = countAbove(board);
  return [
    players > SHOWN_ENTRIES ? t('top.players', { players }) : '',
    // Nobody is told in public that a manager has hidden them.
    own || isHidden ? '' : t(`top.${name}.absent`, { others: players }),
    name === 'week' ? t('top.week.rule', { dailies: BEST_DAILIES }) : '',
    name === 'season' ? t('top.season.rule', rules.season) : '',
  ].map((line) => line && `-# ${line}`);
}

function pastLines(t: Words, { name, board: { past = [] } }: Ranking): string[] {
  const lines = (name === 'season' ? past : []).flatMap(({ period, entries }) => {
    const winners = entries
      .filter(({ score }) => score === entries[0]?.score)
      .map((entry) => bold(entry.name));
    return winners.length > 0 ? dotted(t.month(startOfMonth(monthOfSeason(period))), ...winners) : [];
  });
  return lines.length > 0 ? [`**${t('top.season.past')}**`, ...lines] : [];
}

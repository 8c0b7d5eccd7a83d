import type { Ranking } from '../play/top.js';
import { BOARD_SIZE, type BoardEntry } from '../saves/board.js';
import type { Words } from '../words/words.js';
import type { Message } from './message.js';
import { COLOURS } from './parts.js';
import { bold, dotted, paragraphs } from './text.js';

const MEDALS = ['🥇', '🥈', '🥉'];

/** One board shows its top ten, and all four their top three. */
export function topMessage(t: Words, userId: string, rankings: Ranking[]): Message {
  const single = rankings.length === 1;
  const blocks = rankings.map((ranking) => rankingLines(t, userId, ranking, single ? 10 : 3));
  const footer = single ? undefined : { text: t('top.choose') };
  return {
    embeds: [{ color: COLOURS.gold, title: t('top.title'), description: paragraphs(...blocks), footer }],
    components: [],
  };
}

function rankingLines(
  t: Words,
  userId: string,
  { name, entries, ownScore }: Ranking,
  length: number,
): string[] {
  const scoreText = (score: number): string =>
    name === 'wild' ? t('top.rung', { rung: score }) : `${score}`;
  const own = entries.find((entry) => entry.userId === userId);
  const lineOf = (entry: BoardEntry): string => {
    const place = entries.findIndex((tied) => tied.score === entry.score) + 1;
    const who = `${MEDALS[place - 1] ?? '▫️'} ${place}. ${bold(entry.name)}`;
    return dotted(who, scoreText(entry.score), entry === own ? t('top.you') : '');
  };
  const shown = entries.filter((entry, index) => index < length || entry === own);
  const outside =
    ownScore === null
      ? t(`top.${name}.absent`, { others: entries.length })
      : t('top.outside', { size: BOARD_SIZE, score: scoreText(ownScore) });
  return [`**${t(`top.${name}.title`)}**`, ...shown.map(lineOf), own ? '' : `-# ${outside}`];
}

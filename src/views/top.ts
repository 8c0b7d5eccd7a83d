import { BOARD_SIZE, type BoardEntry, type BoardName } from '../saves/board.js';
import type { Message } from './message.js';
import { COLOURS } from './parts.js';
import { bold, dotted, paragraphs } from './text.js';

export interface Ranking {
  name: BoardName;
  entries: BoardEntry[];
  /** Null if the asker has no score that belongs on this board. */
  ownScore: number | null;
}

const BOARDS: Record<BoardName, { title: string; unit: string; how: string }> = {
  daily: { title: '🔥 Today’s daily dungeon', unit: '', how: 'finish `/daily`' },
  maze: { title: '🧭 Best maze score', unit: '', how: 'slay something in the `/maze`' },
  duels: { title: '🥊 Duel rating', unit: '', how: '`/duel` a friend' },
  wild: { title: '🌿 Wild ladder', unit: 'rung ', how: 'win a `/duel` with no user' },
};

const MEDALS = ['🥇', '🥈', '🥉'];

/** One board shows its top ten, and all four their top three. */
export function topMessage(userId: string, rankings: Ranking[]): Message {
  const single = rankings.length === 1;
  const blocks = rankings.map((ranking) => rankingLines(userId, ranking, single ? 10 : 3));
  return {
    embeds: [
      {
        color: COLOURS.gold,
        title: '🏆 The best in this server',
        description: paragraphs(...blocks),
        footer: single ? undefined : { text: 'Choose a board with /top for its top ten' },
      },
    ],
    components: [],
  };
}

function rankingLines(userId: string, { name, entries, ownScore }: Ranking, length: number): string[] {
  const { title, unit, how } = BOARDS[name];
  const placeOf = (entry: BoardEntry): number => entries.findIndex((tied) => tied.score === entry.score) + 1;
  const own = entries.find((entry) => entry.userId === userId);
  const lineOf = (entry: BoardEntry): string => {
    const place = placeOf(entry);
    const name = `${MEDALS[place - 1] ?? '▫️'} ${place}. ${bold(entry.name)}`;
    return dotted(name, `${unit}${entry.score}`, entry === own ? 'you' : '');
  };
  const shown = entries.filter((entry, index) => index < length || entry === own);
  const absent = `${entries.length === 0 ? 'Nobody is' : 'You are not'} on this board yet: ${how}.`;
  const outside =
    ownScore === null ? absent : `You are outside the top ${BOARD_SIZE}, with ${unit}${ownScore}.`;
  return [`**${title}**`, ...shown.map(lineOf), own ? '' : `-# ${outside}`];
}

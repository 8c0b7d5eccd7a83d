import type { Arena } from '../arena.js';
import { QUIET_SERVER, veteranId } from '../databases/ids.js';
import type { Database } from '../databases/stock.js';
import { atMost, fixed, type Report } from '../report.js';
import { compare, type Trial, timing } from '../turns.js';

const COMMANDS = ['top', 'log'] as const;
type Command = (typeof COMMANDS)[number];

export async function queries(arena: Arena): Promise<Report> {
  const [small, large] = [await arena.stock.small(), await arena.stock.large()];
  const replies = new Map<Command, Buffer>();
  const times = await compare(arena.options, {
    small: await asking(arena, small, replies),
    large: await asking(arena, large, replies),
  });
  return {
    figures: [
      ['', `${fixed(small.players)} players, ms`, `${fixed(large.players)} players, ms`, 'Reply, bytes'],
      ...COMMANDS.map((name) => [
        `/${name}`,
        fixed(times.small[name], 2),
        fixed(times.large[name], 2),
        fixed(replies.get(name)?.length ?? 0),
      ]),
    ],
    verdicts: COMMANDS.map((name) =>
      atMost(
        `/${name}'s time on the large database ÷ on the small`,
        times.large[name] / times.small[name],
        2,
      ),
    ),
    notes: [
      'One player with a full log asks, in a server with a full maze board. Every reply is checked to be the same.',
    ],
  };
}

/** Gives each command's median time, in ms. `replies` holds the first answers, which all others must equal. */
async function asking(
  arena: Arena,
  database: Database,
  replies: Map<Command, Buffer>,
): Promise<Trial<Record<Command, number>>> {
  const { discord } = await arena.crittercrawl({ DATABASE_URL: database.url });
  const asker = discord.user('Player', { id: veteranId(0), place: QUIET_SERVER });

  const time = (command: Command, seconds: number): Promise<number> =>
    timing(async () => {
      const { message } = await asker.command(command);
      if (message.embeds.length === 0) throw new Error(`/${command} was refused: ${message.text}`);
      const reply = Buffer.concat([Buffer.from(message.text), ...message.files.map(({ data }) => data)]);
      if (replies.get(command)?.equals(reply) === false)
        throw new Error(`/${command} gave two different replies`);
      replies.set(command, reply);
    }, seconds);

  return async (seconds) => ({ top: await time('top', seconds / 2), log: await time('log', seconds / 2) });
}

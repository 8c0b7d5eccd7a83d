import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { Reply, Router } from '../router/reply.js';
import type { Interaction, User } from '../router/request.js';
import type { Channel } from './channel.js';
import { validated } from './guards.js';
import { GUILD_ID, MEMBERS, PLAYERS } from './members.js';
import type { Answer, Completion, Post } from './protocol.js';
import { Refusal } from './refusal.js';
import { complete } from './slash/complete.js';
import { parseCommand } from './slash/parse.js';
import { listUsages } from './slash/usage.js';

const player = z
  .string()
  .transform((id) => PLAYERS.find((user) => user.id === id))
  .pipe(z.custom<User>(Boolean, `A player is one of ${PLAYERS.map(({ id }) => id).join(', ')}`));

const viewing = z.object({ player });
const typing = z.strictObject({ player, text: z.string().max(2000) });
const pointing = z.strictObject({ player, postId: z.string() });
const pressing = pointing.extend({
  customId: z.string().min(1).max(100),
  values: z.array(z.string().max(100)).max(25).default([]),
});

/** Takes the request's unchecked input and gives the response's JSON. */
export type Endpoint = (input: unknown) => Promise<object>;

/** The page's calls, by method and path. Here the playground plays Discord's part towards the router. */
export function createApi(router: Router, channel: Channel): Map<string, Endpoint> {
  const usages = listUsages(router.definitions, MEMBERS);

  async function view(input: unknown): Promise<Post[]> {
    return channel.seenBy(validated(viewing, input).player.id);
  }

  async function command(input: unknown): Promise<Answer> {
    const { player, text } = validated(typing, input);
    const parsed = parseCommand(text, usages);
    if ('mistake' in parsed) throw new Refusal(422, parsed.mistake);
    const { usage, options } = parsed;
    const mentioned = MEMBERS.filter(({ id }) => Object.values(options).includes(id));
    const reply = await router.handle({
      ...interaction(player),
      kind: 'command',
      name: usage.name,
      subcommand: usage.subcommand,
      options,
      users: Object.fromEntries(mentioned.map((user) => [user.id, user])),
    });
    return deliver(reply, player, usage.title);
  }

  async function press(input: unknown): Promise<Answer> {
    const { player, postId, customId, values } = validated(pressing, input);
    const post = find(player, postId);
    const reply = await router.handle({
      ...interaction(player),
      kind: 'press',
      customId,
      values,
      onPrivateMessage: post.private,
    });
    return reply.kind === 'update'
      ? { post: channel.edit(post, reply.message) }
      : deliver(reply, player, null);
  }

  async function dismiss(input: unknown): Promise<object> {
    const { player, postId } = validated(pointing, input);
    const post = find(player, postId);
    if (!post.private) throw new Refusal(403, 'Only a private message can be dismissed.');
    channel.remove(post);
    return {};
  }

  async function suggest(input: unknown): Promise<Completion> {
    const { player, text } = validated(typing, input);
    return complete(text, usages, player, async (name, typed) => {
      const reply = await router.handle({ ...interaction(player), kind: 'autocomplete', name, typed });
      return reply.kind === 'choices' ? reply.choices : [];
    });
  }

  function find(player: User, postId: string): Post {
    const post = channel.seenBy(player.id).find(({ id }) => id === postId);
    if (!post) throw new Refusal(404, 'That message is gone. Type /hero to see where you are.');
    return post;
  }

  function deliver(reply: Reply, player: User, command: string | null): Answer {
    if (reply.kind === 'choices' || reply.kind === 'update') {
      throw new Error(`Discord would not take a reply of kind "${reply.kind}" here`);
    }
    const origin = { playerId: player.id, command, private: reply.kind === 'private' };
    return { post: channel.send(origin, reply.message) };
  }

  return new Map<string, Endpoint>([
    ['GET /api/members', async () => MEMBERS],
    ['GET /api/posts', view],
    ['POST /api/command', command],
    ['POST /api/press', press],
    ['POST /api/dismiss', dismiss],
    ['POST /api/complete', suggest],
  ]);
}

/** Saves remember recent ids to drop repeats, so an id is random: a counter would repeat after a restart. */
function interaction(user: User): Interaction {
  return {
    id: (randomBytes(8).readBigUInt64BE() >> 1n).toString(),
    user,
    guildId: GUILD_ID,
    channelId: GUILD_ID,
    locale: 'en-GB',
    guildLocale: 'en-GB',
    permissions: 0n,
    install: 'server',
  };
}

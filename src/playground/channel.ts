import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Message, Upload } from '../views/message.js';
import type { History } from './history.js';
import type { Post } from './protocol.js';

const MAX_POSTS = 100;

type Origin = Pick<Post, 'playerId' | 'command' | 'private'>;
type Body = Pick<Post, 'content' | 'embeds' | 'components' | 'attachments'>;

/** The one channel of the pretend server: its latest posts, and who may see which. */
export class Channel extends EventEmitter<{ change: [] }> {
  #posts: Post[];

  constructor(private readonly history: History) {
    super();
    // Each open page listens.
    this.setMaxListeners(0);
    this.#posts = history.load();
  }

  seenBy(playerId: string): Post[] {
    return this.#posts.filter((post) => !post.private || post.playerId === playerId);
  }

  send(origin: Origin, message: Message): Post {
    const pinged = (message.pings ?? []).filter((id) => message.content?.includes(`<@${id}>`));
    const post = {
      id: randomUUID(),
      sentAt: Date.now(),
      edits: 0,
      ...origin,
      pinged,
      ...this.#body(message),
    };
    this.#keep([...this.#posts, post].slice(-MAX_POSTS));
    return post;
  }

  edit(pressed: Post, message: Message): Post {
    // Another press may have edited it while this one was being answered.
    const latest = this.#posts.find(({ id }) => id === pressed.id) ?? pressed;
    const edited = { ...latest, edits: latest.edits + 1, ...this.#body(message) };
    this.#keep(this.#posts.map((post) => (post === latest ? edited : post)));
    return edited;
  }

  remove(post: Post): void {
    this.#keep(this.#posts.filter(({ id }) => id !== post.id));
  }

  file(hash: string): Upload | undefined {
    const attachment = this.#posts.flatMap((post) => post.attachments).find((file) => file.hash === hash);
    const data = this.history.file(hash);
    return attachment && data && { ...attachment, data };
  }

  #body({ content = '', embeds, components, files = [] }: Message): Body {
    return { content, embeds, components, attachments: files.map((file) => this.history.attach(file)) };
  }

  #keep(posts: Post[]): void {
    this.#posts = posts;
    this.history.save(posts);
    this.emit('change');
  }
}

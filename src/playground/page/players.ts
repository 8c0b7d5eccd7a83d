import type { User } from '../../router/request.js';
import type { Post } from '../protocol.js';
import { byId, element } from './dom.js';
import { renderAvatar } from './post.js';

/** The switch between the two players. Each tab has its own, and keeps it through a reload. */
export class Players {
  readonly #buttons = new Map<User, HTMLButtonElement>();
  #current: User;

  constructor(members: User[], switched: () => void) {
    const players = members.filter(({ bot }) => !bot);
    const current = players.find(({ id }) => id === sessionStorage.getItem('player')) ?? players[0];
    if (!current) throw new Error('The playground has no players');
    this.#current = current;
    for (const player of players) {
      const onclick = (): void => {
        this.#current = player;
        sessionStorage.setItem('player', player.id);
        switched();
      };
      const badge = element('span', { className: 'ping', hidden: true }, 'pinged');
      const face = [renderAvatar(player, members), player.name, badge];
      this.#buttons.set(player, element('button', { onclick }, ...face));
    }
    byId('players').append(...this.#buttons.values());
  }

  get current(): User {
    return this.#current;
  }

  get other(): User {
    return [...this.#buttons.keys()].find((player) => player !== this.#current) ?? this.#current;
  }

  /** Marks who is playing, and whether the other has a ping that they have not seen. */
  show(posts: Post[]): void {
    for (const [player, button] of this.#buttons) {
      const latest = posts.findLast(({ pinged }) => pinged.includes(player.id))?.id;
      const key = `ping-seen-by-${player.id}`;
      if (latest && player === this.#current) localStorage.setItem(key, latest);
      const badge = button.querySelector<HTMLElement>('.ping');
      if (badge) badge.hidden = !latest || latest === localStorage.getItem(key);
      button.ariaPressed = String(player === this.#current);
    }
    for (const name of document.querySelectorAll('.other-player')) name.textContent = this.other.name;
  }
}

import type { WorldView } from '../protocol.js';
import { byId, element } from './dom.js';

/** Makes a tap on the element open the menu on that member. */
export function forMember(id: string, shown: HTMLElement): HTMLElement {
  shown.dataset.member = id;
  return shown;
}

/** The commands that Discord lists under Apps, in the menu on a member. */
export class MemberMenu {
  readonly #dialog = byId<HTMLDialogElement>('member-menu');
  #world: WorldView | undefined;

  constructor(private readonly run: (command: string, memberId: string) => void) {
    document.addEventListener('click', (event) => {
      const id = (event.target as Element).closest<HTMLElement>('[data-member]')?.dataset.member;
      if (id) this.#open(id);
    });
    // A tap on an entry, on Close or outside.
    this.#dialog.addEventListener('click', () => this.#dialog.close());
  }

  show(world: WorldView): void {
    const list = byId('member-list');
    if (list.childElementCount !== world.members.length) {
      const buttons = world.members.map(({ id, name }) => forMember(id, element('button', {}, name)));
      list.replaceChildren(...buttons);
    }
    this.#world = world;
    document.body.classList.toggle('has-member-menu', world.memberCommands.length > 0);
  }

  #open(memberId: string): void {
    const member = this.#world?.members.find(({ id }) => id === memberId);
    const entries = this.#world?.memberCommands.map(({ name, label }) =>
      element('button', { className: 'button primary', onclick: () => this.run(name, memberId) }, label),
    );
    if (!member || !entries?.length) return;
    byId('member-name').textContent = member.name;
    byId('member-commands').replaceChildren(...entries);
    this.#dialog.showModal();
  }
}

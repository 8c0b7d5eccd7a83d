import type { Post } from '../protocol.js';
import { OFFLINE, server, watchChannel } from './calls.js';
import { Composer } from './composer.js';
import { byId } from './dom.js';
import { Feed } from './feed.js';
import { Players } from './players.js';
import { refreshRelativeTimes } from './text.js';

const notice = byId('notice');
const guideToggle = byId('guide-toggle');
const pressing = new Set<string>();
let busy = 0;
let looks = 0;
let lastLook: Promise<void> = Promise.resolve();

const members = await server.members();

const players = new Players(members, () => {
  void attempt(async () => {
    await refresh();
    feed.toEnd();
  });
});

const feed = new Feed(members, {
  press: (post, customId, values) => void press(post, customId, values),
  dismiss: (post) =>
    void attempt(async () => {
      await server.dismiss(players.current.id, post.id);
      await refresh();
    }),
});

const composer = new Composer({ complete: (text) => server.complete(players.current.id, text), send });

/** Settles once the page shows the channel as it is now. Of looks that overlap, only the last is drawn. */
function refresh(): Promise<void> {
  const look = ++looks;
  const viewer = players.current.id;
  lastLook = server.posts(viewer).then((posts) => {
    if (look !== looks) return lastLook;
    feed.show(posts, viewer);
    players.show(posts);
    return undefined;
  });
  return lastLook;
}

/** Does what the player asked for, and says why if it can't be done. */
async function attempt(work: () => Promise<void>): Promise<boolean> {
  notice.textContent = '';
  busy++;
  byId('posts').ariaBusy = 'true';
  try {
    await work();
    return true;
  } catch (error) {
    notice.textContent = error instanceof Error ? error.message : String(error);
    return false;
  } finally {
    byId('posts').ariaBusy = String(--busy > 0);
  }
}

function send(text: string, takeFocus = false): Promise<boolean> {
  return attempt(async () => {
    const { post } = await server.command(players.current.id, text);
    await refresh();
    feed.reveal(post, takeFocus);
  });
}

/** As on Discord, a message takes no second press while the first is being answered. */
async function press(pressed: Post, customId: string, values: string[]): Promise<void> {
  if (pressing.has(pressed.id)) return;
  pressing.add(pressed.id);
  await attempt(async () => {
    const { post } = await server.press(players.current.id, pressed.id, customId, values);
    await refresh();
    feed.reveal(post, post.components.length > 0);
  });
  pressing.delete(pressed.id);
}

function showGuide(open: boolean): void {
  guideToggle.ariaExpanded = String(open);
  document.body.classList.toggle('guide-open', open);
}

for (const shortcut of document.querySelectorAll<HTMLElement>('[data-command]')) {
  shortcut.addEventListener('click', () => {
    showGuide(false);
    void send((shortcut.dataset.command ?? '').replace('@other', `@${players.other.name}`), true);
  });
}
guideToggle.addEventListener('click', () => showGuide(guideToggle.ariaExpanded !== 'true'));

document.addEventListener('keydown', (event) => {
  if (event.key === 'Escape') showGuide(false);
  if (event.key !== '/' || event.metaKey || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  showGuide(false);
  composer.begin();
});

watchChannel(
  // A look that fails means that the server is away, which the watcher reports itself.
  () => void refresh().catch(() => undefined),
  (connected) => {
    if (!connected) notice.textContent = OFFLINE;
    else if (notice.textContent === OFFLINE) notice.textContent = '';
  },
);
setInterval(refreshRelativeTimes, 1000);

await attempt(refresh);
if (!byId('posts').hasChildNodes()) byId('begin').focus();
else if (matchMedia('(pointer: fine)').matches) byId('command').focus();

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { type Browser, chromium, type Locator, type Page } from 'playwright-core';

export const DESKTOP = { width: 1100, height: 860 };
export const PHONE = { width: 375, height: 740 };

export function launchBrowser(): Promise<Browser> {
  const { CHROMIUM, PATH = '' } = process.env;
  const names = CHROMIUM ? [CHROMIUM] : ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
  const executablePath = names
    .flatMap((name) => PATH.split(delimiter).map((folder) => resolve(folder, name)))
    .find((path) => existsSync(path));
  if (!executablePath) {
    throw new Error(`Found no ${names.join(' or ')}. Install Chromium, or set CHROMIUM to its path.`);
  }
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

/** The built `crittercrawl playground`, as a process in a folder of its own. */
export class PlaygroundProcess {
  readonly folder = mkdtempSync(join(tmpdir(), 'crittercrawl-playground-'));
  url = '';
  output = '';
  #child: ChildProcess | undefined;

  /** Starts it, or starts it again on the same port, with its clock running on from `now`. */
  async start(now: number, env: Record<string, string> = {}): Promise<void> {
    await this.stop();
    this.url ||= `http://127.0.0.1:${await freePort()}`;
    this.output = '';
    const clock = `const real = Date.now, shift = ${now} - real(); Date.now = () => real() + shift;`;
    const preload = `data:text/javascript,${encodeURIComponent(clock)}`;
    const child = spawn(
      process.execPath,
      ['--import', preload, resolve('dist/src/cli/main.js'), 'playground'],
      {
        cwd: this.folder,
        env: { SystemRoot: process.env.SystemRoot, PORT: new URL(this.url).port, ...env },
      },
    );
    this.#child = child;
    await new Promise<void>((ready, fail) => {
      const read = (chunk: Buffer): void => {
        this.output += chunk;
        if (this.output.includes(this.url)) ready();
      };
      child.stdout.on('data', read);
      child.stderr.on('data', read);
      child.on('close', () => fail(new Error(`The playground ended early:\n${this.output}`)));
    });
  }

  /** Resolves to the exit code. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    const child = this.#child;
    if (child?.kill(signal)) await once(child, 'close');
    return child?.exitCode ?? null;
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** The playground's page, worked as a player works it. Each move resolves once its answer is drawn. */
export class Tab {
  /** Script errors, broken security policies, dialogs and requests that left the origin. */
  readonly faults: string[] = [];
  readonly box: Locator;
  readonly posts: Locator;

  static async open(browser: Browser, url: string, viewport = DESKTOP, deviceScaleFactor = 1): Promise<Tab> {
    const tab = new Tab(await browser.newPage({ viewport, deviceScaleFactor }), url);
    await tab.page.goto(url);
    await tab.settled();
    return tab;
  }

  private constructor(
    readonly page: Page,
    url: string,
  ) {
    this.box = page.getByRole('combobox', { name: 'Command' });
    this.posts = page.getByRole('article');
    page.on('pageerror', (error) => this.faults.push(error.message));
    page.on('dialog', (dialog) => this.faults.push(`Dialog: ${dialog.message()}`));
    page.on('request', (request) => request.url().startsWith(`${url}/`) || this.faults.push(request.url()));
    page.on('console', (line) => /Security Policy/i.test(line.text()) && this.faults.push(line.text()));
  }

  async settled(): Promise<void> {
    await this.page.locator('#posts[aria-busy=false]').waitFor({ state: 'attached' });
  }

  /** Does something that sends a command or a press. */
  async move(act: () => Promise<unknown>): Promise<void> {
    await Promise.all([this.page.waitForResponse(/\/api\/(command|press|dismiss)$/), act()]);
    await this.settled();
  }

  /** Resolves to the post that is then the last. */
  async type(command: string): Promise<Locator> {
    await this.box.fill(command);
    await this.move(() => this.box.press('Enter'));
    return this.last();
  }

  async last(): Promise<Locator> {
    return this.page.locator(`#${await this.posts.last().getAttribute('id')}`);
  }

  /** A button whose label begins with these words. */
  button(post: Locator, label: string): Locator {
    return post.getByRole('button', { name: new RegExp(`^${label}\\b`), disabled: false });
  }

  async offers(post: Locator, label: string): Promise<boolean> {
    return (await this.button(post, label).count()) > 0;
  }

  press(post: Locator, label: string): Promise<void> {
    return this.move(() => this.button(post, label).click());
  }

  player(name: string): Locator {
    return this.page.getByRole('group', { name: 'Playing as' }).getByRole('button', { name });
  }

  async playAs(name: string): Promise<void> {
    await this.player(name).click();
    await this.settled();
  }
}

import { EventEmitter } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Logger } from '../base/logger.js';
import type { User } from '../router/request.js';
import { writeWhole } from './history.js';
import { membersWith, PLAYERS } from './members.js';

const FILE = 'world.json';

const worldState = z.object({
  playerCount: z.int().min(2).max(PLAYERS.length).default(2),
  clockOffsetMs: z.int().min(0).default(0),
  /** By the id of a player, or of the server. */
  locales: z.record(z.string(), z.string()).default({}),
});

type WorldState = z.infer<typeof worldState>;

/** What the playground's controls change: who has joined, their languages and the time. It outlasts a restart. */
export class World extends EventEmitter<{ change: [] }> {
  #state = worldState.parse({});

  constructor(
    private readonly folder: string,
    private readonly logger: Logger,
  ) {
    super();
    // Each open page listens.
    this.setMaxListeners(0);
    const file = join(folder, FILE);
    try {
      if (existsSync(file)) this.#state = worldState.parse(JSON.parse(readFileSync(file, 'utf8')));
    } catch (err) {
      logger.warn(
        { err },
        `${file} can't be read, so the playground's players, languages and clock are reset`,
      );
    }
  }

  /** The router's clock. */
  readonly now = (): number => Date.now() + this.#state.clockOffsetMs;

  get state(): Readonly<WorldState> {
    return this.#state;
  }

  get members(): User[] {
    return membersWith(this.#state.playerCount);
  }

  /** The language of a player or of the server: the one chosen if it is still offered, or else the first. */
  localeOf(id: string, offered: string[]): string {
    return offered.find((locale) => locale === this.#state.locales[id]) ?? offered[0] ?? 'en-GB';
  }

  change(changes: Partial<WorldState>): void {
    this.#state = { ...this.#state, ...changes };
    try {
      writeWhole(this.folder, FILE, JSON.stringify(this.#state));
    } catch (err) {
      this.logger.warn(
        { err },
        "The playground's players, languages and clock can't be kept for its next start",
      );
    }
    this.emit('change');
  }
}

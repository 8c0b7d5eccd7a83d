import type { Logger } from '../base/logger.js';
import { loadContent } from '../content/load.js';
import { createPainter } from '../pictures/painter.js';
import type { Router } from '../router/reply.js';
import { createRouter } from '../router/router.js';
import { openStore, type Store } from '../store/open.js';
import type { Settings } from './settings.js';

export interface OpenGame {
  router: Router;
  store: Store;
  close(): Promise<void>;
}

/** Reads the data files and opens the saves, for Discord or for the playground. */
export async function openGame(
  { dataDir, databaseUrl, databaseKey }: Pick<Settings, 'dataDir' | 'databaseUrl' | 'databaseKey'>,
  logger: Logger,
  clock?: () => number,
): Promise<OpenGame> {
  const { content, warnings } = loadContent(dataDir);
  for (const warning of warnings) logger.warn({}, warning);
  const store = await openStore({ url: databaseUrl, key: databaseKey, logger });
  const painter = createPainter();
  return {
    router: createRouter({ content, keyv: store.keyv, painter, logger, clock }),
    store,
    async close(): Promise<void> {
      await Promise.all([painter.close(), store.close()]);
    },
  };
}

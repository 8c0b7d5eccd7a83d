import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Logger } from '../base/logger.js';
import { OwnerError } from '../base/owner-error.js';
import type { Answered } from '../discord/answer.js';
import type { Bot } from '../discord/bot.js';
import { healthCheck } from './health.js';
import { createMetrics } from './metrics.js';

export interface Ops {
  url: string;
  record(answered: Answered): void;
  close(): void;
}

interface Watched {
  status(): Bot['status'];
  ping(): Promise<void>;
}

type Page = [status: number, contentType: string, body: string];

const TEXT = 'text/plain; charset=utf-8';

/** Serves `/healthz` and `/metrics`. Throws an `OwnerError` if it can't listen there. */
export async function serveOps(
  { host, port }: { host: string; port: number },
  { status, ping }: Watched,
  logger: Logger,
): Promise<Ops> {
  const { registry, record } = createMetrics(status);
  const checkHealth = healthCheck(() => status().shards, ping);

  async function page({ method, url = '' }: IncomingMessage): Promise<Page> {
    const [path] = url.split('?');
    if (path !== '/healthz' && path !== '/metrics') return [404, TEXT, 'Try /healthz or /metrics.\n'];
    if (method !== 'GET' && method !== 'HEAD') return [405, TEXT, 'Use GET.\n'];
    if (path === '/metrics') return [200, registry.contentType, await registry.metrics()];
    const health = await checkHealth();
    return [health.healthy ? 200 : 503, 'application/json', `${JSON.stringify(health)}\n`];
  }

  const server = createServer(async (request, response) => {
    const [code, contentType, body] = await page(request).catch((err: unknown): Page => {
      logger.error({ err }, 'Could not report health or metrics');
      return [500, TEXT, 'See the log.\n'];
    });
    response.writeHead(code, {
      'content-type': contentType,
      'cache-control': 'no-store',
      allow: 'GET, HEAD',
    });
    response.end(body);
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new OwnerError(
      code === 'EADDRINUSE'
        ? `Port ${port} is in use by another program. Choose another METRICS_PORT.`
        : `Could not listen on ${host}, port ${port} (${code}). Check METRICS_HOST and METRICS_PORT.`,
    );
  }

  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    record,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

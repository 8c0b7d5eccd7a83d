// A loopback Discord as a real bot meets it: behind TLS, and some way off.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createServer } from 'node:tls';
import type { Discord } from '../test/support/discord/index.js';
import { listening, startRelay } from '../test/support/relay.js';

export const ROUND_TRIP_MS = 100;
const HOST = '127.0.0.1';

/** Gives `discord` new addresses, and the settings with which a bot trusts them. It needs `openssl`. */
export async function moveAway(
  discord: Discord,
  folder: string,
): Promise<{ env: Record<string, string>; close(): void }> {
  const port = Number(new URL(discord.apiUrl).port);
  const [key, cert] = ['key', 'crt'].map((kind) => join(folder, `${port}.${kind}`)) as [string, string];
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=${HOST}`;
  execFileSync(
    'openssl',
    [...request.split(' '), '-addext', `subjectAltName=IP:${HOST}`, '-keyout', key, '-out', cert],
    { stdio: 'pipe' },
  );
  const tls = await listening(
    createServer({ key: readFileSync(key), cert: readFileSync(cert), noDelay: true }),
    (near) => {
      const far = connect({ host: HOST, port, noDelay: true });
      near.on('error', () => far.destroy()).pipe(far);
      far.on('error', () => near.destroy()).pipe(near);
    },
    'secureConnection',
  );
  const relay = await startRelay({ host: HOST, port: tls.port }, ROUND_TRIP_MS / 2);
  discord.apiUrl = `https://${HOST}:${relay.port}/api`;
  discord.gateway.url = `wss://${HOST}:${relay.port}`;
  return {
    env: { NODE_EXTRA_CA_CERTS: cert },
    close(): void {
      relay.close();
      tls.close();
    },
  };
}

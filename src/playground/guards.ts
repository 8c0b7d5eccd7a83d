import type { IncomingMessage } from 'node:http';
import { z } from 'zod';
import { Refusal } from './refusal.js';

const MAX_BODY_BYTES = 16 * 1024;

// Any port will do, since a tunnel may change it. Another name would be a site that rebinds its DNS to us.
const LOCAL_HOST = /^(127\.0\.0\.1|localhost)(:\d{1,5})?$/i;

/** Refuses what another site makes a browser send. Such a site may link to the page, and no more. */
export function requireOwnPage({ headers, method, url }: IncomingMessage): void {
  const { host = '', origin, 'sec-fetch-site': site = 'none' } = headers;
  if (!LOCAL_HOST.test(host)) {
    throw new Refusal(403, 'The playground answers only at 127.0.0.1 and localhost.');
  }
  const followsLink = method === 'GET' && url === '/' && headers['sec-fetch-dest'] === 'document';
  const foreignOrigin = origin !== undefined && origin !== `http://${host.toLowerCase()}`;
  const foreignSite = site !== 'same-origin' && site !== 'none' && !followsLink;
  if (foreignOrigin || foreignSite) throw new Refusal(403, 'The playground answers only its own page.');
}

export function validated<T>(shape: z.ZodType<T>, value: unknown): T {
  const result = shape.safeParse(value);
  if (!result.success) throw new Refusal(400, z.prettifyError(result.error));
  return result.data;
}

/** JSON is required by type too, because a form on another site can't send that. */
export async function readJson(request: IncomingMessage): Promise<unknown> {
  if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? '')) {
    throw new Refusal(415, 'Send the request as application/json.');
  }
  const body = await readBounded(request);
  try {
    return JSON.parse(body);
  } catch {
    throw new Refusal(400, 'The request is not valid JSON.');
  }
}

function readBounded(request: IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let bytes = 0;
    request.on('data', (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes <= MAX_BODY_BYTES) chunks.push(chunk);
      else reject(new Refusal(413, `A request may hold at most ${MAX_BODY_BYTES / 1024} KB.`));
    });
    request.on('end', () => resolve(Buffer.concat(chunks).toString()));
    request.on('error', () => reject(new Refusal(400, 'The request was cut short.')));
  });
}

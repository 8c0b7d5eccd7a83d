import { describe, expect, test, vi } from 'vitest';
import { OwnerError } from '../../src/base/owner-error.js';
import { startPlayground } from '../../src/playground/server.js';
import { command, JSON_TYPE, one, options, playground, send, servePlayground } from './served.js';

servePlayground();

describe('the guards', () => {
  const move = JSON.stringify({ player: one.id, text: '/start' });

  test.each([
    ['another host name', 403, { host: 'rebound.test' }, move],
    ['a host name that begins like ours', 403, { host: 'localhost.rebound.test' }, move],
    ['another origin', 403, { origin: 'https://site.test' }, move],
    ['another port of this machine', 403, { origin: 'http://127.0.0.1:1' }, move],
    ['a hidden origin', 403, { origin: 'null' }, move],
    ['another site', 403, { 'sec-fetch-site': 'cross-site' }, move],
    ['a form', 415, { 'content-type': 'text/plain' }, move],
    ['broken JSON', 400, {}, '{'],
    ['an unknown player', 400, {}, move.replace(one.id, '1')],
    ['text that is not text', 400, {}, move.replace('"/start"', '[]')],
    ['a long command', 400, {}, move.replace('/start', 'a'.repeat(2001))],
    ['a long body', 413, {}, move + ' '.repeat(17_000)],
  ])('refuse %s', async (_, status, headers, body) => {
    const response = await send('/api/command', { headers: { ...JSON_TYPE, ...headers }, body });
    expect(response.status).toBe(status);
    expect(JSON.parse(response.body).error).toMatch(/\w/);
    expect(options.router.requests).toEqual([]);
  });

  test('take a move from the page at localhost', async () => {
    const headers = { ...JSON_TYPE, host: 'localhost:8080', origin: 'http://localhost:8080' };
    expect((await send('/api/command', { headers, body: move })).status).toBe(200);
  });

  test('let another site link to the page, and to nothing else', async () => {
    const headers = { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' };
    const page = await send('/', { headers });
    expect(page.status).toBe(200);
    expect(page.headers['content-security-policy']).toContain("default-src 'none'");
    expect((await send(`/api/posts?player=${one.id}`, { headers })).status).toBe(403);
  });

  test.each(['/../server.js', '/..%2fserver.js', '/..\\server.js', '/files/0/x', '/missing.css', '//'])(
    'serve nothing at %s',
    async (path) => {
      expect((await send(path)).status).toBe(404);
    },
  );
});

describe('the server', () => {
  test('names a taken port, or moves on from it if it may', async () => {
    const port = Number(new URL(playground.url).port);
    const refused = startPlayground({ ...options, port });
    await expect(refused).rejects.toThrow(OwnerError);
    await expect(refused).rejects.toThrow(`can't use port ${port}: another program is using it`);

    const next = await startPlayground({ ...options, port, sparePorts: 20 });
    await next.close();
    expect(Number(new URL(next.url).port)).toBeGreaterThan(port);
  });

  test('answers a move in flight before it stops', async () => {
    const { handle } = options.router;
    let release: () => void;
    options.router.handle = (request) => new Promise((resolve) => (release = () => resolve(handle(request))));
    const answer = command(one, '/start');
    await vi.waitUntil(() => release, { timeout: 30_000 });
    const closed = playground.close();
    release();
    expect((await answer).post.content).toBe('Ran start');
    await closed;
  });
});

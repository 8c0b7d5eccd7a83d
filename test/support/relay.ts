import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Server, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Relay {
  port: number;
  close(): void;
}

/**
 * A loopback port that leads to `target`, with `delayMs` added each way. A new connection's first bytes
 * also wait for the round trip of TCP's handshake.
 */
export function startRelay(target: { host: string; port: number }, delayMs: number): Promise<Relay> {
  return listening(createServer({ noDelay: true }), (near) => {
    const far = connect({ ...target, noDelay: true });
    const opensAt = performance.now() + 2 * delayMs;
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      // Timers of different lengths may overtake each other, so each step waits for the one before.
      let last: Promise<unknown> = Promise.resolve();
      const later = (step: () => void): void => {
        const due = sleep(delayMs + Math.max(0, opensAt - performance.now()));
        last = Promise.all([last, due]).then(step);
      };
      from.on('data', (bytes) => later(() => to.write(bytes)));
      from.on('close', () => later(() => to.destroy()));
      from.on('error', () => {});
    }
  });
}

/** Serves on a free loopback port. Closing it ends its connections too. */
export async function listening(
  server: Server,
  serve: (socket: Socket) => void,
  event = 'connection',
): Promise<Relay> {
  const sockets = new Set<Socket>();
  server.on(event, (socket: Socket) => {
    sockets.add(socket.on('close', () => sockets.delete(socket)));
    serve(socket);
  });
  await once(server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    close(): void {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

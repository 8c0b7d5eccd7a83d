import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { OwnerError } from '../base/owner-error.js';

/** Listens on 127.0.0.1 at `port`, or at the first free one of the `spare` that follow. Gives the address. */
export async function listen(server: Server, port: number, spare: number): Promise<string> {
  for (let candidate = port; ; candidate++) {
    try {
      await once(server.listen(candidate, '127.0.0.1'), 'listening');
      return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // Windows gives EACCES for the ports that it has reserved.
      if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
      if (candidate < port + spare) continue;
      const cause = code === 'EADDRINUSE' ? 'another program is using it' : 'this user may not open it';
      const other = port === 8080 ? 8081 : 8080;
      throw new OwnerError(
        `The playground can't use port ${port}: ${cause}. Choose another in .env, such as PORT=${other}.`,
      );
    }
  }
}

import { randomUUID } from 'node:crypto';
import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { shardOf } from './snowflakes.js';
import type { World } from './world.js';

const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
const GUILDS_INTENT = 1;
/** A session can replay at least this many events. */
const REPLAY = 1000;

export interface Session {
  id: string;
  shard: number;
  shardCount: number;
  intents: number;
  socket: WebSocket | null;
  sequence: number;
  /** The frames that end at `sequence`. */
  sent: string[];
}

interface Payload {
  op: number;
  d: { token?: string; intents?: number; shard?: [number, number]; session_id?: string; seq?: number };
}

/** An HTTP status, no answer to the handshake, an open socket that says nothing, or nothing after Hello. */
export type HandshakeFault = 429 | 502 | 503 | 'hang' | 'no hello' | 'only hello';

export class Gateway {
  /** As `GET /gateway/bot` gives it. Each identify takes one from `remaining`. */
  readonly startLimit = { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 1 };
  recommendedShards = 1;
  heartbeatMs = 41_250;
  /** Answers every identify by closing with this code. */
  refuseWith: number | null = null;
  /** Asked about each new connection, with the address that it came to. */
  failHandshake: (address: 'main' | 'resume') => HandshakeFault | false | undefined = () => undefined;
  readonly handshakes = { main: 0, resume: 0 };
  identifies = 0;
  resumes = 0;
  #sessions: Session[] = [];
  readonly #lastIdentify = new Map<number, number>();
  readonly #server = new WebSocketServer({ noServer: true });
  readonly #hanging = new Set<Duplex>();

  constructor(
    private readonly world: World,
    server: Server,
    public url: string,
  ) {
    server.on('upgrade', (request, stream, head) => this.#upgrade(request, stream, head));
  }

  get connected(): Session[] {
    return this.#sessions.filter((session) => session.socket);
  }

  /** Sends an event to every session on the server's shard. Returns whether any is connected. */
  dispatch(guildId: string | null, event: string, json: string): boolean {
    let heard = false;
    for (const session of this.#sessions) {
      if (session.shard !== shardOf(guildId, session.shardCount)) continue;
      this.#send(session, event, json);
      heard ||= session.socket !== null;
    }
    return heard;
  }

  /** Cuts every connection, as a network would. Events from now on wait for a resume. */
  dropSockets(): void {
    this.#disconnect((socket) => socket.terminate());
  }

  closeSockets(code: number): void {
    this.#disconnect((socket) => socket.close(code));
    if (code === 4007 || code === 4009) this.#sessions = [];
  }

  askToReconnect(): void {
    this.#disconnect((socket) => socket.send('{"op":7,"d":null}'));
  }

  invalidateSessions(): void {
    this.#disconnect((socket) => socket.send('{"op":9,"d":false}'));
    this.#sessions = [];
  }

  /** As though five seconds had passed, so that a test need not wait them out. */
  reopenIdentifyWindow(): void {
    this.#lastIdentify.clear();
  }

  close(): void {
    for (const socket of this.#server.clients) socket.terminate();
    for (const stream of this.#hanging) stream.destroy();
    this.#server.close();
  }

  #upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const { url = '' } = request;
    const address = url.startsWith('/resume') ? 'resume' : 'main';
    this.handshakes[address]++;
    const fault = this.failHandshake(address);
    stream.on('error', () => {});
    if (typeof fault === 'number')
      stream.end(`HTTP/1.1 ${fault} Failed\r\nconnection: close\r\n\r\n`).resume();
    else if (fault === 'hang') this.#hanging.add(stream);
    else {
      this.#server.handleUpgrade(request, stream, head, (socket) => {
        if (fault !== 'no hello') this.#greet(socket, url);
        if (fault === 'only hello') socket.removeAllListeners('message');
      });
    }
  }

  #disconnect(end: (socket: WebSocket) => void): void {
    for (const session of this.connected) {
      if (session.socket) end(session.socket);
      session.socket = null;
      this.world.drops++;
    }
  }

  #greet(socket: WebSocket, url: string): void {
    // A killed bot resets its socket, and `close` follows.
    socket.on('error', () => {});
    socket.on('close', (code) => {
      const session = this.#sessions.find((candidate) => candidate.socket === socket);
      if (!session) return;
      session.socket = null;
      this.world.drops++;
      if (code === 1000 || code === 1001)
        this.#sessions = this.#sessions.filter((other) => other !== session);
    });
    socket.on('message', (data: Buffer) => this.#receive(socket, data));
    if (!/[?&]v=10(&|$)/.test(url)) this.#refuse(socket, 4012, 'the gateway version is not 10');
    else socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: this.heartbeatMs } }));
  }

  #receive(socket: WebSocket, data: Buffer): void {
    let payload: Payload;
    try {
      payload = JSON.parse(data.length > 4096 ? '' : String(data));
    } catch {
      this.#refuse(socket, 4002, 'a gateway payload is not JSON of at most 4096 bytes');
      return;
    }
    const { op, d } = payload;
    const known = this.#sessions.some((session) => session.socket === socket);
    if (op === 1) socket.send('{"op":11}');
    else if (op !== 2 && op !== 6) {
      if (!known) this.#refuse(socket, 4003, `opcode ${op} came before an identify`);
    } else if (known) this.#refuse(socket, 4005, 'a second identify on one connection');
    else if (d.token?.replace(/^Bot /, '') !== this.world.token) socket.close(4004);
    else if (op === 2) this.#identify(socket, d);
    else this.#resume(socket, d);
  }

  #identify(socket: WebSocket, { intents, shard: [shard, shardCount] = [0, 1] }: Payload['d']): void {
    const bucket = shard % this.startLimit.max_concurrency;
    if (this.refuseWith) socket.close(this.refuseWith);
    else if (typeof intents !== 'number') this.#refuse(socket, 4013, 'an identify has no intents');
    else if (intents & PRIVILEGED_INTENTS) this.#refuse(socket, 4014, 'a privileged intent');
    else if (!(shard >= 0 && shard < shardCount)) this.#refuse(socket, 4010, `invalid shard ${shard}`);
    else if (this.startLimit.remaining <= 0) this.#refuse(socket, 4004, 'the daily identifies are used up');
    else if (performance.now() - (this.#lastIdentify.get(bucket) ?? -Infinity) < 5000) {
      this.world.violate(`shard ${shard} identified within 5 s of another in its bucket`);
      socket.send('{"op":9,"d":false}');
    } else {
      this.#lastIdentify.set(bucket, performance.now());
      this.startLimit.remaining--;
      this.identifies++;
      this.#open({ id: randomUUID(), shard, shardCount, intents, socket, sequence: 0, sent: [] });
    }
  }

  #open(session: Session): void {
    const { shard, shardCount } = session;
    this.#sessions = [...this.#sessions.filter((other) => other.socket || other.shard !== shard), session];
    const guilds = [...this.world.guilds].filter((id) => shardOf(id, shardCount) === shard);
    const ready = {
      v: 10,
      user: this.world.botUser,
      guilds: guilds.map((id) => ({ id, unavailable: true })),
      application: { id: this.world.application.id, flags: 0 },
      session_id: session.id,
      resume_gateway_url: `${this.url}/resume`,
      shard: [shard, shardCount],
    };
    this.#send(session, 'READY', JSON.stringify(ready));
    if (!(session.intents & GUILDS_INTENT)) return;
    for (const id of guilds) {
      const guild = { id, name: 'Loopback', unavailable: false, channels: [], roles: [], members: [] };
      this.#send(session, 'GUILD_CREATE', JSON.stringify(guild));
    }
  }

  #resume(socket: WebSocket, { session_id: id, seq = 0 }: Payload['d']): void {
    const session = this.#sessions.find((candidate) => candidate.id === id);
    const missed = (session?.sequence ?? 0) - seq;
    if (!session || missed > session.sent.length) socket.send('{"op":9,"d":false}');
    else if (missed < 0) this.#refuse(socket, 4007, 'a resume names a sequence that was never sent');
    else {
      session.socket?.terminate();
      session.socket = socket;
      this.resumes++;
      for (const frame of session.sent.slice(session.sent.length - missed)) socket.send(frame);
      this.#send(session, 'RESUMED', '{}');
    }
  }

  #send(session: Session, event: string, json: string): void {
    const frame = `{"op":0,"t":"${event}","s":${++session.sequence},"d":${json}}`;
    if (session.sent.push(frame) > 2 * REPLAY) session.sent = session.sent.slice(-REPLAY);
    session.socket?.send(frame);
  }

  #refuse(socket: WebSocket, code: number, problem: string): void {
    this.world.violate(problem);
    socket.close(code);
  }
}

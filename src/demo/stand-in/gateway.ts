import { randomUUID } from 'node:crypto';
import type { Server } from 'node:http';
import {
  GatewayCloseCodes as Close,
  GatewayIntentBits as Intent,
  GatewayOpcodes as Op,
} from 'discord.js';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';

const HELLO = JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } });
const PRIVILEGED = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const NORMAL_CLOSES = [1000, 1001];
const REPLAYABLE_EVENTS = 1000;

const memberRequest = z.object({
  guild_id: z.string(),
  user_ids: z.array(z.string()).min(1).max(100),
  nonce: z.string().max(32),
});
export type MemberRequest = z.infer<typeof memberRequest>;

const frame = z.discriminatedUnion('op', [
  z.object({ op: z.literal(Op.Heartbeat), d: z.int().nullable() }),
  z.object({ op: z.literal(Op.PresenceUpdate) }),
  z.object({ op: z.literal(Op.RequestGuildMembers), d: memberRequest }),
  z.object({
    op: z.literal(Op.Identify),
    d: z.object({
      token: z.string(),
      intents: z.int(),
      shard: z.tuple([z.int(), z.int()]).default([0, 1]),
    }),
  }),
  z.object({
    op: z.literal(Op.Resume),
    d: z.object({ token: z.string(), session_id: z.string(), seq: z.int() }),
  }),
]);
type Frame = z.infer<typeof frame>;

interface Session {
  socket?: WebSocket;
  readonly shard: number;
  sequence: number;
  /** The latest events, by sequence number, for a resume to replay. */
  recent: Map<number, string>;
}

export interface GatewayHost {
  token: string;
  /** READY and the events that follow it, for the servers of one shard. */
  greeting(
    sessionId: string,
    hasServer: (guildId: string) => boolean,
  ): [event: string, data: object][];
  answerAboutMembers(request: MemberRequest): void;
  violation(breach: string): void;
}

/** Discord's gateway. */
export class Gateway {
  /** How many shards a bot is told to open. Set it before the bot starts. */
  shards = 1;
  /** How often a bot has identified, and how often it has resumed. */
  readonly logins = { identified: 0, resumed: 0 };
  /** The sequence number in the bot's latest heartbeat. */
  lastHeartbeat: number | null | undefined;
  readonly #host: GatewayHost;
  readonly #sockets: WebSocketServer;
  readonly #sessions = new Map<string, Session>();
  /** The silent connections, each with the frames that it has yet to deliver. */
  readonly #held = new Map<WebSocket, string[]>();
  readonly #ungreeted = new Set<WebSocket>();
  #isDown = false;

  constructor(server: Server, host: GatewayHost) {
    this.#host = host;
    this.#sockets = new WebSocketServer({ server });
    this.#sockets.on('connection', (socket) => this.#accept(socket));
  }

  get isConnected(): boolean {
    return [...this.#sessions.values()].some(({ socket }) => socket && !this.#held.has(socket));
  }

  /** Without a server, as in a DM, an event goes to the first shard. */
  dispatch(event: string, data: object, guildId?: string): void {
    const shard = guildId === undefined ? 0 : this.shardOf(guildId);
    for (const session of this.#sessions.values())
      if (session.shard === shard) this.#send(session, event, data);
  }

  shardOf(guildId: string): number {
    return Number(BigInt(guildId) >> 22n) % this.shards;
  }

  /** Closes the connection. With `stayDown`, a new one gets no hello until `restore`. */
  drop({ code = Close.UnknownError as number, stayDown = false, resumable = true } = {}): void {
    this.#isDown = stayDown;
    for (const session of this.#sessions.values()) session.socket = undefined;
    if (!resumable) this.#sessions.clear();
    for (const socket of this.#sockets.clients) socket.close(code);
    this.#endSilence();
  }

  /**
   * Lets nothing through either way, not even a close, until `restore` delivers it all late. With
   * `stayDown`, a new connection gets no hello until then either.
   */
  silence({ stayDown = false } = {}): void {
    this.#isDown = stayDown;
    for (const socket of this.#sockets.clients) {
      socket.pause();
      if (!this.#held.has(socket)) this.#held.set(socket, []);
    }
  }

  restore(): void {
    this.#isDown = false;
    for (const socket of this.#ungreeted) this.#write(socket, HELLO);
    this.#ungreeted.clear();
    this.#endSilence();
  }

  close(): void {
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#sockets.close();
  }

  #endSilence(): void {
    for (const [socket, frames] of this.#held) {
      for (const text of frames) socket.send(text);
      socket.resume();
    }
    this.#held.clear();
  }

  #accept(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    socket.on('close', (code) => {
      this.#ungreeted.delete(socket);
      for (const [id, session] of this.#sessions) {
        if (session.socket !== socket) continue;
        session.socket = undefined;
        if (NORMAL_CLOSES.includes(code)) this.#sessions.delete(id);
      }
    });
    socket.on('message', (raw) => {
      let received: Frame;
      try {
        received = frame.parse(JSON.parse(String(raw)));
      } catch {
        this.#host.violation('sent a frame that the stand-in does not know');
        socket.close(Close.DecodeError);
        return;
      }
      this.#receive(socket, received);
    });
    if (this.#isDown) this.#ungreeted.add(socket);
    else socket.send(HELLO);
  }

  #receive(socket: WebSocket, received: Frame): void {
    const isLogin = received.op === Op.Identify || received.op === Op.Resume;
    if (isLogin && received.d.token !== this.#host.token) {
      socket.close(Close.AuthenticationFailed);
    } else if (isLogin && [...this.#sessions.values()].some((one) => one.socket === socket)) {
      this.#host.violation('logged in twice on one connection');
      socket.close(Close.AlreadyAuthenticated);
    } else if (received.op === Op.Identify) {
      this.#identify(socket, received.d.intents, received.d.shard[0]);
    } else if (received.op === Op.Resume) {
      this.#resume(socket, received.d.session_id, received.d.seq);
    } else if (received.op === Op.RequestGuildMembers) {
      this.#host.answerAboutMembers(received.d);
    } else if (received.op === Op.Heartbeat) {
      this.lastHeartbeat = received.d;
      this.#write(socket, JSON.stringify({ op: Op.HeartbeatAck }));
    }
  }

  #identify(socket: WebSocket, intents: number, shard: number): void {
    if (intents & PRIVILEGED) {
      this.#host.violation('asked for a privileged intent');
      socket.close(Close.DisallowedIntents);
      return;
    }
    for (const [id, session] of this.#sessions)
      if (!session.socket && session.shard === shard) this.#sessions.delete(id);
    const id = randomUUID();
    const session: Session = { socket, shard, sequence: 0, recent: new Map() };
    this.#sessions.set(id, session);
    this.logins.identified += 1;
    const hasServer = (guildId: string): boolean => this.shardOf(guildId) === shard;
    for (const [event, data] of this.#host.greeting(id, hasServer))
      this.#send(session, event, data);
  }

  #resume(socket: WebSocket, id: string, lastSeen: number): void {
    const session = this.#sessions.get(id);
    if (!session || session.sequence - lastSeen > REPLAYABLE_EVENTS) {
      socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
      return;
    }
    session.socket = socket;
    this.logins.resumed += 1;
    for (const [sequence, event] of session.recent) if (sequence > lastSeen) socket.send(event);
    this.#send(session, 'RESUMED', {});
  }

  #send(session: Session, event: string, data: object): void {
    session.sequence += 1;
    const text = JSON.stringify({ op: Op.Dispatch, t: event, s: session.sequence, d: data });
    session.recent.set(session.sequence, text);
    session.recent.delete(session.sequence - REPLAYABLE_EVENTS);
    if (session.socket) this.#write(session.socket, text);
  }

  #write(socket: WebSocket, text: string): void {
    const held = this.#held.get(socket);
    if (held) held.push(text);
    else socket.send(text);
  }
}

import { EventEmitter } from 'node:events';
// discord.js has shard events of its own under the same name.
import {
  type managerToFetchingStrategyOptions,
  WebSocketShardEvents as ShardEvents,
} from '@discordjs/ws';
import { GatewayOpcodes } from 'discord.js';
import { MINUTE, SECOND } from '../engine/time/time.ts';

const TICK = SECOND / 2;
/** The library's own heartbeat is answered every 41 seconds, so `usually` comes only when that fails. */
const PROBE_AFTER = { nearDeadline: 3 * SECOND, usually: MINUTE };
const TIME_TO_ANSWER = 2 * SECOND;

type Manager = Parameters<typeof managerToFetchingStrategyOptions>[0];

interface Watched {
  /** The time since the last frame. */
  quiet: number;
  /** How much of that had passed when a probe was sent. */
  probedAt: number | null;
  timer?: NodeJS.Timeout;
}

/**
 * Notices a connection that has died without closing, which takes discord.js well over a minute.
 * It emits `silent` for such a shard, and `heard` at its next frame. Reconnecting is left to the library.
 *
 * It counts ticks instead of reading the clock, so that neither a clock that jumps nor a process that
 * stalls looks like silence.
 */
export class GatewayWatch extends EventEmitter<{
  silent: [shard: number];
  heard: [shard: number];
}> {
  readonly #shards = new Map<number, Watched>();
  readonly #isDeadlineNear: () => boolean;

  constructor(isDeadlineNear: () => boolean) {
    super();
    this.#isDeadlineNear = isDeadlineNear;
  }

  /** A shard is watched while it has a session. Without one it counts as down anyway. */
  follow(manager: Manager): void {
    const start = ({ shardId }: { shardId: number }): void =>
      this.start(shardId, async () => {
        const session = await manager.options.retrieveSessionInfo(shardId);
        await manager.send(shardId, { op: GatewayOpcodes.Heartbeat, d: session?.sequence ?? null });
      });
    manager
      .on(ShardEvents.Ready, start)
      .on(ShardEvents.Resumed, start)
      .on(ShardEvents.Dispatch, ({ shardId }) => this.noteFrame(shardId))
      .on(ShardEvents.HeartbeatComplete, ({ shardId }) => this.noteFrame(shardId))
      .on(ShardEvents.Closed, ({ shardId }) => this.stop(shardId));
  }

  /** `probe` asks Discord for a frame. */
  start(shard: number, probe: () => Promise<void>): void {
    this.stop(shard);
    this.noteFrame(shard);
    const watched: Watched = { quiet: 0, probedAt: null };
    watched.timer = setInterval(() => {
      watched.quiet += TICK;
      if (watched.probedAt === null && this.#isTimeToProbe(watched.quiet)) {
        watched.probedAt = watched.quiet;
        // One that cannot be sent gets no answer, and that is all that matters here.
        probe().catch(() => undefined);
      }
      if (unansweredFor(watched) === TIME_TO_ANSWER) this.emit('silent', shard);
    }, TICK).unref();
    this.#shards.set(shard, watched);
  }

  stop(shard: number): void {
    clearInterval(this.#shards.get(shard)?.timer);
  }

  noteFrame(shard: number): void {
    const watched = this.#shards.get(shard);
    if (!watched) return;
    const wasSilent = unansweredFor(watched) >= TIME_TO_ANSWER;
    watched.quiet = 0;
    watched.probedAt = null;
    if (wasSilent) this.emit('heard', shard);
  }

  /** For how long the shard may have been out of reach. Quiet that no probe has questioned is usual. */
  quietFor(shard: number): number {
    const { quiet = 0, probedAt = null } = this.#shards.get(shard) ?? {};
    return probedAt === null ? Math.min(quiet, PROBE_AFTER.nearDeadline) : quiet;
  }

  /** Discord discourages extra heartbeats, so they are sent only when a game could lose by a delay. */
  #isTimeToProbe(quiet: number): boolean {
    if (quiet < PROBE_AFTER.nearDeadline) return false;
    try {
      return quiet >= PROBE_AFTER.usually || this.#isDeadlineNear();
    } catch {
      // The database cannot be read, which the scheduler reports. That must not end the process here.
      return true;
    }
  }
}

function unansweredFor({ quiet, probedAt }: Watched): number {
  return probedAt === null ? 0 : quiet - probedAt;
}

import { DAY, SECOND } from '../../engine/time/time.ts';
import type { Blockage } from '../../referee/service/outbox.ts';
import { describeError } from '../../support/log.ts';
import { isStorageFailure } from '../../support/storage-failures.ts';
import type { ChannelMail } from './channel-mail.ts';
import type { DmLanes, Moment, Work } from './dm-lanes.ts';
import { askedToWait, backOff, blockageOf } from './errors.ts';
import { Pacer } from './pacer.ts';
import { type ChannelTask, type MailParts, RANK, type Report } from './task.ts';

/** After this long without a success, the game pauses and its host is told. */
const LONGEST_FAILING = DAY;
/** Keeps a crowd of dawns from queueing for the painter or for sockets. Urgent games are exempt. */
const MOST_IN_FLIGHT = 16;
/** A request that takes longer than this no longer holds back anything else. */
const PATIENCE = 5 * SECOND;

const NEVER = Number.POSITIVE_INFINITY;

/** One game's mail. It is rebuilt from the store after a restart. */
interface Lane {
  readonly gameId: string;
  /** Its next task; undefined until looked up. */
  next?: Pick<ChannelTask, 'rank' | 'bucket' | 'isAwaited'> | null;
  /** The request in flight. */
  busy?: { readonly since: number; readonly rank: number };
  failing?: { readonly since: number; readonly count: number; notBefore: number };
  /** Discord has the message, and the store does not know yet. */
  unreported?: Report;
}

interface Survey {
  /** The lane to serve now. */
  readonly ready?: Lane;
  /** When to look again. */
  readonly retryAt: number;
  /** Public mail is queueing, or an announcement is on its way, so slow games' DMs wait. */
  readonly holdsDms: boolean;
}

const REPORTING = { rank: RANK.urgent, bucket: 'none', isAwaited: true } as const;

/** A request is in flight, and has not been for so long that nothing should wait on it. */
function isMoving({ busy }: Lane, now: number): boolean {
  return busy !== undefined && now < busy.since + PATIENCE;
}

/**
 * Decides whose request goes next: live games' channels, their DMs, slow games' channels, and then
 * their DMs. A game's channel gets one request at a time.
 */
export class Courier {
  readonly #parts: MailParts;
  readonly #channels: ChannelMail;
  readonly #dms: DmLanes;
  /** Milliseconds that only go forwards, whatever the wall clock does. */
  readonly #elapsed: () => number;
  readonly #pacer = new Pacer();
  readonly #lanes = new Map<string, Lane>();
  readonly #inFlight = new Set<Promise<void>>();
  #timer: NodeJS.Timeout | undefined;
  #timerAt = NEVER;
  #running = false;

  constructor(parts: MailParts, channels: ChannelMail, dms: DmLanes, elapsed: () => number) {
    this.#parts = parts;
    this.#channels = channels;
    this.#dms = dms;
    this.#elapsed = elapsed;
    parts.api.onBudget((bucket, budget) => this.#pacer.note(bucket, elapsed(), budget));
    for (const gameId of parts.outbox.waitingGames()) this.wake(gameId);
  }

  /** The store may hold something new for this game. */
  wake(gameId: string): void {
    const lane = this.#lanes.get(gameId);
    if (!lane) {
      this.#lanes.set(gameId, { gameId });
    } else {
      lane.next = undefined;
      // People are playing, so Discord is probably back: no need to sit out a long back-off.
      const { failing } = lane;
      if (failing) failing.notBefore = Math.min(failing.notBefore, this.#elapsed() + SECOND);
    }
    this.#runIn(0);
  }

  start(): void {
    this.#running = true;
    this.#runIn(0);
  }

  /** Starts nothing more and waits for the requests in flight. The rest stays in the store. */
  async stop(): Promise<void> {
    this.#running = false;
    clearTimeout(this.#timer);
    this.#timerAt = NEVER;
    await this.settled();
  }

  /** Waits for the requests in flight, and returns how many there were. */
  async settled(): Promise<number> {
    return (await Promise.all(this.#inFlight)).length;
  }

  /** Starts every request that may start now. Returns how long until more may, or null for never. */
  dispatch(): number | null {
    for (;;) {
      const now = this.#elapsed();
      const moment = { now, wallClock: this.#parts.now() };
      const survey = this.#survey(now);
      const work = this.#nextWork(survey, moment);
      const nextAt = work ? now : Math.min(survey.retryAt, this.#dms.retryAt(moment));
      if (nextAt === NEVER) return null;
      const wait = Math.max(nextAt, this.#pacer.freeAt) - now;
      if (!work || wait > 0) return wait;

      this.#pacer.take(now);
      this.#track(work());
    }
  }

  #nextWork({ ready, holdsDms }: Survey, moment: Moment): Work | undefined {
    const { now } = moment;
    const serveChannel = ready && ((): Promise<void> => this.#serve(ready, now));
    if (ready?.next?.rank === RANK.urgent) return serveChannel;
    const first = this.#dms.next(moment) ?? serveChannel;
    if (first || holdsDms) return first;
    // A busy bot always has some request in flight, so only a DM's own game holds it back.
    return this.#dms.next(moment, (gameId) => {
      const lane = this.#lanes.get(gameId);
      return lane !== undefined && isMoving(lane, now);
    });
  }

  #runIn(delay: number | null): void {
    if (!this.#running || delay === null) return;
    // Setting the timer anew at each of a stream of presses would keep it from ever firing.
    const at = this.#elapsed() + delay;
    if (at >= this.#timerAt) return;
    clearTimeout(this.#timer);
    this.#timerAt = at;
    this.#timer = setTimeout(() => {
      this.#timerAt = NEVER;
      try {
        this.#runIn(this.dispatch());
      } catch (error) {
        this.#parts.log.error({ error: describeError(error) }, 'Cannot read the outgoing mail');
        this.#runIn(PATIENCE);
      }
    }, delay);
  }

  #track(work: Promise<void>): void {
    const tracked = work.finally(() => {
      this.#inFlight.delete(tracked);
      this.#runIn(0);
    });
    this.#inFlight.add(tracked);
  }

  #survey(now: number): Survey {
    let best: Lane | undefined;
    let bestRank = Number.POSITIVE_INFINITY;
    let retryAt = NEVER;
    let moving = 0;
    let announcing = false;
    for (const lane of this.#lanes.values()) {
      if (lane.busy) {
        if (!isMoving(lane, now)) continue;
        moving++;
        announcing ||= lane.busy.rank === RANK.announcement;
        retryAt = Math.min(retryAt, lane.busy.since + PATIENCE);
        continue;
      }
      lane.next ??= lane.unreported ? REPORTING : this.#channels.next(lane.gameId);
      if (lane.next === null) {
        this.#lanes.delete(lane.gameId);
        continue;
      }
      const freeAt = Math.max(lane.failing?.notBefore ?? 0, this.#pacer.limitOn(lane.next));
      if (freeAt > now) retryAt = Math.min(retryAt, freeAt);
      else if (lane.next.rank < bestRank) [best, bestRank] = [lane, lane.next.rank];
    }
    const mustWait = bestRank !== RANK.urgent && moving >= MOST_IN_FLIGHT;
    return {
      ready: mustWait ? undefined : best,
      retryAt,
      holdsDms: announcing || best !== undefined,
    };
  }

  async #serve(lane: Lane, now: number): Promise<void> {
    lane.busy = { since: now, rank: lane.next?.rank ?? RANK.urgent };
    let task: ChannelTask | null = null;
    try {
      if (!lane.unreported) {
        task = this.#channels.next(lane.gameId);
        lane.unreported = await task?.run(lane.failing?.count ?? 0);
      }
      await lane.unreported?.();
      lane.unreported = undefined;
      // A task that asks nothing of Discord does not show that Discord is back.
      if (task?.bucket !== 'none') lane.failing = undefined;
    } catch (error) {
      await this.#failed(lane, task, error);
    }
    lane.busy = undefined;
    lane.next = undefined;
  }

  async #failed(lane: Lane, task: ChannelTask | null, error: unknown): Promise<void> {
    const { log } = this.#parts;
    const { gameId } = lane;
    const now = this.#elapsed();
    const wait = askedToWait(error);
    if (task && wait !== null) {
      log.debug({ gameId, wait }, 'Waiting out a rate limit');
      this.#pacer.note(task.bucket, now, { remaining: 0, resetsIn: wait });
      return;
    }
    log.warn({ gameId, error: describeError(error) }, 'Could not update a channel');
    const { since = now, count = 0 } = lane.failing ?? {};
    lane.failing = { since, count: count + 1, notBefore: now + backOff(count + 1) };
    if (task === null || isStorageFailure(error)) return;
    const blockage = blockageOf(error) ?? (now - since >= LONGEST_FAILING ? 'failing' : null);
    if (blockage !== null) await this.#block(lane, task.channelId, blockage);
  }

  async #block(lane: Lane, channelId: string, blockage: Blockage): Promise<void> {
    const { outbox, log } = this.#parts;
    const { gameId } = lane;
    try {
      await outbox.reportBlocked(gameId, channelId, blockage);
      lane.failing = undefined;
    } catch (error) {
      log.error({ gameId, error: describeError(error) }, 'Could not pause a blocked game');
    }
  }
}

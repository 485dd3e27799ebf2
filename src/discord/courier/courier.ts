import { DAY, MINUTE, SECOND } from '../../engine/time.ts';
import { block } from '../../referee/actions/blockage.ts';
import type { Referee } from '../../referee/referee.ts';
import { isStorageFailure } from '../../store/failures.ts';
import type { Blockage } from '../../store/games.ts';
import { describeError } from '../../support/log.ts';
import type { ChannelMail } from './channel-mail.ts';
import type { Delivery, DirectMail } from './direct-mail.ts';
import { askedToWait, backOff, blockageOf } from './errors.ts';
import { Pacer } from './pacer.ts';
import { type Bookkeeping, type ChannelTask, RANK } from './task.ts';

/** After this long without a success, the game pauses and its host is told. */
const LONGEST_FAILING = DAY;
/** Keeps a crowd of dawns from queueing for the painter or for sockets. Urgent games are exempt. */
const MOST_IN_FLIGHT = 16;
/** A request that takes longer than this no longer holds back anything else. */
const PATIENCE = 5 * SECOND;
const REST_WHEN_UNBOOKED = 15 * SECOND;

const LONGEST_LETTER_SLEEP = MINUTE;

const NEVER = Number.POSITIVE_INFINITY;

/** One game's mail. It is rebuilt from the store after a restart. */
interface Lane {
  readonly gameId: string;
  /** Its next errand; undefined until looked up. */
  next?: Pick<ChannelTask, 'rank' | 'bucket'> | null;
  /** The request in flight. */
  busy?: { readonly since: number; readonly rank: number };
  failing?: { readonly since: number; readonly count: number; notBefore: number };
  /** Discord has the message, and the store does not know yet. */
  unbooked?: Bookkeeping;
}

interface Survey {
  /** The lane to serve now. */
  readonly ready?: Lane;
  /** When to look again. */
  readonly retryAt: number;
  /** Public mail is queueing, or a report is on its way. */
  readonly holdsLetters: boolean;
}

const BOOKING = { rank: RANK.urgent, bucket: 'none' } as const;

/** A request is in flight, and has not been for so long that nothing should wait on it. */
function isMoving({ busy }: Lane, now: number): boolean {
  return busy !== undefined && now < busy.since + PATIENCE;
}

/** Decides whose request goes next: one at a time for each game, and public ones before DMs. */
export class Courier {
  readonly #referee: Referee;
  readonly #channels: ChannelMail;
  readonly #direct: DirectMail;
  /** Milliseconds that only go forwards, whatever the wall clock does. */
  readonly #elapsed: () => number;
  readonly #pacer = new Pacer();
  readonly #lanes = new Map<string, Lane>();
  readonly #inFlight = new Set<Promise<void>>();
  #writingLetter = false;
  /** Kept until the store takes it, or a full disk would have the same DM sent again and again. */
  #unbookedLetter: Delivery | undefined;
  #lettersNotBefore = 0;
  #timer: NodeJS.Timeout | undefined;
  #timerAt = NEVER;
  #running = false;

  constructor(referee: Referee, channels: ChannelMail, direct: DirectMail, elapsed: () => number) {
    this.#referee = referee;
    this.#channels = channels;
    this.#direct = direct;
    this.#elapsed = elapsed;
    for (const gameId of channels.waitingGames()) this.wake(gameId);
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
      const { ready, retryAt, holdsLetters } = this.#survey(now);
      const nextAt = ready ? now : Math.min(retryAt, holdsLetters ? NEVER : this.#letterAt(now));
      if (nextAt === NEVER) return null;
      const wait = Math.max(nextAt, this.#pacer.freeAt) - now;
      if (wait > 0) return wait;

      this.#pacer.take(now);
      this.#track(ready ? this.#serve(ready, now) : this.#writeLetter());
    }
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
        this.#referee.log.error({ error: describeError(error) }, 'Cannot read the outgoing mail');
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
    let reporting = false;
    for (const lane of this.#lanes.values()) {
      if (lane.busy) {
        if (!isMoving(lane, now)) continue;
        moving++;
        reporting ||= lane.busy.rank === RANK.report;
        retryAt = Math.min(retryAt, lane.busy.since + PATIENCE);
        continue;
      }
      lane.next ??= lane.unbooked ? BOOKING : this.#channels.next(lane.gameId);
      if (lane.next === null) {
        this.#lanes.delete(lane.gameId);
        continue;
      }
      const freeAt = Math.max(lane.failing?.notBefore ?? 0, this.#pacer.limitOn(lane.next.bucket));
      if (freeAt > now) retryAt = Math.min(retryAt, freeAt);
      else if (lane.next.rank < bestRank) [best, bestRank] = [lane, lane.next.rank];
    }
    const mustWait = bestRank !== RANK.urgent && moving >= MOST_IN_FLIGHT;
    return {
      ready: mustWait ? undefined : best,
      retryAt,
      holdsLetters: reporting || best !== undefined,
    };
  }

  async #serve(lane: Lane, now: number): Promise<void> {
    lane.busy = { since: now, rank: lane.next?.rank ?? RANK.urgent };
    let errand: ChannelTask | null = null;
    try {
      if (!lane.unbooked) {
        errand = this.#channels.next(lane.gameId);
        lane.unbooked = await errand?.run(lane.failing?.count ?? 0);
      }
      lane.unbooked?.();
      lane.unbooked = undefined;
      // An errand that asks nothing of Discord does not show that Discord is back.
      if (errand?.bucket !== 'none') lane.failing = undefined;
    } catch (error) {
      this.#failed(lane, errand, error);
    }
    lane.busy = undefined;
    lane.next = undefined;
  }

  #failed(lane: Lane, errand: ChannelTask | null, error: unknown): void {
    const { log } = this.#referee;
    const { gameId } = lane;
    const now = this.#elapsed();
    const wait = askedToWait(error);
    if (errand && wait !== null) {
      log.debug({ gameId, wait }, 'Waiting out a rate limit');
      this.#pacer.limit(errand.bucket, now, wait);
      return;
    }
    log.warn({ gameId, error: describeError(error) }, 'Could not update a channel');
    const { since = now, count = 0 } = lane.failing ?? {};
    lane.failing = { since, count: count + 1, notBefore: now + backOff(count + 1) };
    if (errand === null || isStorageFailure(error)) return;
    const blockage = blockageOf(error) ?? (now - since >= LONGEST_FAILING ? 'failing' : null);
    if (blockage !== null) this.#block(lane, errand.channelId, blockage);
  }

  #block(lane: Lane, channelId: string, blockage: Blockage): void {
    const { store, log } = this.#referee;
    const { gameId } = lane;
    try {
      // The game may have moved to another channel while the request was under way.
      const isStillThere = store.games.route(gameId)?.channelId === channelId;
      if (isStillThere) block(this.#referee, gameId, blockage);
      lane.failing = undefined;
    } catch (error) {
      log.error({ gameId, error: describeError(error) }, 'Could not pause a blocked game');
    }
  }

  #letterAt(now: number): number {
    if (this.#writingLetter) return NEVER;
    if (this.#lettersNotBefore > now || this.#unbookedLetter) return this.#lettersNotBefore;
    const { store } = this.#referee;
    const wallClock = this.#referee.now();
    const letter = store.dms.next(wallClock);
    if (!letter) {
      const nextAt = store.dms.nextAt();
      // That time is by the wall clock, which may be wrong just now.
      return nextAt === null ? NEVER : now + Math.min(nextAt - wallClock, LONGEST_LETTER_SLEEP);
    }
    // A busy bot always has some request in flight, so only the letter's own game holds it back.
    const lane = this.#lanes.get(letter.gameId);
    return lane && isMoving(lane, now) ? NEVER : now;
  }

  async #writeLetter(): Promise<void> {
    const { store, log, now } = this.#referee;
    this.#writingLetter = true;
    let rest = REST_WHEN_UNBOOKED;
    try {
      const letter = this.#unbookedLetter ? undefined : store.dms.next(now());
      if (letter) this.#unbookedLetter = await this.#direct.deliver(letter);
      this.#unbookedLetter?.book();
      rest = this.#unbookedLetter?.rest ?? 0;
      this.#unbookedLetter = undefined;
    } catch (error) {
      log.error({ error: describeError(error) }, 'Could not keep track of a DM');
    }
    this.#lettersNotBefore = this.#elapsed() + rest;
    this.#writingLetter = false;
  }
}

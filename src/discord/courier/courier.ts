import { SECOND } from '../../engine/time.ts';
import { describeError } from '../../log.ts';
import { block } from '../../referee/actions/blockage.ts';
import type { Referee } from '../../referee/referee.ts';
import type { Blockage } from '../../store/games.ts';
import { type Bookkeeping, type ChannelMail, type Errand, RANK } from './channel-mail.ts';
import type { DirectMail } from './direct-mail.ts';
import { askedToWait, backOff, blockageOf } from './errors.ts';
import { Pacer } from './pacer.ts';

/** With the back-off, about a day. Then the game pauses and its host is told. */
const MOST_FAILURES = 100;
/** Keeps a crowd of dawns from queueing for the painter or for sockets. Urgent games are exempt. */
const MOST_IN_FLIGHT = 16;
/** A request that takes longer than this no longer holds back anything else. */
const PATIENCE = 5 * SECOND;

/** One game's mail. It is rebuilt from the store after a restart. */
interface Lane {
  /** That of its next errand; undefined until looked up. */
  rank?: number;
  /** When its request in flight began. */
  busySince: number | null;
  failures: number;
  notBefore: number;
  /** Discord has the message, and the store does not know yet. */
  unbooked?: Bookkeeping;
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
  #lettersNotBefore = 0;
  #timer: NodeJS.Timeout | undefined;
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
      this.#lanes.set(gameId, { busySince: null, failures: 0, notBefore: 0 });
    } else {
      lane.rank = undefined;
      // People are playing, so Discord is probably back: no need to sit out a long back-off.
      if (lane.failures > 0) lane.notBefore = Math.min(lane.notBefore, this.#elapsed() + SECOND);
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
      const { ready, retryAt, busy } = this.#survey(now);
      const letterAt = ready || busy ? null : this.#nextLetterAt(now);
      const nextAt = Math.min(ready ? now : retryAt, letterAt ?? Number.POSITIVE_INFINITY);
      if (nextAt === Number.POSITIVE_INFINITY) return null;
      const wait = Math.max(nextAt, this.#pacer.freeAt) - now;
      if (wait > 0) return wait;

      this.#pacer.take(now);
      this.#track(ready ? this.#serve(...ready, now) : this.#writeLetter());
    }
  }

  #runIn(delay: number | null): void {
    clearTimeout(this.#timer);
    if (!this.#running || delay === null) return;
    this.#timer = setTimeout(() => {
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

  /** Finds the lane to serve now, the next time to look again, and whether public mail is moving. */
  #survey(now: number): { ready?: [string, Lane]; retryAt: number; busy: boolean } {
    let ready: [string, Lane] | undefined;
    let bestRank = Number.POSITIVE_INFINITY;
    let retryAt = Number.POSITIVE_INFINITY;
    let moving = 0;
    for (const [gameId, lane] of this.#lanes) {
      if (lane.busySince !== null) {
        if (now >= lane.busySince + PATIENCE) continue;
        moving++;
        retryAt = Math.min(retryAt, lane.busySince + PATIENCE);
      } else if (lane.notBefore > now) {
        retryAt = Math.min(retryAt, lane.notBefore);
      } else {
        lane.rank ??= lane.unbooked ? RANK.urgent : this.#channels.next(gameId)?.rank;
        if (lane.rank === undefined) this.#lanes.delete(gameId);
        else if (lane.rank < bestRank) [ready, bestRank] = [[gameId, lane], lane.rank];
      }
    }
    const mustWait = bestRank !== RANK.urgent && moving >= MOST_IN_FLIGHT;
    return { ready: mustWait ? undefined : ready, retryAt, busy: moving > 0 };
  }

  async #serve(gameId: string, lane: Lane, now: number): Promise<void> {
    lane.busySince = now;
    let errand: Errand | null = null;
    try {
      if (!lane.unbooked) {
        errand = this.#channels.next(gameId);
        lane.unbooked = await errand?.run(lane.failures);
      }
      lane.unbooked?.();
      lane.unbooked = undefined;
      lane.failures = 0;
    } catch (error) {
      this.#failed(gameId, lane, errand, error);
    }
    lane.busySince = null;
    lane.rank = undefined;
  }

  #failed(gameId: string, lane: Lane, errand: Errand | null, error: unknown): void {
    const { log } = this.#referee;
    const wait = askedToWait(error);
    if (wait !== null) {
      log.debug({ gameId, wait }, 'Waiting out a rate limit');
      lane.notBefore = this.#elapsed() + wait;
      return;
    }
    log.warn({ gameId, error: describeError(error) }, 'Could not update a channel');
    lane.failures++;
    lane.notBefore = this.#elapsed() + backOff(lane.failures);
    const blockage = blockageOf(error) ?? (lane.failures >= MOST_FAILURES ? 'failing' : null);
    if (blockage !== null && errand !== null && !lane.unbooked) {
      this.#block(gameId, lane, errand.channelId, blockage);
    }
  }

  #block(gameId: string, lane: Lane, channelId: string, blockage: Blockage): void {
    const { store, log } = this.#referee;
    try {
      // The game may have moved to another channel while the request was under way.
      if (store.games.route(gameId)?.channelId === channelId)
        block(this.#referee, gameId, blockage);
      lane.failures = 0;
      lane.notBefore = 0;
    } catch (error) {
      log.error({ gameId, error: describeError(error) }, 'Could not pause a blocked game');
    }
  }

  #nextLetterAt(now: number): number | null {
    if (this.#writingLetter) return null;
    const { store, now: wallClock } = this.#referee;
    const dueAt = store.letters.next(wallClock()) ? 0 : store.letters.nextAt();
    if (dueAt === null) return null;
    return Math.max(this.#lettersNotBefore, now + Math.max(0, dueAt - wallClock()));
  }

  async #writeLetter(): Promise<void> {
    const { store, log, now } = this.#referee;
    this.#writingLetter = true;
    let rest = 0;
    try {
      const letter = store.letters.next(now());
      if (letter) rest = await this.#direct.deliver(letter);
    } catch (error) {
      log.error({ error: describeError(error) }, 'Could not keep track of a DM');
      // The letter is still in the store and will be sent again, within its nonce's few minutes.
      rest = 60 * SECOND;
    }
    this.#lettersNotBefore = this.#elapsed() + rest;
    this.#writingLetter = false;
  }
}

import { MINUTE, SECOND } from '../../engine/time/time.ts';
import type { QueuedDm } from '../../referee/service/outbox.ts';
import { describeError } from '../../support/log.ts';
import type { DirectMail } from './direct-mail.ts';
import type { FirstDms } from './first-dms.ts';
import type { MailParts, Report } from './task.ts';

/** Enough for a live table's cards at once. A slow game's leave room for those. */
const MOST_IN_FLIGHT = { urgent: 20, slow: 8 };
/** How far down a queue to look for a DM that may go. */
const LOOKAHEAD = 24;
const REST_WHEN_UNREPORTED = 15 * SECOND;
const LONGEST_SLEEP = MINUTE;

const NEVER = Number.POSITIVE_INFINITY;

export type Work = () => Promise<void>;

/**
 * Both clocks, read once for a whole decision. With a second reading, a DM that fell due in between
 * would be neither due nor still to come, and nothing would wake the courier for it.
 */
export interface Moment {
  readonly now: number;
  readonly wallClock: number;
}

/** Decides which DM goes next: several people's at once, and one at a time for each person. */
export class DmLanes {
  readonly #parts: MailParts;
  readonly #direct: DirectMail;
  readonly #firsts: FirstDms;
  readonly #elapsed: () => number;
  readonly #busyPeople = new Set<string>();
  /** Kept until the store takes them, or a full disk would have the same DM sent again and again. */
  readonly #unreported: Report[] = [];
  #restUntil = 0;

  constructor(parts: MailParts, direct: DirectMail, firsts: FirstDms, elapsed: () => number) {
    this.#parts = parts;
    this.#direct = direct;
    this.#firsts = firsts;
    this.#elapsed = elapsed;
  }

  /** The next request for a live game, or with `isHeld` for a slow one that it does not hold back. */
  next({ now, wallClock }: Moment, isHeld?: (gameId: string) => boolean): Work | undefined {
    const urgent = isHeld === undefined;
    if (now < this.#restUntil) return undefined;
    if (this.#unreported.length > 0) return () => this.#reportAgain();
    if (this.#busyPeople.size >= MOST_IN_FLIGHT[urgent ? 'urgent' : 'slow']) return undefined;

    const nextIn = (first: boolean): QueuedDm | undefined =>
      this.#parts.outbox
        .dueDms({ urgent, first }, wallClock, LOOKAHEAD)
        .find(({ userId, gameId }) => !this.#busyPeople.has(userId) && !isHeld?.(gameId));
    const dm = (this.#firsts.freeAt(urgent) <= now ? nextIn(true) : undefined) ?? nextIn(false);
    return dm && (() => this.#deliver(dm));
  }

  /** When a DM that has to wait for the clock may go. The end of a request is a reason to look too. */
  retryAt({ now, wallClock }: Moment): number {
    if (now < this.#restUntil) return this.#restUntil;
    const { outbox } = this.#parts;
    const postponedTo = outbox.nextDmAt(wallClock);
    const firstsAt = [true, false]
      .filter((urgent) => outbox.dueDms({ urgent, first: true }, wallClock, 1).length > 0)
      .map((urgent) => this.#firsts.freeAt(urgent));
    return Math.min(
      // That time is by the wall clock, which may be wrong just now.
      postponedTo === null ? NEVER : now + Math.min(postponedTo - wallClock, LONGEST_SLEEP),
      ...firstsAt.filter((freeAt) => freeAt > now),
    );
  }

  async #deliver(dm: QueuedDm): Promise<void> {
    this.#busyPeople.add(dm.userId);
    let report: Report | undefined;
    try {
      report = await this.#direct.deliver(dm);
      await report();
    } catch (error) {
      if (report) this.#unreported.push(report);
      this.#rest(error);
    }
    this.#busyPeople.delete(dm.userId);
  }

  async #reportAgain(): Promise<void> {
    this.#restUntil = NEVER;
    try {
      for (let report = this.#unreported[0]; report; report = this.#unreported[0]) {
        await report();
        this.#unreported.shift();
      }
      this.#restUntil = 0;
    } catch (error) {
      this.#rest(error);
    }
  }

  #rest(error: unknown): void {
    this.#parts.log.error({ error: describeError(error) }, 'Could not keep track of a DM');
    this.#restUntil = this.#elapsed() + REST_WHEN_UNREPORTED;
  }
}

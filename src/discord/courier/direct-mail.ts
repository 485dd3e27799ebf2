import { MINUTE } from '../../engine/time.ts';
import type { DeliveryEffect } from '../../referee/effects.ts';
import type { QueuedDm } from '../../referee/outbox.ts';
import type { Screen } from '../../referee/screens/screen.ts';
import { seatOf } from '../../referee/table.ts';
import { describeError } from '../../support/log.ts';
import { askedToWait, backOff, blockageOf, means } from './errors.ts';
import type { MailParts, Report } from './task.ts';

/** Discord stops bots that open many DMs quickly, and publishes no threshold. */
const REST_AFTER_OPENING = 200;
const REST_WHEN_TOO_FAST = MINUTE;
/** A card is also on the board, and is dropped after some minutes. A notice gets about a day. */
const MOST_FAILURES = { card: 8, notice: 100 };

/** It may wait in the queue, and the card may come in meanwhile. */
const REMINDER = '⏰ A reminder: if your move is not in yet, now is the time.';

/** What came of one step with a DM. */
export interface DmOutcome {
  readonly report: Report;
  /** How long to rest before the next DM. */
  readonly rest?: number;
}

/**
 * A recipient can read the nonce, and the gaps between DMs' ids would count the reminders that
 * others got. So a card is known by what it says, which includes its step.
 */
function keyOf({ id, gameId, notice }: QueuedDm, screen: Screen): string {
  return notice === null ? JSON.stringify(screen) : `${gameId} notice ${id}`;
}

/** Sends the waiting DMs, one request at a time. */
export class DirectMail {
  readonly #parts: MailParts;

  constructor(parts: MailParts) {
    this.#parts = parts;
  }

  /** Takes one DM a step further. */
  async deliver(dm: QueuedDm): Promise<DmOutcome> {
    try {
      if (dm.kind === 'check-membership') return { report: await this.#checkMembership(dm) };
      return await this.#write(dm);
    } catch (error) {
      return this.#failed(dm, error);
    }
  }

  async #write(dm: QueuedDm): Promise<DmOutcome> {
    const { outbox } = this.#parts;
    const { dms, dmChannelId } = outbox.contact(dm.userId);
    if (dms === 'on' && dmChannelId === null) {
      const opened = { dmChannelId: await this.#parts.api.openDm(dm.userId) };
      return {
        report: () => outbox.report({ type: 'update-contact', userId: dm.userId, changes: opened }),
        rest: REST_AFTER_OPENING,
      };
    }
    // A reminder may have found the DMs closed, and then it falls to a card to ask why.
    if (dms === 'closed-untold') return { report: () => outbox.reportDmsClosed(dm) };
    const screen = dms === 'on' ? this.#screenOf(dm) : null;
    if (screen && dmChannelId !== null) {
      await this.#parts.api.send(dmChannelId, keyOf(dm, screen), screen);
    }
    return { report: () => outbox.report({ type: 'dm-done', id: dm.id }) };
  }

  /** The card is drawn now, for whoever holds the seat now. */
  #screenOf({ gameId, userId, kind, notice }: QueuedDm): Screen | null {
    if (notice !== null) return { text: notice };
    if (kind === 'open-dm') return null;
    const table = this.#parts.tables.get(gameId);
    const seat = table?.status === 'running' ? seatOf(table, userId) : null;
    if (!table || seat === null) return null;
    const options = { byDm: true, notice: kind === 'reminder' ? REMINDER : undefined };
    return this.#parts.tables.card(table, seat, options);
  }

  async #checkMembership(dm: QueuedDm): Promise<Report> {
    const { id, gameId, userId } = dm;
    const table = this.#parts.tables.get(gameId);
    try {
      if (table && seatOf(table, userId) !== null)
        await this.#parts.api.fetchMember(table.guildId, userId);
    } catch (error) {
      if (means(error, 'member-gone')) return () => this.#parts.outbox.reportLeftServer(dm);
      if (blockageOf(error) === null) throw error;
    }
    return () => this.#parts.outbox.report({ type: 'dm-done', id });
  }

  #failed(dm: QueuedDm, error: unknown): DmOutcome {
    const { outbox, log, now } = this.#parts;
    const { id, gameId, userId, kind } = dm;
    const postpone = (delay: number, failures: number): DeliveryEffect => ({
      type: 'dm-postponed',
      id,
      notBefore: now() + delay,
      failures,
    });
    const wait = askedToWait(error);
    if (wait !== null) {
      // Opening DMs has one limit for everybody, so the next DM would fare no better.
      const wasOpening = kind !== 'check-membership' && !outbox.contact(userId).dmChannelId;
      const report = (): Promise<void> => outbox.report(postpone(wait, dm.failures));
      return { report, rest: wasOpening ? wait : 0 };
    }
    if (means(error, 'dms-closed', 'member-gone'))
      return { report: () => outbox.reportDmsClosed(dm) };

    log.warn({ gameId, error: describeError(error) }, 'Could not send a DM');
    const failures = dm.failures + 1;
    const most = kind === 'notice' ? MOST_FAILURES.notice : MOST_FAILURES.card;
    const isGivenUp = failures >= most || means(error, 'message-gone');
    const effects: DeliveryEffect[] = [
      isGivenUp ? { type: 'dm-done', id } : postpone(backOff(failures), failures),
    ];
    // The stored channel may be another bot's, if the database has changed hands.
    if (blockageOf(error) !== null)
      effects.push({ type: 'update-contact', userId, changes: { dmChannelId: null } });
    const report = (): Promise<void> => outbox.report(...effects);
    return { report, rest: means(error, 'opening-too-fast') ? REST_WHEN_TOO_FAST : 0 };
  }
}

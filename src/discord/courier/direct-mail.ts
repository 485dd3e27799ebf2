import { LRUCache } from 'lru-cache';
import type { Seat } from '../../engine/seats.ts';
import { MINUTE } from '../../engine/time/time.ts';
import { speaking } from '../../engine/words/say.ts';
import {
  cardAlertScreen,
  invitationScreen,
  offerScreen,
  reminderScreen,
  resultDmScreen,
  unreadScreen,
  updateScreen,
  welcomeScreen,
} from '../../referee/cards/dms.ts';
import { motionDm } from '../../referee/motions/screens.ts';
import { LONGEST_POSTPONEMENT, type QueuedDm } from '../../referee/service/outbox.ts';
import { QUARANTINE_ADVICE } from '../../referee/table/dms.ts';
import type { DeliveryEffect } from '../../referee/table/effects.ts';
import type { Screen } from '../../referee/table/screen/screen.ts';
import { isInPlay, seatOf, stepOf, type Table } from '../../referee/table/table.ts';
import { waiterAt } from '../../referee/waiting/line.ts';
import { describeError } from '../../support/log.ts';
import { isRejectedPayload, logRejectedPayload } from '../messages/rejected-payload.ts';
import { askedToWait, backOff, blockageOf, means } from './errors.ts';
import type { FirstDms } from './first-dms.ts';
import { askAboutRoll, checkMembership, hasLeft } from './membership.ts';
import type { MailParts, Report } from './task.ts';

/** A card is also on the board, and is dropped after some minutes. What comes only once gets about a day. */
const MOST_FAILURES = { usual: 8, once: 100 };
const SENT_ONCE: readonly QueuedDm['kind'][] = ['notice', 'result', 'invitation', 'offer'];
/** Far more than are under way. If one is pushed out, its nonce still keeps the alert single. */
const ALERTS_REMEMBERED = 1000;

/** One message of a DM. */
interface Part {
  readonly screen: Screen;
  /**
   * A recipient can read the nonce, and the gaps between DMs' ids would count the reminders that
   * others got. So a message is known by what it says and its step.
   */
  readonly key: string;
  /** The card itself is still to come. */
  readonly isAlert?: boolean;
  /** What to report once it is sent, if more than that. */
  readonly report?: Report;
}

/** Takes a waiting DM one request further. */
export class DirectMail {
  readonly #parts: MailParts;
  readonly #firsts: FirstDms;
  readonly #elapsed: () => number;
  /** The ids of cards whose alert has gone. */
  readonly #alerted = new LRUCache<number, true>({ max: ALERTS_REMEMBERED });
  #quarantinedAt = Number.NEGATIVE_INFINITY;

  constructor(parts: MailParts, firsts: FirstDms, elapsed: () => number) {
    this.#parts = parts;
    this.#firsts = firsts;
    this.#elapsed = elapsed;
  }

  async deliver(dm: QueuedDm): Promise<Report> {
    try {
      if (dm.kind === 'roll-call') return await askAboutRoll(this.#parts, dm);
      if (dm.kind === 'check-membership') return await checkMembership(this.#parts, dm);
      return await this.#write(dm);
    } catch (error) {
      return this.#failed(dm, error);
    }
  }

  #report(...effects: DeliveryEffect[]): Report {
    return () => this.#parts.outbox.report(...effects);
  }

  async #write(dm: QueuedDm): Promise<Report> {
    const { outbox, api, now } = this.#parts;
    const { id, userId } = dm;
    const { dms, dmChannelId, language } = outbox.contact(userId);
    // A reminder may have found the DMs closed, and then it falls to a card to ask why.
    if (dms === 'closed-untold') return () => outbox.reportDmsClosed(dm);
    const table = outbox.languageOf(dm.gameId);
    const part =
      dms === 'on' && !outbox.isQuarantinedFrom(userId, now())
        ? speaking({ reader: language ?? table, table }, () => this.#nextPart(dm))
        : null;
    if (!part) return this.#report({ type: 'dm-done', id });
    if (dmChannelId === null) {
      return dm.first
        ? this.#open(userId)
        : this.#report({ type: 'dms-are-first', userId, first: true });
    }

    // The guests are in no game, so no roll call has asked about them.
    if (dm.kind === 'invitation' && (await hasLeft(this.#parts, dm)))
      return this.#report({ type: 'dm-done', id });
    const messageId = await api.send(dmChannelId, part.key, part.screen);
    const { opensMotion } = part.screen;
    if (opensMotion !== undefined) {
      const notice = { gameId: dm.gameId, channelId: dmChannelId, messageId, isDm: true };
      return async () => {
        await outbox.reportMotionShown(notice, opensMotion);
        await outbox.report({ type: 'dm-done', id });
      };
    }
    if (part.isAlert) return async () => void this.#alerted.set(id, true);
    return part.report ?? this.#report({ type: 'dm-done', id });
  }

  async #open(userId: string): Promise<Report> {
    this.#firsts.begin(this.#elapsed());
    try {
      const dmChannelId = await this.#parts.api.openDm(userId);
      this.#firsts.end(this.#elapsed());
      return this.#report(
        { type: 'update-contact', userId, changes: { dmChannelId } },
        { type: 'dms-are-first', userId, first: false },
        {
          type: 'first-dms-begun',
          at: this.#firsts.ages(this.#elapsed()).map((age) => this.#parts.now() - age),
        },
      );
    } catch (error) {
      const refusal = means(error, 'opening-too-fast')
        ? 'too-fast'
        : (askedToWait(error) ?? undefined);
      this.#firsts.end(this.#elapsed(), refusal);
      if (refusal === undefined) throw error;
      // It is no fault of this DM's, which keeps its place while the openings rest.
      this.#parts.log[refusal === 'too-fast' ? 'warn' : 'debug'](
        'Discord asked for fewer first DMs',
      );
      return async () => undefined;
    }
  }

  /** It is drawn now, for whoever holds the seat now. */
  #nextPart(dm: QueuedDm): Part | null {
    const { id, gameId, userId, kind, notice } = dm;
    const { outbox, tables } = this.#parts;
    // The secret hides the id.
    const ownKey = `${outbox.secretOf(gameId)} ${kind} ${id}`;
    if (notice !== null) {
      const report: Report = () => outbox.reportNoticeSent(dm);
      return { screen: { text: notice, rings: true }, key: ownKey, report };
    }
    const table = tables.get(gameId);
    if (!table) return null;
    if (kind === 'motion') {
      const screen = motionDm(table, userId);
      return screen && { screen, key: `${gameId} motion ${table.details.motions.made}` };
    }
    const seat = seatOf(table, userId);
    if (seat !== null && table.status === 'running' && kind !== 'update')
      return this.#inPlay(dm, table, seat, ownKey);
    const screen = this.#news(dm, table, seat);
    return screen && { screen, key: kind === 'welcome' ? `${gameId} welcome` : ownKey };
  }

  /** Nothing if it has been overtaken. */
  #news({ kind, userId }: QueuedDm, table: Table, seat: Seat | null): Screen | null {
    const { status } = table;
    if (seat === null) {
      if (kind === 'invitation' && status === 'lobby') return invitationScreen(table);
      const isOnOffer =
        status === 'running' && waiterAt(table, userId)?.offer?.isAnswered === false;
      return kind === 'offer' && isOnOffer ? offerScreen(table) : null;
    }
    if (kind === 'welcome' && status === 'lobby') return welcomeScreen(table);
    if (kind === 'update' && isInPlay(table)) return updateScreen(table);
    if (kind !== 'result' || status !== 'finished') return null;
    return resultDmScreen(table, seat, this.#parts.tables.latestReport(table));
  }

  #inPlay(dm: QueuedDm, table: Table, seat: Seat, ownKey: string): Part | null {
    const { outbox, tables } = this.#parts;
    if (dm.kind === 'unread') {
      const inbox = tables.inbox(table, seat);
      if (!inbox || inbox.reader.alerted || inbox.unread().length === 0) return null;
      const report: Report = () => outbox.reportUnreadSent(dm, seat);
      return { screen: unreadScreen(inbox), key: ownKey, report };
    }
    // A link may be known only at a second try, which must not ring again.
    const part = (screen: Screen): Part => ({
      screen,
      key: JSON.stringify([table.id, stepOf(table), { ...screen, links: undefined }]),
    });
    if (dm.kind === 'reminder') return part(reminderScreen(table));
    if (dm.kind !== 'card') return null;
    if (table.game.wording.pingsForCards || this.#alerted.has(dm.id))
      return part(tables.card(table, seat, { byDm: true }));
    return { ...part(cardAlertScreen(table, seat, tables.latestReport(table))), isAlert: true };
  }

  #failed(dm: QueuedDm, error: unknown): Report {
    const { outbox, log, now } = this.#parts;
    const { id, gameId, userId, kind } = dm;
    const done: DeliveryEffect = { type: 'dm-done', id };
    const postpone = (delay: number, failures: number): DeliveryEffect => ({
      type: 'dm-postponed',
      id,
      notBefore: now() + Math.min(delay, LONGEST_POSTPONEMENT),
      failures,
    });
    const wait = askedToWait(error);
    if (wait !== null) return () => outbox.report(postpone(wait, dm.failures));
    if (means(error, 'dms-closed', 'member-gone')) return () => outbox.reportDmsClosed(dm);
    if (means(error, 'quarantined')) {
      // Every DM that was under way meets it, and once is enough.
      if (this.#elapsed() - this.#quarantinedAt > MINUTE) log.error(QUARANTINE_ADVICE);
      this.#quarantinedAt = this.#elapsed();
      // Their channel may be open and never written to, so that they still count as new.
      const changes = { dmChannelId: null };
      return this.#report(
        { type: 'quarantined' },
        { type: 'update-contact', userId, changes },
        done,
      );
    }
    if (isRejectedPayload(error)) {
      logRejectedPayload(log, error, gameId);
      return this.#report(done);
    }

    log.warn({ gameId, error: describeError(error) }, 'Could not send a DM');
    const failures = dm.failures + 1;
    const most = SENT_ONCE.includes(kind) ? MOST_FAILURES.once : MOST_FAILURES.usual;
    const isGivenUp = failures >= most || means(error, 'message-gone');
    const effects = [isGivenUp ? done : postpone(backOff(failures), failures)];
    // The stored channel may be another bot's, if the database has changed hands.
    if (blockageOf(error) !== null)
      effects.push({ type: 'update-contact', userId, changes: { dmChannelId: null } });
    return this.#report(...effects);
  }
}

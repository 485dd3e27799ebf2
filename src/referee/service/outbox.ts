import type { Seat } from '../../engine/seats.ts';
import type { Language } from '../../engine/words/languages.ts';
import type { Blockage, GameRow } from '../../store/games.ts';
import type { QueuedAnnouncement } from '../../store/mail/announcements.ts';
import type { Board, NextOldBoard, OldBoard } from '../../store/mail/boards.ts';
import type { DmLine, QueuedDm } from '../../store/mail/dm-queue.ts';
import type { Contact } from '../../store/mail/people.ts';
import type { StoreReader } from '../../store/store.ts';
import { describeError, type Logger } from '../../support/log.ts';
import { isStorageFailure } from '../../support/storage-failures.ts';
import { noticeShown, type ShownNotice } from '../motions/actions.ts';
import { countdownShown } from '../play/countdown.ts';
import { nudgeShown } from '../play/nudges.ts';
import { membershipKnown, rollAnswered } from '../seating/left-server.ts';
import { type Action, noReply } from '../table/action.ts';
import { isQuarantinedFrom } from '../table/dms.ts';
import type { DeliveryEffect, Effect } from '../table/effects.ts';
import { block } from '../upkeep/blockage.ts';
import type { Committer } from './committer.ts';
import type { Referee } from './referee.ts';

export { LONGEST_POSTPONEMENT } from '../../store/mail/dm-queue.ts';
export type { Blockage, Board, DmLine, NextOldBoard, OldBoard, QueuedAnnouncement, QueuedDm };

export interface OutboxParts {
  readonly stored: StoreReader;
  readonly committer: Committer;
  readonly referee: Referee;
  readonly log: Logger;
}

/** The mail that waits in the store, and where the courier reports what became of it. */
export class Outbox {
  readonly #stored: StoreReader;
  readonly #parts: OutboxParts;

  constructor(parts: OutboxParts) {
    this.#stored = parts.stored;
    this.#parts = parts;
  }

  waitingGames(): string[] {
    return [...this.#stored.announcements.waitingGames(), ...this.#stored.boards.waitingGames()];
  }

  route(gameId: string): Pick<GameRow, 'channelId' | 'urgent' | 'blocked'> | undefined {
    return this.#stored.games.route(gameId);
  }

  /** A game that has been deleted meanwhile has no readers left. */
  languageOf(gameId: string): Language {
    return this.#stored.games.languageOf(gameId) ?? 'en';
  }

  /** A secret of the game's own, for nonces that must not be guessed. */
  secretOf(gameId: string): string | undefined {
    return this.#stored.games.get(gameId)?.seed;
  }

  nextAnnouncement(gameId: string): QueuedAnnouncement | undefined {
    return this.#stored.announcements.next(gameId);
  }

  outdatedBoard(gameId: string): Board | undefined {
    return this.#stored.boards.outdated(gameId);
  }

  nextOldBoard(gameId: string): NextOldBoard | undefined {
    return this.#stored.boards.nextOld(gameId);
  }

  dueDms(line: DmLine, now: number, most: number): QueuedDm[] {
    return this.#stored.dms.due(line, now, most);
  }

  /** When the next postponed DM may go, or null if there is none. */
  nextDmAt(now: number): number | null {
    return this.#stored.dms.nextAt(now);
  }

  isQuarantinedFrom(userId: string, now: number): boolean {
    return isQuarantinedFrom({ stored: this.#stored, now }, userId);
  }

  /** When the latest first DMs were begun, by the wall clock, oldest first. */
  firstDmsBegun(): number[] {
    return JSON.parse(this.#stored.installation.get('first-dms') ?? '[]');
  }

  contact(userId: string): Contact {
    return this.#stored.people.get(userId);
  }

  report(...effects: DeliveryEffect[]): Promise<void> {
    return this.#save(() => effects);
  }

  /** The game may have moved to another channel while the request was under way. */
  reportBlocked(gameId: string, channelId: string, blockage: Blockage): Promise<void> {
    return this.#parts.referee.decide((context) =>
      this.route(gameId)?.channelId === channelId ? block(context, gameId, blockage) : noReply(),
    );
  }

  reportCountdownShown(gameId: string, openedAt: number): Promise<void> {
    return this.#parts.referee.decide((context) => countdownShown(context, gameId, openedAt));
  }

  reportMotionShown(message: ShownNotice, number: number): Promise<void> {
    return this.#parts.referee.decide((context) => noticeShown(context, message, number));
  }

  reportNudgeShown(message: OldBoard, step: number): Promise<void> {
    return this.#parts.referee.decide((context) => nudgeShown(context, message, step));
  }

  /** A host whom the notice has reached need not be told again at their next press. */
  reportNoticeSent({ id, gameId, userId }: QueuedDm): Promise<void> {
    return this.#save(() => {
      const rest = this.contact(userId).untoldBlockages?.filter((other) => other !== gameId);
      const done: Effect = { type: 'dm-done', id };
      if (!rest) return [done];
      const changes = { untoldBlockages: rest.length > 0 ? rest : null };
      return [done, { type: 'update-contact', userId, changes }];
    });
  }

  /** Holds back further `unread` DMs until the player opens their inbox, unless they have read everything meanwhile. */
  reportUnreadSent({ id, gameId, userId }: QueuedDm, seat: Seat): Promise<void> {
    return this.#save(() => {
      const done: Effect = { type: 'dm-done', id };
      if (this.#stored.messages.unread(gameId, seat, 1).length === 0) return [done];
      return [done, { type: 'update-reader', gameId, userId, changes: { alerted: true } }];
    });
  }

  reportDmsClosed({ id, gameId, userId, kind }: QueuedDm): Promise<void> {
    return this.#save(() => {
      const effects: Effect[] = [{ type: 'dm-done', id }];
      if (this.contact(userId).dms === 'on') {
        effects.push({ type: 'update-contact', userId, changes: { dms: 'closed-untold' } });
      }
      // Closed DMs may mean that they left the server. Checking after a reminder could reveal who was reminded.
      if (kind === 'card' && this.route(gameId)) {
        effects.push({
          type: 'queue-dm',
          gameId,
          dm: { userId, kind: 'check-membership' },
          urgent: false,
        });
      }
      return effects;
    });
  }

  reportMembership(task: QueuedDm, hasLeft: boolean): Promise<void> {
    const { gameId, userId } = task;
    return this.#actOnAnswer(task, (context) => membershipKnown(context, gameId, userId, hasLeft));
  }

  reportRoll(task: QueuedDm, asked: readonly string[], found: readonly string[]): Promise<void> {
    return this.#actOnAnswer(task, (context) => rollAnswered(context, task.gameId, asked, found));
  }

  async #actOnAnswer({ id, gameId }: QueuedDm, action: Action<void>): Promise<void> {
    const { referee, log } = this.#parts;
    try {
      await referee.decide(action);
    } catch (error) {
      // Only a storage failure is worth retrying. Any other error would recur, and hold up every DM for good.
      if (isStorageFailure(error)) throw error;
      log.error({ gameId, error: describeError(error) }, 'Could not act on who is in the server');
    }
    await this.report({ type: 'dm-done', id });
  }

  /** Bypasses the referee, whose actions record the end of an outage: mail is also sent during one. */
  #save(effects: () => readonly Effect[]): Promise<void> {
    return new Promise((committed, failed) =>
      this.#parts.committer.submit({ run: (save) => save(effects()), committed, failed }),
    );
  }
}

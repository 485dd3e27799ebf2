import { createHash } from 'node:crypto';
import { DiscordAPIError } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { DeliveryEffect } from '../../referee/effects.ts';
import type { Board, NextOldBoard, OldBoard } from '../../referee/outbox.ts';
import { boardScreen } from '../../referee/screens/board.ts';
import type { Screen } from '../../referee/screens/screen.ts';
import { isStorageFailure } from '../../support/storage-failures.ts';
import { blockageOf, hadNoEffect, means } from './errors.ts';
import { sendWithFallbacks } from './fallbacks.ts';
import type { MailParts, Report } from './task.ts';

/** What the search for a stray posts if that never arrived. It is then deleted like any old board. */
export const MOVED_ON = '-# Play has moved on ↓';

/** Far more than the courier has under way. One that is pushed out costs one more refused edit. */
const UNEDITABLE_KEPT = 100;

/** A board that was sent and never confirmed, and that its game has left behind. */
export interface Stray {
  readonly gameId: string;
  readonly channelId: string;
  readonly movedAt: number;
}

export function strayOf({ gameId, movedAt, triedAt, triedIn }: Board): Stray | null {
  if (triedAt === null || triedIn === null || triedAt === movedAt) return null;
  return { gameId, channelId: triedIn, movedAt: triedAt };
}

export function needsNewMessage({ messageId, movedAt, shownAt }: Board): boolean {
  return messageId === null || movedAt > shownAt;
}

function digestOf(screen: Screen): string {
  return createHash('sha1').update(JSON.stringify(screen)).digest('base64');
}

/** Controls that have to stay behind do no harm: each is checked against the game's step. */
function isBeyondReach(error: unknown): boolean {
  return blockageOf(error) !== null || means(error, 'message-gone');
}

/**
 * Keeps one board in a game's channel. Each request is noted before it goes, because
 * it may take effect without this process ever hearing so.
 */
export class BoardMail {
  readonly #parts: MailParts;
  /** The old boards that were found to be in an archived thread, by message id. */
  readonly #uneditable = new LRUCache<string, true>({ max: UNEDITABLE_KEPT });

  constructor(parts: MailParts) {
    this.#parts = parts;
  }

  async show(board: Board, channelId: string): Promise<Report> {
    const table = this.#parts.tables.get(board.gameId);
    const screen = table && boardScreen(table);
    if (!table || !screen) {
      const none = { shownAt: board.revision, channelId: null, messageId: null, digest: null };
      return this.#report({ type: 'board-shown', board, shown: none });
    }
    const effect =
      board.messageId === null || needsNewMessage(board)
        ? await this.#send(board, channelId, screen)
        : await this.#edit(board, channelId, board.messageId, screen);
    const { countdown } = table.details;
    const isOnDiscord = effect.type === 'board-shown' && effect.shown.digest !== null;
    if (!isOnDiscord || countdown === null || countdown.isShown) return this.#report(effect);
    return async () => {
      await this.#parts.outbox.reportCountdownShown(board.gameId, countdown.openedAt);
      await this.#parts.outbox.report(effect);
    };
  }

  /** Sending its nonce again gives a stray's id, by which it can be deleted. */
  async find(stray: Stray): Promise<Report> {
    const { gameId, channelId } = stray;
    try {
      const messageId = await this.#parts.api.send(channelId, this.#keyOf(stray), {
        text: MOVED_ON,
      });
      return this.#report({
        type: 'board-try-dropped',
        gameId,
        stray: { gameId, channelId, messageId },
      });
    } catch (error) {
      if (!isBeyondReach(error)) throw error;
      return this.#report({ type: 'board-try-dropped', gameId });
    }
  }

  /** The last board in a channel that its game has left says where to. Every other is deleted. */
  becomesPointer(
    { channelId, messageId, isLastThere }: NextOldBoard,
    gameChannelId: string,
  ): boolean {
    return channelId !== gameChannelId && isLastThere && !this.#uneditable.has(messageId);
  }

  async leavePointer({ channelId, messageId }: OldBoard, gameChannelId: string): Promise<Report> {
    const text = `-# This game has moved to <#${gameChannelId}>.`;
    try {
      await this.#parts.api.edit(channelId, messageId, { text });
    } catch (error) {
      // The deletion is a task of its own, because it counts against another limit.
      if (means(error, 'archived')) return async () => void this.#uneditable.set(messageId, true);
      if (!isBeyondReach(error)) throw error;
    }
    return this.#report({ type: 'old-board-retired', messageId });
  }

  /** A notice rang, and so is plain content, which it has to stay. If Discord says no, it is left as it is. */
  async closeNotice({ channelId, messageId }: OldBoard, text: string): Promise<Report> {
    try {
      await this.#parts.api.edit(channelId, messageId, { text, rings: true });
    } catch (error) {
      if (!(error instanceof DiscordAPIError)) throw error;
    }
    return this.#report({ type: 'old-board-retired', messageId });
  }

  async delete({ channelId, messageId }: OldBoard): Promise<Report> {
    try {
      await this.#parts.api.delete(channelId, messageId);
    } catch (error) {
      if (!isBeyondReach(error)) throw error;
    }
    return this.#report({ type: 'old-board-retired', messageId });
  }

  async #send(board: Board, channelId: string, screen: Screen): Promise<DeliveryEffect> {
    const { gameId, revision, movedAt } = board;
    const isFirstTry = board.triedAt === null;
    if (isFirstTry)
      await this.#parts.outbox.report({ type: 'board-tried', gameId, movedAt, channelId });
    try {
      const messageId = await sendWithFallbacks(this.#parts, gameId, screen, (shown) =>
        this.#parts.api.send(channelId, this.#keyOf(board), shown),
      );
      // The nonce may have found an earlier try, which needs an edit if the board has changed.
      const shown =
        isFirstTry || revision === movedAt
          ? { shownAt: revision, digest: digestOf(screen) }
          : { shownAt: movedAt, digest: null };
      return { type: 'board-shown', board, shown: { ...shown, channelId, messageId } };
    } catch (error) {
      // An earlier try arrived and has been deleted since.
      if (!isFirstTry && means(error, 'message-gone')) return { type: 'board-unusable', gameId };
      if (isFirstTry && hadNoEffect(error)) await this.#forgetTry(gameId);
      throw error;
    }
  }

  #report(effect: DeliveryEffect): Report {
    return () => this.#parts.outbox.report(effect);
  }

  /** Readers see the nonce, and revisions count changed votes, so the secret seed goes into it. */
  #keyOf({ gameId, movedAt }: Board | Stray): string {
    return `${this.#parts.outbox.secretOf(gameId)} board ${movedAt}`;
  }

  /** It only spares a search for a stray, so its failure must not hide what Discord said. */
  async #forgetTry(gameId: string): Promise<void> {
    try {
      await this.#parts.outbox.report({ type: 'board-try-dropped', gameId });
    } catch (error) {
      if (!isStorageFailure(error)) throw error;
    }
  }

  async #edit(
    board: Board,
    channelId: string,
    messageId: string,
    screen: Screen,
  ): Promise<DeliveryEffect> {
    const { gameId, revision } = board;
    const digest = digestOf(screen);
    const inDoubt = board.doubtedAt > board.shownAt;
    try {
      if (digest !== board.digest || (inDoubt && !(await this.#canSee(channelId, messageId)))) {
        if (board.digest !== null)
          await this.#parts.outbox.report({ type: 'board-editing', gameId });
        await sendWithFallbacks(this.#parts, gameId, screen, (shown) =>
          this.#parts.api.edit(channelId, messageId, shown),
        );
      }
      return {
        type: 'board-shown',
        board,
        shown: { shownAt: revision, channelId, messageId, digest },
      };
    } catch (error) {
      if (means(error, 'message-gone')) return { type: 'board-lost', gameId };
      if (means(error, 'archived')) return { type: 'board-unusable', gameId };
      throw error;
    }
  }

  /** False if the bot may not read history; an edit then finds out whether the board is there. */
  async #canSee(channelId: string, messageId: string): Promise<boolean> {
    try {
      await this.#parts.api.fetchMessage(channelId, messageId);
      return true;
    } catch (error) {
      if (means(error, 'forbidden')) return false;
      throw error;
    }
  }
}

import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { inLanguage, say } from '../../engine/words/say.ts';
import { boardScreen } from '../../referee/cards/board.ts';
import type { Board, NextOldBoard, OldBoard } from '../../referee/service/outbox.ts';
import type { DeliveryEffect } from '../../referee/table/effects.ts';
import { forChannel } from '../../referee/table/languages.ts';
import type { Screen } from '../../referee/table/screen/screen.ts';
import { isStorageFailure } from '../../support/storage-failures.ts';
import { isRejectedPayload, logRejectedPayload } from '../messages/rejected-payload.ts';
import { hadNoEffect, isRefusedForGood, means } from './errors.ts';
import { sendWithFallbacks } from './fallbacks.ts';
import type { MailParts, Report } from './task.ts';

/** Far more than the courier has under way. One that is pushed out costs one more refused edit. */
const UNEDITABLE_KEPT = 100;

const REFUSED = Symbol('refused');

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

/**
 * Keeps one board in a game's channel. Each request is noted before it goes, because
 * it may take effect without this process ever hearing so.
 */
export class BoardMail {
  readonly #parts: MailParts;
  /** The old boards that Discord would not edit, as in an archived thread, by message id. */
  readonly #uneditable = new LRUCache<string, true>({ max: UNEDITABLE_KEPT });

  constructor(parts: MailParts) {
    this.#parts = parts;
  }

  async show(board: Board, channelId: string): Promise<Report> {
    const table = this.#parts.tables.get(board.gameId);
    const screen = table && forChannel(table, () => boardScreen(table));
    if (!table || !screen) {
      const none = { shownAt: board.revision, channelId: null, messageId: null, digest: null };
      return this.#report({ type: 'board-shown', board, shown: none });
    }
    const effect =
      board.messageId === null || needsNewMessage(board)
        ? await this.#send(board, channelId, screen)
        : await this.#edit(board, channelId, board.messageId, screen);
    const { countdown } = table.details.play;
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
    // It is posted only if the stray never arrived, and is then deleted like any old board.
    const text = inLanguage(this.#parts.outbox.languageOf(gameId), () => say('board-moved-on'));
    const messageId = await this.#unlessRefused(
      gameId,
      this.#parts.api.send(channelId, this.#keyOf(stray), { text }),
    );
    const found = messageId === REFUSED ? undefined : { gameId, channelId, messageId };
    return this.#report({ type: 'board-try-dropped', gameId, stray: found });
  }

  /** The last board in a channel that its game has left says where to. Every other is deleted. */
  becomesPointer(
    { channelId, messageId, isLastThere }: NextOldBoard,
    gameChannelId: string,
  ): boolean {
    return channelId !== gameChannelId && isLastThere && !this.#uneditable.has(messageId);
  }

  async leavePointer(old: OldBoard, gameChannelId: string): Promise<Report> {
    const { gameId, channelId, messageId } = old;
    const text = inLanguage(this.#parts.outbox.languageOf(gameId), () =>
      say('board-moved-to', { channel: `<#${gameChannelId}>` }),
    );
    const edit = this.#parts.api.edit(channelId, messageId, { text });
    // The deletion is a task of its own, because it counts against another limit.
    return (await this.#unlessRefused(gameId, edit)) === REFUSED
      ? async () => void this.#uneditable.set(messageId, true)
      : this.#report({ type: 'old-board-retired', messageId });
  }

  async closeNotice({ gameId, channelId, messageId }: OldBoard, text: string): Promise<Report> {
    await this.#unlessRefused(gameId, this.#parts.api.edit(channelId, messageId, { text }));
    return this.#report({ type: 'old-board-retired', messageId });
  }

  async delete({ gameId, channelId, messageId }: OldBoard): Promise<Report> {
    await this.#unlessRefused(gameId, this.#parts.api.delete(channelId, messageId));
    return this.#report({ type: 'old-board-retired', messageId });
  }

  /**
   * Tidying that Discord refuses is given up, or it would hold up all the mail behind it. Controls
   * that have to stay do no harm: each is checked against the game's step.
   */
  async #unlessRefused<T>(gameId: string, request: Promise<T>): Promise<T | typeof REFUSED> {
    try {
      return await request;
    } catch (error) {
      if (!isRefusedForGood(error)) throw error;
      if (isRejectedPayload(error)) logRejectedPayload(this.#parts.log, error, gameId);
      return REFUSED;
    }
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

import { DiscordAPIError } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Painting } from '../../pictures/painter.ts';
import type { QueuedAnnouncement } from '../../referee/service/outbox.ts';
import type { DeliveryEffect } from '../../referee/table/effects.ts';
import type { Picture, Screen } from '../../referee/table/screen/screen.ts';
import type { MessageRequest } from '../api.ts';
import type { Pictures } from '../messages/pictures.ts';
import { isRejectedPayload, logRejectedPayload } from '../messages/rejected-payload.ts';
import { BoardMail, needsNewMessage, strayOf } from './board-mail.ts';
import { askedToWait, means } from './errors.ts';
import { sendWithFallbacks } from './fallbacks.ts';
import { type ChannelTask, type MailParts, RANK, type Report } from './task.ts';

/** Past this many failures of an announcement, its picture may be the cause. */
const FAILURES_WITH_PICTURE = 2;
/** Far more than the courier has under way. One that is pushed out is drawn again. */
const PICTURES_KEPT = 100;

/** What a game's channel is owed: its announcements in order, its board, then the old boards' removal. */
export class ChannelMail {
  readonly #parts: MailParts;
  readonly #pictures: Pictures;
  readonly #boards: BoardMail;
  /** By announcement: what came of drawing its picture, until the next try to send it. */
  readonly #drawn = new LRUCache<number, { image?: Painting }>({ max: PICTURES_KEPT });

  constructor(parts: MailParts, pictures: Pictures) {
    this.#parts = parts;
    this.#pictures = pictures;
    this.#boards = new BoardMail(parts);
  }

  next(gameId: string): ChannelTask | null {
    const { outbox } = this.#parts;
    const route = outbox.route(gameId);
    if (!route || route.blocked !== null) return null;
    const here = route.channelId;
    const board = outbox.outdatedBoard(gameId);
    // Every announcement asks for the board below it, so this goes for those as well.
    const isAwaited = board !== undefined && board.awaitedAt > board.shownAt;
    const task = (
      rank: number,
      request: MessageRequest,
      channelId: string,
      run: ChannelTask['run'],
    ): ChannelTask => ({
      rank: route.urgent && rank !== RANK.oldBoard ? RANK.urgent : rank,
      channelId,
      bucket: `${request} ${channelId}`,
      isAwaited,
      run,
    });

    // Its nonce finds a stray board for a few minutes only, so that goes first.
    const stray = board && strayOf(board);
    if (stray)
      return task(RANK.announcement, 'send', stray.channelId, () => this.#boards.find(stray));
    const announcement = outbox.nextAnnouncement(gameId);
    if (announcement) {
      const screen: Screen = JSON.parse(announcement.screen);
      const sending = task(RANK.announcement, 'send', here, () =>
        this.#announce(announcement, screen, here),
      );
      const { picture } = screen;
      if (!picture || this.#drawn.has(announcement.id)) return sending;
      // Drawing is a task of its own, so that the request takes its turn when it can really go.
      return {
        ...sending,
        bucket: 'none',
        run: (failures) => this.#draw(announcement, picture, failures),
      };
    }
    if (board) {
      const request = needsNewMessage(board) ? 'send' : 'edit';
      return task(RANK.board, request, here, () => this.#boards.show(board, here));
    }
    const old = outbox.nextOldBoard(gameId);
    if (!old) return null;
    const { outcome } = old;
    if (outcome !== null)
      return task(RANK.oldBoard, 'edit', old.channelId, () =>
        this.#boards.closeNotice(old, outcome),
      );
    return this.#boards.becomesPointer(old, here)
      ? task(RANK.oldBoard, 'edit', old.channelId, () => this.#boards.leavePointer(old, here))
      : task(RANK.oldBoard, 'delete', old.channelId, () => this.#boards.delete(old));
  }

  async #draw(
    announcement: QueuedAnnouncement,
    picture: Picture,
    failures: number,
  ): Promise<Report> {
    const image = failures < FAILURES_WITH_PICTURE ? await this.#pictures.draw(picture) : undefined;
    return async () => void this.#drawn.set(announcement.id, { image });
  }

  async #announce(
    announcement: QueuedAnnouncement,
    screen: Screen,
    channelId: string,
  ): Promise<Report> {
    const send = (shown: Screen, picture?: Painting): Promise<string> =>
      this.#parts.api.send(
        channelId,
        `${announcement.gameId} post ${announcement.id}`,
        shown,
        picture,
      );
    const done = (messageId?: string): Report => {
      const { id, gameId } = announcement;
      const effects: DeliveryEffect[] = [{ type: 'announcement-sent', id }];
      if (messageId !== undefined && screen.reportOf !== undefined) {
        effects.push({
          type: 'report-posted',
          gameId,
          step: screen.reportOf,
          channelId,
          messageId,
        });
      }
      return async () => {
        const { outbox } = this.#parts;
        if (screen.opensMotion !== undefined)
          await outbox.reportMotionShown({ gameId, channelId, messageId }, screen.opensMotion);
        if (messageId !== undefined && screen.onlyInStep !== undefined)
          await outbox.reportNudgeShown({ gameId, channelId, messageId }, screen.onlyInStep);
        await outbox.report(...effects);
      };
    };

    const image = this.#drawn.get(announcement.id)?.image;
    this.#drawn.delete(announcement.id);
    if (image) {
      try {
        return done(await send(screen, image));
      } catch (error) {
        // A rate limit says nothing against the picture, so it need not be drawn again.
        if (askedToWait(error) !== null) this.#drawn.set(announcement.id, { image });
        // Whatever Discord has against the picture, the report goes without it.
        if (!(error instanceof DiscordAPIError)) throw error;
        if (isRejectedPayload(error))
          logRejectedPayload(this.#parts.log, error, announcement.gameId);
      }
    }
    try {
      return done(await sendWithFallbacks(this.#parts, announcement.gameId, screen, send));
    } catch (error) {
      // The nonce belongs to a message that did arrive and has been deleted since.
      if (!means(error, 'message-gone')) throw error;
    }
    return done();
  }
}

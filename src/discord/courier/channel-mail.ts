import { DiscordAPIError } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Painting } from '../../pictures/painter.ts';
import type { Referee } from '../../referee/referee.ts';
import type { Picture, Screen } from '../../referee/screens/screen.ts';
import type { QueuedAnnouncement } from '../../store/announcements.ts';
import type { DiscordApi } from '../api.ts';
import type { Pictures } from '../pictures.ts';
import { BoardMail, needsNewMessage, strayOf } from './board-mail.ts';
import { means } from './errors.ts';
import { sendWithFallbacks } from './fallbacks.ts';
import { type Bookkeeping, type ChannelTask, RANK } from './task.ts';

/** Past this many failures of a post, its picture may be the cause. */
const FAILURES_WITH_PICTURE = 2;
/** Far more than the courier has under way. One that is pushed out is drawn again. */
const PICTURES_KEPT = 100;

/** What a game's channel is owed: its announcements in order, then its board. */
export class ChannelMail {
  readonly #referee: Referee;
  readonly #api: DiscordApi;
  readonly #gallery: Pictures;
  readonly #boards: BoardMail;
  /** By post: what came of drawing its picture, until the next try to send it. */
  readonly #drawn = new LRUCache<number, { image?: Painting }>({ max: PICTURES_KEPT });

  constructor(referee: Referee, api: DiscordApi, gallery: Pictures) {
    this.#referee = referee;
    this.#api = api;
    this.#gallery = gallery;
    this.#boards = new BoardMail(referee, api);
  }

  waitingGames(): string[] {
    const { announcements, boards } = this.#referee.store;
    return [...announcements.waitingGames(), ...boards.waitingGames()];
  }

  next(gameId: string): ChannelTask | null {
    const { games, announcements, boards } = this.#referee.store;
    const route = games.route(gameId);
    if (!route || route.blocked !== null) return null;
    const here = route.channelId;
    const errand = (
      rank: number,
      request: 'send' | 'edit',
      channelId: string,
      run: ChannelTask['run'],
    ): ChannelTask => ({
      rank: route.urgent ? RANK.urgent : rank,
      channelId,
      bucket: `${request} ${channelId}`,
      run,
    });

    const board = boards.outdated(gameId);
    // Its nonce finds a stray board for a few minutes only, so that goes first.
    const stray = board && strayOf(board);
    if (stray) return errand(RANK.report, 'send', stray.channelId, () => this.#boards.find(stray));
    const post = announcements.next(gameId);
    if (post) {
      const screen: Screen = JSON.parse(post.screen);
      const sending = errand(RANK.report, 'send', here, () => this.#post(post, screen, here));
      const { picture } = screen;
      if (!picture || this.#drawn.has(post.id)) return sending;
      // Drawing is an errand of its own, so that the request takes its turn when it can really go.
      return { ...sending, bucket: 'none', run: (failures) => this.#draw(post, picture, failures) };
    }
    if (board) {
      const request = needsNewMessage(board) ? 'send' : 'edit';
      return errand(RANK.board, request, here, () => this.#boards.show(board, here));
    }
    const old = boards.nextOld(gameId);
    if (!old) return null;
    return errand(RANK.oldBoard, 'edit', old.channelId, () => this.#boards.retire(old, here));
  }

  async #draw(post: QueuedAnnouncement, picture: Picture, failures: number): Promise<Bookkeeping> {
    const image = failures < FAILURES_WITH_PICTURE ? await this.#gallery.draw(picture) : undefined;
    return () => this.#drawn.set(post.id, { image });
  }

  async #post(post: QueuedAnnouncement, screen: Screen, channelId: string): Promise<Bookkeeping> {
    const send = (shown: Screen, picture?: Painting): Promise<string> =>
      this.#api.send(channelId, `${post.gameId} post ${post.id}`, shown, picture);
    const done = (): void => this.#referee.store.announcements.remove(post.id);

    const image = this.#drawn.get(post.id)?.image;
    this.#drawn.delete(post.id);
    if (image) {
      try {
        await send(screen, image);
        return done;
      } catch (error) {
        // Whatever Discord has against the picture, the report goes without it.
        if (!(error instanceof DiscordAPIError)) throw error;
      }
    }
    try {
      await sendWithFallbacks(this.#referee, post.gameId, screen, send);
    } catch (error) {
      // The nonce belongs to a message that did arrive and has been deleted since.
      if (!means(error, 'message-gone')) throw error;
    }
    return done;
  }
}

import { createHash } from 'node:crypto';
import { DiscordAPIError } from 'discord.js';
import type { Referee } from '../../referee/referee.ts';
import type { Screen } from '../../referee/screen.ts';
import { boardScreen } from '../../referee/screens/board.ts';
import { isOpen, namesOf } from '../../referee/table.ts';
import type { Board, OldBoard } from '../../store/boards.ts';
import type { Post } from '../../store/posts.ts';
import type { DiscordApi } from '../api.ts';
import type { Gallery } from '../gallery.ts';
import { type Message, render } from '../render.ts';
import { blockageOf, means } from './errors.ts';
import { sendSomehow } from './plainer.ts';

/** Notes in the store what a request achieved. It is kept apart, so that it can be retried alone. */
export type Bookkeeping = () => void;

export interface Errand {
  /** Lower goes first, across all games. */
  readonly rank: number;
  readonly channelId: string;
  run(failures: number): Promise<Bookkeeping>;
}

export const RANK = { urgent: 0, report: 1, board: 2, oldBoard: 3 };

/** Past this many failures of a post, its picture may be the cause. */
const FAILURES_WITH_PICTURE = 2;

/** What a game's channel is owed: its announcements in order, then its board. */
export class ChannelMail {
  readonly #referee: Referee;
  readonly #api: DiscordApi;
  readonly #gallery: Gallery;

  constructor(referee: Referee, api: DiscordApi, gallery: Gallery) {
    this.#referee = referee;
    this.#api = api;
    this.#gallery = gallery;
  }

  waitingGames(): string[] {
    const { posts, boards } = this.#referee.store;
    return [...posts.waitingGames(), ...boards.waitingGames()];
  }

  next(gameId: string): Errand | null {
    const { games, posts, boards } = this.#referee.store;
    const route = games.route(gameId);
    if (!route || route.blocked !== null) return null;
    const { channelId, urgent } = route;
    const errand = (rank: number, run: Errand['run']): Errand => ({
      rank: urgent ? RANK.urgent : rank,
      channelId,
      run,
    });

    const post = posts.next(gameId);
    if (post) return errand(RANK.report, (failures) => this.#post(post, channelId, failures));
    const board = boards.outdated(gameId);
    if (board) return errand(RANK.board, () => this.#showBoard(board, channelId));
    const old = boards.nextOld(gameId);
    return old ? errand(RANK.oldBoard, () => this.#retire(old, channelId)) : null;
  }

  async #post(post: Post, channelId: string, failures: number): Promise<Bookkeeping> {
    const screen: Screen = JSON.parse(post.screen);
    const send = (message: Message): Promise<string> =>
      this.#api.send(channelId, `${post.gameId}p${post.id.toString(36)}`, message);
    const done = (): void => this.#referee.store.posts.remove(post.id);

    const wantsPicture = screen.picture && failures < FAILURES_WITH_PICTURE;
    const image = wantsPicture && (await this.#gallery.draw(screen.picture));
    if (image) {
      try {
        await send(render(screen, image));
        return done;
      } catch (error) {
        // Whatever Discord has against the picture, the report goes without it.
        if (!(error instanceof DiscordAPIError)) throw error;
      }
    }
    try {
      await this.#sendSomehow(post.gameId, screen, send);
    } catch (error) {
      // The nonce belongs to a message that did arrive and has been deleted since.
      if (!means(error, 'message-gone')) throw error;
    }
    return done;
  }

  async #showBoard(board: Board, channelId: string): Promise<Bookkeeping> {
    const { boards } = this.#referee.store;
    const { gameId, revision, movedAt, shownAt, messageId } = board;
    const table = this.#referee.peek(gameId);
    const screen = table && boardScreen(table);
    if (!screen) {
      const none = { shownAt: revision, channelId: null, messageId: null, digest: null };
      return () => boards.markShown(board, none);
    }

    const digest = createHash('sha1').update(JSON.stringify(screen)).digest('base64');
    try {
      if (messageId === null || movedAt > shownAt) {
        const nonce = `${gameId}b${movedAt.toString(36)}`;
        const sentId = await this.#sendSomehow(gameId, screen, (message) =>
          this.#api.send(channelId, nonce, message),
        );
        // If the board changed after it asked to move, the nonce may have found an earlier try.
        const shown = { shownAt: movedAt, digest: revision === movedAt ? digest : null };
        return () => boards.markShown(board, { ...shown, channelId, messageId: sentId });
      }

      const inDoubt = board.doubtedAt > shownAt;
      if (digest !== board.digest || (inDoubt && !(await this.#canSee(channelId, messageId)))) {
        await this.#sendSomehow(gameId, screen, (message) =>
          this.#api.edit(channelId, messageId, message),
        );
      }
      return () => boards.markShown(board, { shownAt: revision, channelId, messageId, digest });
    } catch (error) {
      const triedToEdit = messageId !== null && movedAt <= shownAt;
      if (means(error, 'message-gone') && triedToEdit) return () => boards.markLost(gameId);
      if (means(error, 'message-gone', 'cannot-edit'))
        return () => boards.request(gameId, 'repost');
      throw error;
    }
  }

  /** False if the bot may not read history; an edit then finds out whether the board is there. */
  async #canSee(channelId: string, messageId: string): Promise<boolean> {
    try {
      await this.#api.fetchMessage(channelId, messageId);
      return true;
    } catch (error) {
      if (means(error, 'forbidden')) return false;
      throw error;
    }
  }

  async #retire(old: OldBoard, gameChannelId: string): Promise<Bookkeeping> {
    const table = this.#referee.peek(old.gameId);
    const hasMoved = old.channelId !== gameChannelId && table !== undefined && isOpen(table);
    const text = hasMoved
      ? `-# This game has moved to <#${gameChannelId}>.`
      : '-# Play has moved on ↓';
    try {
      await this.#api.edit(old.channelId, old.messageId, render({ text }));
    } catch (error) {
      // Controls that stay behind do no harm: each is checked against the game's step.
      if (blockageOf(error) === null && !means(error, 'message-gone', 'cannot-edit')) throw error;
    }
    return () => this.#referee.store.boards.removeOld(old.messageId);
  }

  #sendSomehow<T>(
    gameId: string,
    screen: Screen,
    send: (message: Message) => Promise<T>,
  ): Promise<T> {
    return sendSomehow(screen, send, () => {
      this.#referee.log.warn({ gameId }, 'Discord refused a message, so a plainer one follows');
      const table = this.#referee.peek(gameId);
      return table ? { players: namesOf(table), host: table.details.hostName } : null;
    });
  }
}

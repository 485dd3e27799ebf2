import { and, eq, getTableColumns, gt, isNotNull, isNull, sql } from 'drizzle-orm';
import type { SQLiteUpdateSetSource } from 'drizzle-orm/sqlite-core';
import { boards, type Db, oldBoards } from '../schema.ts';

export type Board = typeof boards.$inferSelect;
export type OldBoard = Pick<typeof oldBoards.$inferSelect, 'gameId' | 'channelId' | 'messageId'>;
/** `isLastThere`: no other old board of its game waits in that channel. */
export type NextOldBoard = typeof oldBoards.$inferSelect & { readonly isLastThere: boolean };
export type BoardRequest = 'edit' | 'check' | 'repost';
export type ShownBoard = Pick<Board, 'shownAt' | 'channelId' | 'messageId' | 'digest'>;

const NEXT = sql`${boards.revision} + 1`;
const UNTRIED = { triedAt: null, triedIn: null };
/** Whether it is time to remove a row of `oldBoards`. */
const IS_DUE = sql`iif(motion is null,
  kept_with is not (select moved_at from boards where boards.game_id = old_boards.game_id),
  outcome is not null)`;

/** Which boards Discord shows, and which are behind their game. */
export class Boards {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  request(gameId: string, request: BoardRequest, isAwaited = false): void {
    const set = {
      revision: NEXT,
      ...(request === 'check' && { doubtedAt: NEXT }),
      ...(request === 'repost' && { movedAt: NEXT }),
      ...(isAwaited && { awaitedAt: NEXT }),
    };
    this.#db
      .insert(boards)
      .values({ gameId, revision: 1, movedAt: 1, awaitedAt: 1 })
      .onConflictDoUpdate({ target: boards.gameId, set })
      .run();
  }

  /** The game's board, if Discord is behind it. */
  outdated(gameId: string): Board | undefined {
    const board = this.#get(gameId);
    return board && board.revision > board.shownAt ? board : undefined;
  }

  /** A new board is about to be sent. */
  markTried(gameId: string, triedAt: number, triedIn: string): void {
    this.#update(gameId, { triedAt, triedIn });
  }

  /** That board will not be used. If it did arrive, it is kept for retiring. */
  dropTry(gameId: string, stray?: OldBoard): void {
    this.#update(gameId, UNTRIED);
    if (stray) this.addOld(stray);
  }

  /** An edit is about to be sent, so the message may say either thing until it is confirmed. */
  markEditing(gameId: string): void {
    this.#update(gameId, { digest: null });
  }

  /** Records what Discord shows now, and keeps the message before it for retiring. */
  markShown({ gameId, channelId, messageId }: Board, shown: ShownBoard): void {
    this.#update(gameId, { ...UNTRIED, ...shown });
    if (channelId && messageId && messageId !== shown.messageId)
      this.addOld({ gameId, channelId, messageId });
  }

  /** Only a new message can show the board. Unlike `request`, it is safe for a deleted game. */
  markUnusable(gameId: string): void {
    this.#update(gameId, { ...UNTRIED, revision: NEXT, movedAt: NEXT });
  }

  /** The message has been deleted, so there is nothing to retire and a new one is wanted. */
  markLost(gameId: string): void {
    this.#update(gameId, { messageId: null, revision: NEXT, movedAt: NEXT });
  }

  /** It is deleted with the present board, or at once if it is outdated. */
  addNudge(message: OldBoard, isOutdated: boolean): void {
    this.addOld({ ...message, keptWith: isOutdated ? null : this.#get(message.gameId)?.movedAt });
  }

  /** Keeps a message for retiring. It does nothing for a game that has been deleted meanwhile. */
  addOld(message: typeof oldBoards.$inferInsert): void {
    if (!this.#get(message.gameId)) return;
    this.#db.insert(oldBoards).values(message).onConflictDoNothing().run();
  }

  /** Those of one motion, or of all that are open. */
  closeNotices(gameId: string, outcome: string, motion?: number): void {
    const ofMotion =
      motion === undefined ? isNotNull(oldBoards.motion) : eq(oldBoards.motion, motion);
    this.#db
      .update(oldBoards)
      .set({ outcome })
      .where(and(eq(oldBoards.gameId, gameId), ofMotion, isNull(oldBoards.outcome)))
      .run();
  }

  /** The oldest of the game's old boards and nudges. */
  nextOld(gameId: string): NextOldBoard | undefined {
    const isLastThere = sql`count(*) over (partition by channel_id, motion) = 1`.mapWith(Boolean);
    // Discord's ids are numbers that grow with time, and are stored as text.
    const byAge = [sql`length(message_id)`, oldBoards.messageId];
    return this.#db
      .select({ ...getTableColumns(oldBoards), isLastThere })
      .from(oldBoards)
      .where(and(eq(oldBoards.gameId, gameId), IS_DUE))
      .orderBy(...byAge)
      .get();
  }

  removeOld(messageId: string): void {
    this.#db.delete(oldBoards).where(eq(oldBoards.messageId, messageId)).run();
  }

  waitingGames(): string[] {
    return this.#db
      .select({ id: boards.gameId })
      .from(boards)
      .where(gt(boards.revision, boards.shownAt))
      .union(this.#db.select({ id: oldBoards.gameId }).from(oldBoards).where(IS_DUE))
      .all()
      .map((row) => row.id);
  }

  #get(gameId: string): Board | undefined {
    return this.#db.select().from(boards).where(eq(boards.gameId, gameId)).get();
  }

  #update(gameId: string, set: SQLiteUpdateSetSource<typeof boards>): void {
    this.#db.update(boards).set(set).where(eq(boards.gameId, gameId)).run();
  }
}

import { and, eq, getTableColumns, gt, isNotNull, isNull, sql } from 'drizzle-orm';
import type { SQLiteUpdateSetSource } from 'drizzle-orm/sqlite-core';
import { boards, type Db, oldBoards } from './schema.ts';

export type Board = typeof boards.$inferSelect;
export type OldBoard = Pick<typeof oldBoards.$inferSelect, 'gameId' | 'channelId' | 'messageId'>;
/** `isLastThere`: no other old board of its game waits in that channel. */
export type NextOldBoard = typeof oldBoards.$inferSelect & { readonly isLastThere: boolean };
export type BoardRequest = 'edit' | 'check' | 'repost';
export type ShownBoard = Pick<Board, 'shownAt' | 'channelId' | 'messageId' | 'digest'>;

const slot = sql.placeholder;
/** Whether it is time to remove a row of `oldBoards`. */
const IS_DUE = sql`iif(motion is null,
  kept_with is not (select moved_at from boards where boards.game_id = old_boards.game_id),
  outcome is not null)`;

function prepare(db: Db) {
  const next = sql`${boards.revision} + 1`;
  const request = (set: Partial<Record<'movedAt' | 'doubtedAt', typeof next>>) =>
    db
      .insert(boards)
      .values({ gameId: slot('gameId'), revision: 1, movedAt: 1, awaitedAt: 1 })
      .onConflictDoUpdate({ target: boards.gameId, set: { revision: next, ...set } })
      .prepare();
  const ofGame = eq(boards.gameId, slot('gameId'));
  const given = (name: keyof Board) => sql`${slot(name)}`;
  const update = (set: SQLiteUpdateSetSource<typeof boards>) =>
    db.update(boards).set(set).where(ofGame).prepare();
  const untried = { triedAt: null, triedIn: null };
  return {
    edit: request({}),
    check: request({ doubtedAt: next }),
    repost: request({ movedAt: next }),
    get: db.select().from(boards).where(ofGame).prepare(),
    tried: update({ triedAt: given('triedAt'), triedIn: given('triedIn') }),
    untried: update(untried),
    awaited: update({ awaitedAt: boards.revision }),
    editing: update({ digest: null }),
    shown: update({
      ...untried,
      shownAt: given('shownAt'),
      channelId: given('channelId'),
      messageId: given('messageId'),
      digest: given('digest'),
    }),
    unusable: update({ ...untried, revision: next, movedAt: next }),
    lost: update({ messageId: null, revision: next, movedAt: next }),
    addOld: db
      .insert(oldBoards)
      .values({
        gameId: slot('gameId'),
        channelId: slot('channelId'),
        messageId: slot('messageId'),
      })
      .onConflictDoNothing()
      .prepare(),
    removeOld: db
      .delete(oldBoards)
      .where(eq(oldBoards.messageId, slot('messageId')))
      .prepare(),
    nextOld: db
      .select({
        ...getTableColumns(oldBoards),
        isLastThere:
          sql`count(*) over (partition by ${oldBoards.channelId}, ${oldBoards.motion}) = 1`.mapWith(
            Boolean,
          ),
      })
      .from(oldBoards)
      .where(and(eq(oldBoards.gameId, slot('gameId')), IS_DUE))
      // Discord's ids are numbers that grow with time, and are stored as text.
      .orderBy(sql`length(${oldBoards.messageId})`, oldBoards.messageId)
      .prepare(),
  };
}

/** Which boards Discord shows, and which are behind their game. */
export class Boards {
  readonly #db: Db;
  readonly #query: ReturnType<typeof prepare>;

  constructor(db: Db) {
    this.#db = db;
    this.#query = prepare(db);
  }

  request(gameId: string, request: BoardRequest, isAwaited = false): void {
    this.#query[request].run({ gameId });
    if (isAwaited) this.#query.awaited.run({ gameId });
  }

  /** The game's board, if Discord is behind it. */
  outdated(gameId: string): Board | undefined {
    const board = this.#query.get.get({ gameId });
    return board && board.revision > board.shownAt ? board : undefined;
  }

  /** A new board is about to be sent. */
  markTried(gameId: string, triedAt: number, triedIn: string): void {
    this.#query.tried.run({ gameId, triedAt, triedIn });
  }

  /** That board will not be used. If it did arrive, it is kept for retiring. */
  dropTry(gameId: string, stray?: OldBoard): void {
    const { changes } = this.#query.untried.run({ gameId });
    if (changes > 0 && stray) this.#query.addOld.run(stray);
  }

  /** An edit is about to be sent, so the message may say either thing until it is confirmed. */
  markEditing(gameId: string): void {
    this.#query.editing.run({ gameId });
  }

  /** Records what Discord shows now, and keeps the message before it for retiring. */
  markShown({ gameId, channelId, messageId }: Board, shown: ShownBoard): void {
    const { changes } = this.#query.shown.run({ gameId, ...shown });
    if (changes > 0 && channelId && messageId && messageId !== shown.messageId) {
      this.#query.addOld.run({ gameId, channelId, messageId });
    }
  }

  /** Only a new message can show the board. Unlike `request`, it is safe for a deleted game. */
  markUnusable(gameId: string): void {
    this.#query.unusable.run({ gameId });
  }

  /** The message has been deleted, so there is nothing to retire and a new one is wanted. */
  markLost(gameId: string): void {
    this.#query.lost.run({ gameId });
  }

  /** It is deleted with the present board, or at once if it is outdated. Safe for a deleted game. */
  addNudge(message: OldBoard, isOutdated: boolean): void {
    const board = this.#query.get.get({ gameId: message.gameId });
    if (board)
      this.#db
        .insert(oldBoards)
        .values({ ...message, keptWith: isOutdated ? null : board.movedAt })
        .onConflictDoNothing()
        .run();
  }

  /** Safe for a deleted game. */
  addNotice(notice: typeof oldBoards.$inferInsert): void {
    if (!this.#query.get.get({ gameId: notice.gameId })) return;
    this.#db.insert(oldBoards).values(notice).onConflictDoNothing().run();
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
    return this.#query.nextOld.get({ gameId });
  }

  removeOld(messageId: string): void {
    this.#query.removeOld.run({ messageId });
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
}

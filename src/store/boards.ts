import { eq, gt, sql } from 'drizzle-orm';
import { boards, oldBoards } from './schema.ts';
import type { Db } from './store.ts';

export type Board = typeof boards.$inferSelect;
export type OldBoard = typeof oldBoards.$inferSelect;
export type BoardRequest = 'edit' | 'check' | 'repost';
export type ShownBoard = Pick<Board, 'shownAt' | 'channelId' | 'messageId' | 'digest'>;

const slot = sql.placeholder;

function prepare(db: Db) {
  const next = sql`${boards.revision} + 1`;
  const request = (set: Partial<Record<'movedAt' | 'doubtedAt', typeof next>>) =>
    db
      .insert(boards)
      .values({ gameId: slot('gameId'), revision: 1, movedAt: 1 })
      .onConflictDoUpdate({ target: boards.gameId, set: { revision: next, ...set } })
      .prepare();
  return {
    edit: request({}),
    check: request({ doubtedAt: next }),
    repost: request({ movedAt: next }),
    get: db
      .select()
      .from(boards)
      .where(eq(boards.gameId, slot('gameId')))
      .prepare(),
    nextOld: db
      .select()
      .from(oldBoards)
      .where(eq(oldBoards.gameId, slot('gameId')))
      .limit(1)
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

  request(gameId: string, request: BoardRequest): void {
    this.#query[request].run({ gameId });
  }

  /** The game's board, if Discord is behind it. */
  outdated(gameId: string): Board | undefined {
    const board = this.#query.get.get({ gameId });
    return board && board.revision > board.shownAt ? board : undefined;
  }

  /** Records what Discord shows now, and keeps the message before it for retiring. */
  markShown(before: Board, shown: ShownBoard): void {
    const { gameId, channelId, messageId } = before;
    this.#db.transaction((tx) => {
      const { changes } = tx.update(boards).set(shown).where(eq(boards.gameId, gameId)).run();
      if (changes > 0 && channelId && messageId && messageId !== shown.messageId) {
        tx.insert(oldBoards).values({ gameId, channelId, messageId }).onConflictDoNothing().run();
      }
    });
  }

  /** The message has been deleted, so there is nothing to retire and a new one is wanted. */
  markLost(gameId: string): void {
    this.#db.transaction((tx) => {
      tx.update(boards).set({ messageId: null }).where(eq(boards.gameId, gameId)).run();
      this.request(gameId, 'repost');
    });
  }

  nextOld(gameId: string): OldBoard | undefined {
    return this.#query.nextOld.get({ gameId });
  }

  removeOld(messageId: string): void {
    this.#db.delete(oldBoards).where(eq(oldBoards.messageId, messageId)).run();
  }

  waitingGames(): string[] {
    return this.#db
      .select({ id: boards.gameId })
      .from(boards)
      .where(gt(boards.revision, boards.shownAt))
      .union(this.#db.select({ id: oldBoards.gameId }).from(oldBoards))
      .all()
      .map((row) => row.id);
  }
}

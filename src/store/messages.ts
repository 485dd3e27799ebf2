import {
  and,
  asc,
  count,
  desc,
  eq,
  exists,
  getTableColumns,
  inArray,
  lte,
  max,
  notInArray,
  or,
  type SQL,
  sql,
} from 'drizzle-orm';
import type { Seat } from '../engine/seats.ts';
import type { Forgetting } from './forgettings.ts';
import { limitSlot } from './limit.ts';
import { appearances, type Db, deliveries, IS_DIARY, messages, readers, unread } from './schema.ts';

export type StoredMessage = typeof messages.$inferSelect;
export type NewMessage = Omit<StoredMessage, 'id'>;
export type Reader = Omit<typeof readers.$inferSelect, 'gameId' | 'userId'>;

/** Some messages, or one writer's. */
export type ReadScope = { readonly ids: readonly number[] } | { readonly writerId: string };

/** Which of a game's messages somebody is shown. */
export interface Selection {
  readonly gameId: string;
  readonly boxes: readonly string[];
  /** The ids of the people whose messages are left out. */
  readonly except: readonly string[];
}

const slot = sql.placeholder;

/** Every card counts its unread messages. */
function prepareUnread(db: Db) {
  return db
    .select({ id: messages.id, audience: messages.audience })
    .from(unread)
    .innerJoin(messages, eq(messages.id, unread.messageId))
    .where(and(eq(unread.gameId, slot('gameId')), eq(unread.seat, slot('seat'))))
    .orderBy(desc(unread.messageId))
    .limit(limitSlot('limit'))
    .prepare();
}

function unreadAt(gameId: string, seat: Seat): SQL | undefined {
  return and(eq(unread.gameId, gameId), eq(unread.seat, seat));
}

function writtenAt(
  { gameId, seat }: Pick<NewMessage, 'gameId' | 'seat'>,
  ...more: SQL[]
): SQL | undefined {
  return and(eq(messages.gameId, gameId), eq(messages.seat, seat), ...more);
}

/** Players' private messages and diaries, and who has read them. */
export class Messages {
  readonly #db: Db;
  readonly #unread: ReturnType<typeof prepareUnread>;

  constructor(db: Db) {
    this.#db = db;
    this.#unread = prepareUnread(db);
  }

  /** A diary's entry takes the place of that turn's earlier one. */
  add(message: NewMessage, boxes: readonly string[], unreadFor: readonly Seat[]): void {
    const earlier = message.isDiary ? this.diaryEntry(message) : undefined;
    if (earlier) this.#db.delete(messages).where(eq(messages.id, earlier.id)).run();
    const { id } = this.#db.insert(messages).values(message).returning({ id: messages.id }).get();
    const rows = boxes.map((box) => ({ gameId: message.gameId, box, messageId: id }));
    this.#db.insert(deliveries).values(rows).run();
    const marks = unreadFor.map((seat) => ({ gameId: message.gameId, seat, messageId: id }));
    if (marks.length > 0) this.#db.insert(unread).values(marks).run();
  }

  /** Newest first. */
  unread(gameId: string, seat: Seat, limit: number): Pick<StoredMessage, 'id' | 'audience'>[] {
    return this.#unread.all({ gameId, seat, limit });
  }

  unreadAmong(gameId: string, seat: Seat, ids: readonly number[]): number[] {
    const rows = this.#db
      .select({ id: unread.messageId })
      .from(unread)
      .where(and(unreadAt(gameId, seat), inArray(unread.messageId, ids)))
      .all();
    return rows.map(({ id }) => id);
  }

  markAllRead(gameId: string, seat: Seat): void {
    this.#db.delete(unread).where(unreadAt(gameId, seat)).run();
  }

  markRead(gameId: string, seat: Seat, scope: ReadScope): void {
    const read =
      'ids' in scope
        ? scope.ids
        : this.#db
            .select({ id: messages.id })
            .from(messages)
            .where(and(eq(messages.writerId, scope.writerId), eq(messages.gameId, gameId)));
    this.#db
      .delete(unread)
      .where(and(unreadAt(gameId, seat), inArray(unread.messageId, read)))
      .run();
  }

  /** Newest first. */
  latest({ gameId, boxes, except }: Selection, limit: number): StoredMessage[] {
    // One query for all boxes would have to sort everything in them.
    return boxes
      .flatMap((box) =>
        this.#db
          .select(getTableColumns(messages))
          .from(deliveries)
          .innerJoin(messages, eq(messages.id, deliveries.messageId))
          .where(
            and(
              eq(deliveries.gameId, gameId),
              eq(deliveries.box, box),
              notInArray(messages.writerId, [...except]),
            ),
          )
          .orderBy(desc(deliveries.messageId))
          .limit(limit)
          .all(),
      )
      .sort((a, b) => b.id - a.id)
      .slice(0, limit);
  }

  sentInTurn(sender: Pick<NewMessage, 'gameId' | 'seat' | 'turn' | 'audience'>): number {
    const sent = writtenAt(
      sender,
      eq(messages.turn, sender.turn),
      eq(messages.audience, sender.audience),
    );
    return this.#db.select({ sent: count() }).from(messages).where(sent).get()?.sent ?? 0;
  }

  diaryEntry(
    of: Pick<NewMessage, 'gameId' | 'seat' | 'turn' | 'writerId'>,
  ): StoredMessage | undefined {
    const entry = writtenAt(of, eq(messages.turn, of.turn), eq(messages.writerId, of.writerId));
    return this.#db
      .select()
      .from(messages)
      .where(and(entry, eq(messages.isDiary, true)))
      .get();
  }

  latestDiaryEntry(
    of: Pick<NewMessage, 'gameId' | 'seat' | 'writerId'>,
  ): StoredMessage | undefined {
    return this.#db
      .select()
      .from(messages)
      .where(writtenAt(of, eq(messages.writerId, of.writerId), eq(messages.isDiary, true)))
      .orderBy(desc(messages.turn))
      .get();
  }

  /** Newest first. */
  sentBy(
    writer: Pick<NewMessage, 'gameId' | 'seat' | 'writerId'>,
    offset: number,
    limit: number,
  ): StoredMessage[] {
    return this.#db
      .select()
      .from(messages)
      .where(writtenAt(writer, eq(messages.writerId, writer.writerId)))
      .orderBy(desc(messages.turn), desc(messages.id))
      .limit(limit)
      .offset(offset)
      .all();
  }

  diaryTurns(gameId: string): number[] {
    return this.#db
      .selectDistinct({ turn: messages.turn })
      .from(messages)
      .where(and(eq(messages.gameId, gameId), IS_DIARY))
      .all()
      .map(({ turn }) => turn);
  }

  diariesOfTurn(gameId: string, turn: number): Pick<StoredMessage, 'writerId' | 'text'>[] {
    return this.#db
      .select({ writerId: messages.writerId, text: messages.text })
      .from(messages)
      .where(and(eq(messages.gameId, gameId), IS_DIARY, eq(messages.turn, turn)))
      .orderBy(asc(messages.seat))
      .all();
  }

  reader(gameId: string, userId: string): Reader {
    const { alerted = false, muted = [] } =
      this.#db
        .select()
        .from(readers)
        .where(and(eq(readers.gameId, gameId), eq(readers.userId, userId)))
        .get() ?? {};
    return { alerted, muted };
  }

  updateReader(gameId: string, userId: string, changes: Partial<Reader>): void {
    this.#db
      .insert(readers)
      .values({ gameId, userId, ...changes })
      .onConflictDoUpdate({ target: [readers.gameId, readers.userId], set: changes })
      .run();
  }

  lastId(): number {
    return (
      this.#db
        .select({ id: max(messages.id) })
        .from(messages)
        .get()?.id ?? 0
    );
  }

  /** Some of a person's diary entries, and of what they wrote in games that have finished. */
  toForget({ userId, lastMessageId }: Forgetting, limit: number): number[] {
    const finished = this.#db
      .select({ userId: appearances.userId })
      .from(appearances)
      .where(and(eq(appearances.userId, userId), eq(appearances.gameId, messages.gameId)));
    const isOldDiary = and(eq(messages.isDiary, true), lte(messages.id, lastMessageId));
    return this.#db
      .select({ id: messages.id })
      .from(messages)
      .where(and(eq(messages.writerId, userId), or(isOldDiary, exists(finished))))
      .limit(limit)
      .all()
      .map(({ id }) => id);
  }

  remove(ids: readonly number[]): void {
    this.#db.delete(messages).where(inArray(messages.id, ids)).run();
  }

  removeBy(gameId: string, writerId: string, only: 'diary' | 'all'): void {
    const kind = only === 'diary' ? eq(messages.isDiary, true) : undefined;
    this.#db
      .delete(messages)
      .where(and(eq(messages.writerId, writerId), eq(messages.gameId, gameId), kind))
      .run();
  }

  removeReaders(gameId: string): void {
    this.#db.delete(readers).where(eq(readers.gameId, gameId)).run();
  }
}

import {
  and,
  asc,
  count,
  desc,
  eq,
  exists,
  getTableColumns,
  gt,
  inArray,
  lte,
  max,
  or,
  sql,
} from 'drizzle-orm';
import type { Seat } from '../engine/seats.ts';
import type { Forgetting } from './forgettings.ts';
import { limitSlot } from './limit.ts';
import {
  appearances,
  type Db,
  deliveries,
  messages,
  readers,
  readMarks,
  unread,
} from './schema.ts';

export type StoredMessage = typeof messages.$inferSelect;
export type NewMessage = Omit<StoredMessage, 'id'>;
type DiaryRow = Pick<StoredMessage, 'turn' | 'writerId' | 'text'>;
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

function prepare(db: Db) {
  const ofSeat = and(eq(messages.gameId, slot('gameId')), eq(messages.seat, slot('seat')));
  const readUpTo = db
    .select({ upTo: readMarks.upTo })
    .from(readMarks)
    .where(and(eq(readMarks.gameId, slot('gameId')), eq(readMarks.seat, slot('seat'))));
  const isUnread = and(
    eq(unread.gameId, slot('gameId')),
    eq(unread.seat, slot('seat')),
    gt(unread.messageId, sql`coalesce((${readUpTo}), 0)`),
  );
  const ofTurn = and(ofSeat, eq(messages.turn, slot('turn')));
  return {
    inBox: db
      .select(getTableColumns(messages))
      .from(deliveries)
      .innerJoin(messages, eq(messages.id, deliveries.messageId))
      .where(
        and(
          eq(deliveries.gameId, slot('gameId')),
          eq(deliveries.box, slot('box')),
          sql`${messages.writerId} not in (select value from json_each(${slot('except')}))`,
        ),
      )
      .orderBy(desc(deliveries.messageId))
      .limit(limitSlot('limit'))
      .prepare(),
    unread: db
      .select({ id: messages.id, audience: messages.audience })
      .from(unread)
      .innerJoin(messages, eq(messages.id, unread.messageId))
      .where(isUnread)
      .orderBy(desc(unread.messageId))
      .limit(limitSlot('limit'))
      .prepare(),
    unreadAmong: db
      .select({ id: unread.messageId })
      .from(unread)
      .where(
        and(isUnread, sql`${unread.messageId} in (select value from json_each(${slot('ids')}))`),
      )
      .prepare(),
    sentInTurn: db
      .select({ sent: count() })
      .from(messages)
      .where(and(ofTurn, eq(messages.audience, slot('audience'))))
      .prepare(),
    diaryEntry: db
      .select()
      .from(messages)
      .where(and(ofTurn, eq(messages.isDiary, true), eq(messages.writerId, slot('writerId'))))
      .prepare(),
    diary: db
      .select({ turn: messages.turn, writerId: messages.writerId, text: messages.text })
      .from(messages)
      .where(and(ofSeat, eq(messages.isDiary, true)))
      .orderBy(asc(messages.turn))
      .prepare(),
    sentBy: db
      .select()
      .from(messages)
      .where(and(ofSeat, eq(messages.writerId, slot('writerId'))))
      .orderBy(desc(messages.turn), desc(messages.id))
      .limit(limitSlot('limit'))
      .offset(slot('offset'))
      .prepare(),
    reader: db
      .select({ alerted: readers.alerted, muted: readers.muted })
      .from(readers)
      .where(and(eq(readers.gameId, slot('gameId')), eq(readers.userId, slot('userId'))))
      .prepare(),
  };
}

/** Players' private messages and diaries, and who has read them. */
export class Messages {
  readonly #db: Db;
  readonly #query: ReturnType<typeof prepare>;

  constructor(db: Db) {
    this.#db = db;
    this.#query = prepare(db);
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
    return this.#query.unread.all({ gameId, seat, limit });
  }

  unreadAmong(gameId: string, seat: Seat, ids: readonly number[]): number[] {
    const rows = this.#query.unreadAmong.all({ gameId, seat, ids: JSON.stringify(ids) });
    return rows.map(({ id }) => id);
  }

  markAllRead(gameId: string, seat: Seat): void {
    const upTo = this.lastId();
    this.#db
      .insert(readMarks)
      .values({ gameId, seat, upTo })
      .onConflictDoUpdate({ target: [readMarks.gameId, readMarks.seat], set: { upTo } })
      .run();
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
      .where(and(eq(unread.gameId, gameId), eq(unread.seat, seat), inArray(unread.messageId, read)))
      .run();
  }

  /** Newest first. */
  latest({ gameId, boxes, except }: Selection, limit: number): StoredMessage[] {
    const values = { gameId, limit, except: JSON.stringify(except) };
    return boxes
      .flatMap((box) => this.#query.inBox.all({ ...values, box }))
      .sort((a, b) => b.id - a.id)
      .slice(0, limit);
  }

  sentInTurn(sender: Pick<NewMessage, 'gameId' | 'seat' | 'turn' | 'audience'>): number {
    return this.#query.sentInTurn.get(sender)?.sent ?? 0;
  }

  diaryEntry({
    gameId,
    seat,
    turn,
    writerId,
  }: Pick<NewMessage, 'gameId' | 'seat' | 'turn' | 'writerId'>): StoredMessage | undefined {
    return this.#query.diaryEntry.get({ gameId, seat, turn, writerId });
  }

  /** Newest first. */
  sentBy(
    writer: Pick<NewMessage, 'gameId' | 'seat' | 'writerId'>,
    offset: number,
    limit: number,
  ): StoredMessage[] {
    return this.#query.sentBy.all({ ...writer, offset, limit });
  }

  /** Seat by seat. Each is read when it is asked for. */
  *diaries(gameId: string, seats: number): Generator<DiaryRow[]> {
    for (let seat = 0; seat < seats; seat++) yield this.#query.diary.all({ gameId, seat });
  }

  reader(gameId: string, userId: string): Reader {
    return this.#query.reader.get({ gameId, userId }) ?? { alerted: false, muted: [] };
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

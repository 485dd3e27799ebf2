import {
  and,
  asc,
  count,
  desc,
  eq,
  gt,
  inArray,
  isNotNull,
  isNull,
  lte,
  min,
  or,
  type SQL,
  sql,
} from 'drizzle-orm';
import type { Language } from '../engine/words/languages.ts';
import { limitSlot } from './limit.ts';
import {
  type Db,
  games,
  guilds,
  HAS_DEADLINE,
  HAS_MOVED,
  IS_OPEN,
  IS_URGENT,
  OPEN_STATUSES,
  snapshots,
} from './schema.ts';

export type GameRow = typeof games.$inferSelect;
export type OpenGame = Pick<
  GameRow,
  'id' | 'kind' | 'channelId' | 'dealtIn' | 'isUnrestricted' | 'hostId' | 'status' | 'blocked'
>;
export type Blockage = NonNullable<GameRow['blocked']>;

const slot = sql.placeholder;

function prepare(db: Db) {
  const due = (among?: SQL) =>
    db
      .select({ id: games.id, status: games.status })
      .from(games)
      .where(and(lte(games.wakeAt, slot('by')), among))
      .orderBy(asc(games.wakeAt))
      .limit(limitSlot('limit'))
      .prepare();
  return {
    byId: db
      .select()
      .from(games)
      .where(eq(games.id, slot('id')))
      .prepare(),
    route: db
      .select({ channelId: games.channelId, urgent: games.urgent, blocked: games.blocked })
      .from(games)
      .where(eq(games.id, slot('id')))
      .prepare(),
    language: db
      .select({ language: games.language })
      .from(games)
      .where(eq(games.id, slot('id')))
      .prepare(),
    openIn: db
      .select({ id: games.id })
      .from(games)
      .where(and(eq(games.channelId, slot('channelId')), IS_OPEN))
      .prepare(),
    urgentDue: due(IS_URGENT),
    due: due(),
    nextDeadline: db
      .select({ at: min(games.deadlineAt) })
      .from(games)
      .where(HAS_DEADLINE)
      .prepare(),
    nextWake: db
      .select({ wakeAt: games.wakeAt })
      .from(games)
      .where(isNotNull(games.wakeAt))
      .orderBy(asc(games.wakeAt))
      .prepare(),
  };
}

/** The row of each game. */
export class Games {
  readonly #db: Db;
  readonly #query: ReturnType<typeof prepare>;

  constructor(db: Db) {
    this.#db = db;
    this.#query = prepare(db);
  }

  get(id: string): GameRow | undefined {
    return this.#query.byId.get({ id });
  }

  /** What the courier needs to know of a game, without its bulk. */
  route(id: string): Pick<GameRow, 'channelId' | 'urgent' | 'blocked'> | undefined {
    return this.#query.route.get({ id });
  }

  languageOf(id: string): Language | undefined {
    return this.#query.language.get({ id })?.language;
  }

  openIn(channelId: string): string | undefined {
    return this.#query.openIn.get({ channelId })?.id;
  }

  openInGuild(guildId: string): OpenGame[] {
    const { id, kind, channelId, dealtIn, isUnrestricted, hostId, status, blocked } = games;
    return this.#db
      .select({ id, kind, channelId, dealtIn, isUnrestricted, hostId, status, blocked })
      .from(games)
      .where(and(eq(games.guildId, guildId), IS_OPEN))
      .all();
  }

  /** Those of a server that have been moved since they were dealt. */
  moved(
    guildId: string,
  ): Pick<GameRow, 'id' | 'channelId' | 'formerChannels' | 'isUnrestricted'>[] {
    const { id, channelId, formerChannels, isUnrestricted } = games;
    return this.#db
      .select({ id, channelId, formerChannels, isUnrestricted })
      .from(games)
      .where(and(eq(games.guildId, guildId), HAS_MOVED))
      .all();
  }

  /** The games without a result that hold this person's id anywhere. */
  unfinishedWith(userId: string): string[] {
    // Going by server lets the index pass over the finished games.
    const inAnyServer = inArray(games.guildId, this.#db.select({ id: guilds.id }).from(guilds));
    const hasId = or(
      eq(games.hostId, userId),
      sql`instr(${games.details}, ${JSON.stringify(userId)})`,
    );
    return this.#db
      .select({ id: games.id })
      .from(games)
      .where(and(inAnyServer, inArray(games.status, [...OPEN_STATUSES, 'reset', 'closed']), hasId))
      .all()
      .map(({ id }) => id);
  }

  /** Open games of servers that have removed the bot. */
  unblockedInLostServers(limit: number): string[] {
    const lost = this.#db.select({ id: guilds.id }).from(guilds).where(isNotNull(guilds.removedAt));
    return this.#db
      .select({ id: games.id })
      .from(games)
      .where(and(inArray(games.guildId, lost), IS_OPEN, isNull(games.blocked)))
      .limit(limit)
      .all()
      .map(({ id }) => id);
  }

  /** The games that are in play or can come back to it. */
  unfinished(): Pick<GameRow, 'id' | 'status'>[] {
    return this.#db
      .select({ id: games.id, status: games.status })
      .from(games)
      .where(inArray(games.status, [...OPEN_STATUSES, 'reset']))
      .all();
  }

  unblockAll(): void {
    this.#db.update(games).set({ blocked: null }).where(isNotNull(games.blocked)).run();
  }

  countOpen(guildId: string, hostId?: string): number {
    const hosted = hostId === undefined ? undefined : eq(games.hostId, hostId);
    const open = and(eq(games.guildId, guildId), IS_OPEN, hosted);
    return this.#db.select({ open: count() }).from(games).where(open).get()?.open ?? 0;
  }

  /** The game in a channel that last reached this status. */
  latest(guildId: string, channelId: string, status: GameRow['status']): GameRow | undefined {
    return (
      this.#db
        .select()
        .from(games)
        .where(
          and(eq(games.guildId, guildId), eq(games.status, status), eq(games.channelId, channelId)),
        )
        // Unlike its date, an ended game's time to wake has followed every jump of the clock.
        .orderBy(desc(games.wakeAt))
        .limit(1)
        .get()
    );
  }

  /** The last game of those kinds that ended in a channel, while its working data is stored. */
  lastEnded(guildId: string, channelId: string, kinds: readonly string[]): string | undefined {
    return this.#db
      .select({ id: games.id })
      .from(games)
      .innerJoin(snapshots, eq(snapshots.gameId, games.id))
      .where(
        and(
          eq(games.guildId, guildId),
          inArray(games.status, ['finished', 'reset']),
          eq(games.channelId, channelId),
          inArray(games.kind, kinds),
        ),
      )
      .orderBy(desc(games.wakeAt))
      .limit(1)
      .get()?.id;
  }

  /** The last game of a kind that finished in a channel after `since`. */
  lastFinished(
    place: Pick<GameRow, 'guildId' | 'channelId' | 'kind'>,
    since: number,
  ): string | undefined {
    return this.#db
      .select({ id: games.id })
      .from(games)
      .where(
        and(
          eq(games.guildId, place.guildId),
          eq(games.status, 'finished'),
          gt(games.statusAt, since),
          eq(games.channelId, place.channelId),
          eq(games.kind, place.kind),
        ),
      )
      .orderBy(desc(games.statusAt))
      .get()?.id;
  }

  add(row: GameRow): void {
    this.#db.insert(games).values(row).run();
  }

  update(id: string, changes: Partial<Omit<GameRow, 'id'>>): void {
    this.#db.update(games).set(changes).where(eq(games.id, id)).run();
  }

  /** When the lobbies that this person opened in a channel closed without a game, oldest first. */
  closedSince(
    place: { guildId: string; channelId: string; hostId: string },
    since: number,
  ): number[] {
    return this.#db
      .select({ at: games.statusAt })
      .from(games)
      .where(
        and(
          eq(games.guildId, place.guildId),
          eq(games.status, 'closed'),
          gt(games.statusAt, since),
          eq(games.channelId, place.channelId),
          eq(games.hostId, place.hostId),
        ),
      )
      .orderBy(asc(games.statusAt))
      .all()
      .map(({ at }) => at);
  }

  /** The urgent ones first. One query for both kinds would have to sort all that are due. */
  due(by: number, limit: number): Pick<GameRow, 'id' | 'status'>[] {
    const rows = [this.#query.urgentDue, this.#query.due].flatMap((due) => due.all({ by, limit }));
    return [...new Map(rows.map((row) => [row.id, row])).values()].slice(0, limit);
  }

  nextDeadline(): number | null {
    return this.#query.nextDeadline.get()?.at ?? null;
  }

  nextWake(): number | null {
    return this.#query.nextWake.get()?.wakeAt ?? null;
  }
}

import { sql } from 'drizzle-orm';
import type { BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import {
  index,
  integer,
  primaryKey,
  sqliteTable,
  text,
  uniqueIndex,
} from 'drizzle-orm/sqlite-core';
import type { Language } from '../engine/words/languages.ts';

export type Db = BetterSQLite3Database;

const flag = () => integer({ mode: 'boolean' }).notNull().default(false);
const rowId = () => integer().primaryKey();
/** Ids that go into nonces must never be used twice. */
const unrepeatedId = () => integer().primaryKey({ autoIncrement: true });
const gameId = () => text('game_id').references(() => games.id, { onDelete: 'cascade' });

/** The statuses in which a game takes up its channel. */
export const OPEN_STATUSES = ['lobby', 'running', 'suspended'] as const;
/** Spelled out, because SQLite uses a partial index only for the very same condition. */
export const IS_OPEN = sql`status in ('lobby', 'running', 'suspended')`;
export const HAS_MOVED = sql`former_channels is not null`;
export const HAS_DEADLINE = sql`status = 'running' and deadline_at is not null`;
export const IS_DIARY = sql`is_diary = 1`;
export const IS_URGENT = sql`urgent = 1`;

export const games = sqliteTable(
  'games',
  {
    id: text().primaryKey(),
    kind: text().notNull(),
    guildId: text('guild_id').notNull(),
    channelId: text('channel_id').notNull(),
    /** The channel that it was dealt in, whose moderators it keeps if it moves. */
    dealtIn: text('dealt_in'),
    /** Those that it has been moved from since it was dealt, if any. */
    formerChannels: text('former_channels', { mode: 'json' }).$type<readonly string[]>(),
    /** None of its channels was seen to keep anybody out, so rights in the server can stand in for one that goes. */
    isUnrestricted: integer('is_unrestricted', { mode: 'boolean' }).notNull().default(false),
    hostId: text('host_id'),
    status: text({ enum: [...OPEN_STATUSES, 'reset', 'finished', 'closed'] }).notNull(),
    statusAt: integer('status_at').notNull(),
    /** People are waiting on it this minute, so it goes first in every queue. */
    urgent: flag(),
    /** Why nothing is being sent to its channel. */
    blocked: text({ enum: ['gone', 'forbidden', 'failing'] }),
    wakeAt: integer('wake_at'),
    /** The next time that a player can miss: the game's own deadline, or the close of a motion. */
    deadlineAt: integer('deadline_at'),
    /** An outage that the game has yet to be told of. */
    outageFrom: integer('outage_from'),
    outageUntil: integer('outage_until'),
    /** Of all that is said in its channel. A column, so that even a damaged game is spoken of in it. */
    language: text().$type<Language>().notNull().default('en'),
    seed: text().notNull(),
    /** JSON: the people and the settings. */
    details: text().notNull(),
  },
  (table) => [
    uniqueIndex('one_open_game_a_channel').on(table.channelId).where(IS_OPEN),
    index('games_by_guild').on(
      table.guildId,
      table.status,
      table.statusAt,
      table.channelId,
      table.id,
      table.kind,
    ),
    index('moved_games').on(table.guildId).where(HAS_MOVED),
    index('games_by_wake').on(table.wakeAt, table.urgent),
    index('running_games_by_deadline').on(table.deadlineAt).where(HAS_DEADLINE),
    index('urgent_games_by_wake').on(table.wakeAt).where(IS_URGENT),
  ],
);

export const snapshots = sqliteTable('snapshots', {
  gameId: gameId().primaryKey(),
  state: text().notNull(),
});

export const journal = sqliteTable(
  'journal',
  {
    id: rowId(),
    gameId: gameId().notNull(),
    /** Null for what the clock did. */
    interactionId: text('interaction_id').unique(),
    at: integer().notNull(),
    /** JSON. It names seats and never people. */
    entry: text().notNull(),
    /** These three are set for an entry that belongs in a seat's record. */
    seat: integer(),
    step: integer(),
    /** How often the seat had changed hands by then, which says who held it. */
    handovers: integer(),
  },
  (table) => [index('journal_by_game').on(table.gameId)],
);

export const facts = sqliteTable(
  'facts',
  {
    id: rowId(),
    gameId: gameId().notNull(),
    /** JSON: all the facts of one input. */
    facts: text().notNull(),
  },
  (table) => [index('facts_by_game').on(table.gameId)],
);

export const notes = sqliteTable(
  'notes',
  {
    id: rowId(),
    gameId: gameId().notNull(),
    seat: integer().notNull(),
    fact: text().notNull(),
  },
  (table) => [index('notes_by_seat').on(table.gameId, table.seat)],
);

/** Who holds a seat in each game that has not ended. It repeats `games.details`, to be searched. */
export const seats = sqliteTable(
  'seats',
  { userId: text('user_id').notNull(), gameId: gameId().notNull() },
  (table) => [
    primaryKey({ columns: [table.userId, table.gameId] }),
    index('seats_by_game').on(table.gameId),
  ],
);

/** What the channel of a long game has been told, for `Story so far`. */
export const story = sqliteTable(
  'story',
  {
    gameId: gameId().notNull(),
    /** From 1 in each game. */
    position: integer().notNull(),
    step: integer().notNull(),
    at: integer().notNull(),
    text: text().notNull(),
    /** Only a turn's report has a digest and, once it is posted, a place on Discord. */
    digest: text(),
    channelId: text('channel_id'),
    messageId: text('message_id'),
  },
  (table) => [primaryKey({ columns: [table.gameId, table.position] })],
);

/** What players write to each other, and their diaries. */
export const messages = sqliteTable(
  'messages',
  {
    /** It counts everybody's messages, so it is never shown. */
    id: unrepeatedId(),
    gameId: gameId().notNull(),
    turn: integer().notNull(),
    seat: integer().notNull(),
    writerId: text('writer_id').notNull(),
    audience: text().notNull(),
    /** The one seat that it was for, if the writer picked one. */
    toSeat: integer('to_seat'),
    /** How often that seat had changed hands by then, which says who held it. */
    toHandovers: integer('to_handovers').notNull().default(0),
    /** It belongs to the story, and outlasts the game's working state. */
    isDiary: integer('is_diary', { mode: 'boolean' }).notNull(),
    text: text().notNull(),
  },
  (table) => [
    index('messages_by_seat').on(table.gameId, table.seat, table.turn),
    index('diaries_by_game').on(table.gameId, table.seat, table.turn).where(IS_DIARY),
    index('messages_by_writer').on(table.writerId, table.gameId),
  ],
);

/** Where a message can be read. A box belongs to a seat, a person or an audience. */
export const deliveries = sqliteTable(
  'deliveries',
  {
    gameId: gameId().notNull(),
    box: text().notNull(),
    messageId: integer('message_id')
      .notNull()
      .references(() => messages.id, { onDelete: 'cascade' }),
  },
  (table) => [
    primaryKey({ columns: [table.gameId, table.box, table.messageId] }),
    index('deliveries_by_message').on(table.messageId),
  ],
);

/** The messages that a seat has been sent and not been shown. */
export const unread = sqliteTable(
  'unread',
  {
    gameId: gameId().notNull(),
    seat: integer().notNull(),
    messageId: integer('message_id')
      .notNull()
      .references(() => messages.id, { onDelete: 'cascade' }),
  },
  (table) => [
    primaryKey({ columns: [table.gameId, table.seat, table.messageId] }),
    index('unread_by_message').on(table.messageId),
  ],
);

/** How one person stands with their messages in one game. */
export const readers = sqliteTable(
  'readers',
  {
    gameId: gameId().notNull(),
    userId: text('user_id').notNull(),
    /** A DM has told them of unread messages, and they have not looked since. */
    alerted: flag(),
    /** The ids of people. */
    muted: text({ mode: 'json' }).$type<readonly string[]>().notNull().default([]),
  },
  (table) => [primaryKey({ columns: [table.gameId, table.userId] })],
);

/** Everyone whom a finished game mentions, with a row for each contest that counts for them. */
export const appearances = sqliteTable(
  'appearances',
  {
    gameId: gameId().notNull(),
    userId: text('user_id').notNull(),
    side: text(),
    won: flag(),
    /** They played or hosted, which opens the game to them. Waiting, looking on or being in the score does not. */
    tookPart: integer('took_part', { mode: 'boolean' }).notNull().default(true),
    /** These two repeat the game's, so that a person's record is counted from an index alone. */
    guildId: text('guild_id').notNull().default(''),
    kind: text().notNull().default(''),
  },
  (table) => [
    index('appearances_by_user').on(table.userId, table.gameId),
    index('results_by_user')
      .on(table.userId, table.guildId, table.kind, table.side, table.won)
      .where(sql`side is not null`),
    index('appearances_by_game').on(table.gameId),
  ],
);

/** Announcements that Discord has not confirmed yet. */
export const announcements = sqliteTable(
  'announcements',
  { id: unrepeatedId(), gameId: gameId().notNull(), screen: text().notNull() },
  (table) => [index('announcements_by_game').on(table.gameId)],
);

/** The board that a game wants against the one that Discord has, as counters. */
export const boards = sqliteTable('boards', {
  gameId: gameId().primaryKey(),
  revision: integer().notNull(),
  /** The last revision that asked for the bottom of the channel. */
  movedAt: integer('moved_at').notNull(),
  /** The last revision that asked whether the message still exists. */
  doubtedAt: integer('doubted_at').notNull().default(0),
  /** The last revision that people are waiting for, as opposed to a tally or an aside. */
  awaitedAt: integer('awaited_at').notNull().default(0),
  shownAt: integer('shown_at').notNull().default(0),
  channelId: text('channel_id'),
  messageId: text('message_id'),
  /** Of what the message says, or null while that is uncertain. */
  digest: text(),
  /** The `movedAt` and the channel of a new board that may have arrived without our knowing. */
  triedAt: integer('tried_at'),
  triedIn: text('tried_in'),
});

/** Boards that have been replaced, nudges, which go with their board, and the notices of motions. */
export const oldBoards = sqliteTable(
  'old_boards',
  {
    messageId: text('message_id').primaryKey(),
    channelId: text('channel_id').notNull(),
    gameId: gameId().notNull(),
    /** It stays while the board's `movedAt` is this. */
    keptWith: integer('kept_with'),
    /** It is a notice of this motion, and stays until there is an `outcome` to put in its place. */
    motion: integer(),
    outcome: text(),
  },
  (table) => [index('old_boards_by_game').on(table.gameId)],
);

/** DMs to send, and questions about who is in the server. A card is drawn when it is sent, so no secret waits here. */
export const dms = sqliteTable(
  'dms',
  {
    id: unrepeatedId(),
    gameId: gameId().notNull(),
    userId: text('user_id').notNull(),
    kind: text({
      enum: [
        'welcome',
        'card',
        'reminder',
        'update',
        'unread',
        'motion',
        'offer',
        'result',
        'invitation',
        'notice',
        'check-membership',
        'roll-call',
      ],
    }).notNull(),
    notice: text(),
    urgent: flag(),
    /** It was found to be that person's first DM, and waits in the slower queue of those. */
    first: flag(),
    failures: integer().notNull().default(0),
    notBefore: integer('not_before').notNull().default(0),
  },
  (table) => [
    uniqueIndex('one_dm_of_a_kind').on(table.gameId, table.userId, table.kind),
    index('dms_by_queue').on(table.first, table.urgent),
    index('dms_by_time').on(table.notBefore),
    index('dms_by_user').on(table.userId),
  ],
);

export const people = sqliteTable('people', {
  userId: text('user_id').primaryKey(),
  dmChannelId: text('dm_channel_id'),
  dms: text({ enum: ['on', 'off', 'closed', 'closed-untold'] })
    .notNull()
    .default('on'),
  /** What they chose with `/me language`. */
  language: text().$type<Language>(),
  /** Games that they host, of whose blocked channel they have not been told. */
  untoldBlockages: text('untold_blockages', { mode: 'json' }).$type<readonly string[]>(),
});

/** A `/me forget` that is too large for one commit, until its last slice is done. */
export const forgettings = sqliteTable('forgettings', {
  userId: text('user_id').primaryKey(),
  /** A later entry in the diary of an open game is not touched. */
  lastMessageId: integer('last_message_id').notNull(),
});

/** Everybody who has used `/me forget`, so that a restore does not bring them back. */
export const forgotten = sqliteTable('forgotten', {
  /** A hash of their id, which can confirm a given id and does not list any. */
  fingerprint: text().primaryKey(),
  /** When they last asked. */
  at: integer().notNull(),
});

/** What a `Confirm` button stands for. Its id cannot say, because that may be a secret. */
export const confirmations = sqliteTable(
  'confirmations',
  {
    /** The id of the interaction that asked. */
    id: text().primaryKey(),
    userId: text('user_id').notNull(),
    askedAt: integer('asked_at').notNull(),
    act: text().notNull(),
  },
  (table) => [index('confirmations_by_age').on(table.askedAt)],
);

export const guilds = sqliteTable('guilds', {
  id: text().primaryKey(),
  timeZone: text('time_zone'),
  /** That of its latest game. */
  language: text().$type<Language>(),
  removedAt: integer('removed_at'),
});

/** Single values. Backups and restores write here in databases of every release, so its SQL name stays. */
export const installation = sqliteTable('marks', {
  name: text({
    enum: [
      'alive-at',
      'cut-off-at',
      'commands',
      'copied-at',
      'restore-id',
      'last-gap',
      'quarantined-at',
      'first-dms',
      'carried-over',
    ],
  }).primaryKey(),
  value: text().notNull(),
});

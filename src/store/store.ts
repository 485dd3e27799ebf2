import type Sqlite from 'better-sqlite3';
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3';
import { Announcements } from './announcements.ts';
import { Boards } from './boards.ts';
import { Confirmations } from './confirmations.ts';
import { DmQueue } from './dm-queue.ts';
import { shiftExpiries } from './expiries.ts';
import { failureCode } from './failures.ts';
import { watchFiles } from './files/watch.ts';
import { Games } from './games.ts';
import { Guilds } from './guilds.ts';
import { Installation } from './installation.ts';
import { People } from './people.ts';
import { Records } from './records.ts';

export type Db = BetterSQLite3Database;

/** Long enough for another program's glance, and far inside Discord's three seconds. */
export const LOCK_PATIENCE_MS = 50;

/** Every query, by subject, over one migrated database. */
export class Store {
  readonly sqlite: Sqlite.Database;
  readonly games: Games;
  readonly records: Records;
  readonly announcements: Announcements;
  readonly boards: Boards;
  readonly dms: DmQueue;
  readonly people: People;
  readonly confirmations: Confirmations;
  readonly guilds: Guilds;
  readonly installation: Installation;
  readonly #db: Db;
  #isLockedOut = false;
  readonly #inTransaction: (work: () => unknown) => unknown;

  constructor(sqlite: Sqlite.Database) {
    const db = drizzle(sqlite);
    this.sqlite = sqlite;
    this.games = new Games(db);
    this.records = new Records(db);
    this.announcements = new Announcements(db);
    this.boards = new Boards(db);
    this.dms = new DmQueue(db);
    this.people = new People(db);
    this.confirmations = new Confirmations(db);
    this.guilds = new Guilds(db);
    this.installation = new Installation(db);
    this.#db = db;
    const requireFiles = watchFiles(sqlite);
    this.#inTransaction = sqlite.transaction((work: () => unknown) => {
      requireFiles();
      return work();
    }).immediate;
  }

  /** When this returns, all of the work is on the disk. When it throws, none is. */
  transaction<T>(work: () => T): T {
    try {
      const result = this.#inTransaction(work) as T;
      this.#noteLock(false);
      return result;
    } catch (error) {
      if (failureCode(error) === 'SQLITE_BUSY') this.#noteLock(true);
      throw error;
    }
  }

  shiftExpiries(gap: number): void {
    shiftExpiries(this.#db, gap);
  }

  /** Waiting blocks the whole bot, so a lock that has outlasted one wait is not waited for again. */
  #noteLock(isLockedOut: boolean): void {
    if (isLockedOut === this.#isLockedOut) return;
    this.#isLockedOut = isLockedOut;
    this.sqlite.pragma(`busy_timeout = ${isLockedOut ? 0 : LOCK_PATIENCE_MS}`);
  }
}

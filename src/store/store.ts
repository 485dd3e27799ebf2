import type Sqlite from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { Gaps } from './clock/gaps.ts';
import { Heartbeat } from './clock/heartbeat.ts';
import { Confirmations } from './confirmations.ts';
import { watchFiles } from './files/watch.ts';
import { Forgettings } from './forgettings.ts';
import { Games } from './games.ts';
import { Guilds } from './guilds.ts';
import { Installation } from './installation.ts';
import { Journal } from './journal.ts';
import { Announcements } from './mail/announcements.ts';
import { Boards } from './mail/boards.ts';
import { DmQueue } from './mail/dm-queue.ts';
import { People } from './mail/people.ts';
import { Messages } from './messages.ts';
import { Records } from './records.ts';
import { Seats } from './seats.ts';
import { Shredder } from './shredder.ts';
import { Snapshots } from './snapshots.ts';
import { Story } from './story.ts';

/** Every query, by subject, over one migrated database. */
export class Store {
  readonly sqlite: Sqlite.Database;
  readonly games: Games;
  readonly snapshots: Snapshots;
  readonly journal: Journal;
  readonly seats: Seats;
  readonly records: Records;
  readonly story: Story;
  readonly messages: Messages;
  readonly announcements: Announcements;
  readonly boards: Boards;
  readonly dms: DmQueue;
  readonly people: People;
  readonly confirmations: Confirmations;
  readonly forgettings: Forgettings;
  readonly shredder: Shredder;
  readonly guilds: Guilds;
  readonly installation: Installation;
  readonly heartbeat: Heartbeat;
  readonly gaps: Gaps;
  readonly #requireFiles: () => void;
  readonly #inTransaction: (work: () => unknown) => unknown;
  #depth = 0;

  constructor(sqlite: Sqlite.Database) {
    const db = drizzle(sqlite);
    this.sqlite = sqlite;
    this.games = new Games(db);
    this.snapshots = new Snapshots(db);
    this.journal = new Journal(db);
    this.seats = new Seats(db);
    this.records = new Records(db);
    this.story = new Story(db);
    this.messages = new Messages(db);
    this.announcements = new Announcements(db);
    this.boards = new Boards(db);
    this.dms = new DmQueue(db);
    this.people = new People(db);
    this.confirmations = new Confirmations(db);
    this.forgettings = new Forgettings(db);
    this.shredder = new Shredder(db);
    this.guilds = new Guilds(db);
    this.installation = new Installation(db);
    this.heartbeat = new Heartbeat(this.installation);
    this.gaps = new Gaps(db);
    this.#requireFiles = watchFiles(sqlite);
    // It takes the write lock at the first write, so that work which only reads needs none.
    this.#inTransaction = sqlite.transaction((work: () => unknown) => work()).deferred;
  }

  /**
   * When this returns, all of the work is on the disk. When it throws, none is. Inside another
   * transaction it is a savepoint, and the outer one decides.
   */
  transaction<T>(work: () => T): T {
    const { snapshots } = this;
    const { latest } = snapshots;
    this.#depth++;
    try {
      return this.#inTransaction(() => {
        const result = work();
        if (this.#depth === 1) snapshots.flush();
        return result;
      }) as T;
    } catch (error) {
      snapshots.latest = latest;
      throw error;
    } finally {
      this.#depth--;
    }
  }

  /** False once SQLite has given the transaction up by itself, as it may on a full disk. */
  get isInTransaction(): boolean {
    return this.sqlite.inTransaction;
  }

  /** Throws if what is written now would not be there at the next start. */
  requireFiles(): void {
    this.#requireFiles();
  }
}

/** A method that writes returns `void`, which does not fit this. */
type Query = (...args: never[]) => object | string | number | boolean | null | undefined;

type Queries<Of> = {
  readonly [Name in keyof Of as Of[Name] extends Query ? Name : never]: Of[Name];
};

type Subjects = Omit<
  Store,
  'sqlite' | 'shredder' | 'transaction' | 'isInTransaction' | 'requireFiles'
>;

/** The queries that change nothing. */
export type StoreReader = { readonly [Name in keyof Subjects]: Queries<Subjects[Name]> };

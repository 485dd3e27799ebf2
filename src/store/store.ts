import Sqlite from 'better-sqlite3';
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3';
import { Boards } from './boards.ts';
import { Games } from './games.ts';
import { Guilds } from './guilds.ts';
import { Letters } from './letters.ts';
import { Marks } from './marks.ts';
import { People } from './people.ts';
import { Posts } from './posts.ts';
import { Questions } from './questions.ts';
import { Records } from './records.ts';

export type Db = BetterSQLite3Database;

/** Every query, by subject, over one migrated database. */
export class Store {
  readonly sqlite: Sqlite.Database;
  readonly games: Games;
  readonly records: Records;
  readonly posts: Posts;
  readonly boards: Boards;
  readonly letters: Letters;
  readonly people: People;
  readonly questions: Questions;
  readonly guilds: Guilds;
  readonly marks: Marks;
  readonly #inTransaction: (work: () => unknown) => unknown;

  constructor(sqlite: Sqlite.Database) {
    const db = drizzle(sqlite);
    this.sqlite = sqlite;
    this.games = new Games(db);
    this.records = new Records(db);
    this.posts = new Posts(db);
    this.boards = new Boards(db);
    this.letters = new Letters(db);
    this.people = new People(db);
    this.questions = new Questions(db);
    this.guilds = new Guilds(db);
    this.marks = new Marks(db);
    this.#inTransaction = sqlite.transaction((work: () => unknown) => work()).immediate;
  }

  /** When this returns, all of the work is on the disk. When it throws, none is. */
  transaction<T>(work: () => T): T {
    return this.#inTransaction(work) as T;
  }
}

/** The database failed, as on a full disk. It says nothing against the game that was being saved. */
export function isStorageFailure(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError;
}

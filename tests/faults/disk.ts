import Sqlite from 'better-sqlite3';

export const diskFull = () => new Sqlite.SqliteError('database or disk is full', 'SQLITE_FULL');

/**
 * A connection that calls `beforeWrite` ahead of every write and every commit of one, and
 * `afterCommit` once something is on the disk. `beforeWrite` may throw. It is told how many
 * savepoints of this transaction have written already, and can roll the whole of it back, as SQLite
 * may on a full disk.
 */
export function watched(sqlite, { beforeWrite, afterCommit }) {
  let writes = 0;
  let savepoints = 0;
  const check = () => beforeWrite({ savepoints, rollBack: () => sqlite.exec('rollback') });

  const prepare = (sql) => {
    const statement = sqlite.prepare(sql);
    if (statement.readonly) return statement;
    const run = statement.run.bind(statement);
    statement.run = (...values) => {
      if (!sqlite.inTransaction) throw new Error(`A write outside the commit: ${sql}`);
      check();
      writes++;
      return run(...values);
    };
    return statement;
  };

  const transaction = (work) => {
    const whole = sqlite.transaction((isOuter, ...values) => {
      const result = work(...values);
      if (isOuter && writes > 0) check();
      return result;
    });
    const run = (...values) => {
      const isOuter = !sqlite.inTransaction;
      if (isOuter) [writes, savepoints] = [0, 0];
      const result = whole(isOuter, ...values);
      if (!isOuter) savepoints++;
      else if (writes > 0) afterCommit();
      return result;
    };
    return { deferred: run };
  };

  const overrides = { prepare, transaction };
  return new Proxy(sqlite, { get: (_, key) => overrides[key] ?? sqlite[key] });
}

import Sqlite from 'better-sqlite3';

export const diskFull = () => new Sqlite.SqliteError('database or disk is full', 'SQLITE_FULL');

/**
 * A connection that calls `beforeWrite` ahead of every write and every commit, where throwing undoes
 * the transaction, and `afterCommit` once something is on the disk.
 */
export function watched(sqlite, { beforeWrite, afterCommit = () => {} }) {
  const committing = (write) => {
    const result = write();
    if (!sqlite.inTransaction) afterCommit();
    return result;
  };

  const prepare = (sql) => {
    const statement = sqlite.prepare(sql);
    if (statement.readonly) return statement;
    const run = statement.run.bind(statement);
    statement.run = (...values) => {
      beforeWrite();
      return committing(() => run(...values));
    };
    return statement;
  };

  const transaction = (work) => {
    const whole = sqlite.transaction((...values) => {
      const result = work(...values);
      beforeWrite();
      return result;
    });
    const run = (...values) => committing(() => whole(...values));
    return Object.assign(run, { deferred: run, immediate: run });
  };

  const overrides = { prepare, transaction };
  return new Proxy(sqlite, { get: (_, key) => overrides[key] ?? sqlite[key] });
}

import { parentPort } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';

// A checkpoint that throws ends the worker, which is how the checkpointer hears of it.
parentPort?.on('message', (path: string) => {
  const sqlite = new Sqlite(path, { fileMustExist: true });
  try {
    // The one kind that lets the bot go on writing meanwhile.
    sqlite.pragma('wal_checkpoint(PASSIVE)');
  } finally {
    sqlite.close();
  }
  parentPort?.postMessage(null);
});

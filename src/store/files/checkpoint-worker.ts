import { parentPort } from 'node:worker_threads';
import { connect } from './connect.ts';

// A checkpoint that throws ends the worker, which is how the checkpointer hears of it.
parentPort?.on('message', (path: string) => {
  const sqlite = connect(path, { fileMustExist: true });
  try {
    // The one kind that lets the bot go on writing meanwhile.
    sqlite.pragma('wal_checkpoint(PASSIVE)');
  } finally {
    sqlite.close();
  }
  parentPort?.postMessage(null);
});

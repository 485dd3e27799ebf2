import { statfsSync } from 'node:fs';
import { dirname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { hasCode } from '../../support/error-code.ts';
import { Installation } from '../installation.ts';
import { connect } from './connect.ts';
import { readDatabase } from './inspection.ts';
import { withPartial } from './leftovers.ts';
import { createPrivateFile, renameDurably } from './private-files.ts';
import { damaged, explainFileErrors, NoRoom } from './problems.ts';

/**
 * Copies a database as it stands at one instant, while the bot goes on writing to it. The copy is
 * one private file, and gets its name only when it is whole. This blocks until it is done.
 */
export function copyDatabase(source: string, target: string): void {
  explainFileErrors(target, () =>
    withPartial(source, target, (partial) => {
      writeCopy(source, partial);
      renameDurably(partial, target);
    }),
  );
}

function writeCopy(source: string, partial: string): void {
  createPrivateFile(partial);
  try {
    readDatabase(source, (sqlite) => {
      const size = (name: string): number => Number(sqlite.pragma(name, { simple: true }));
      requireRoom(dirname(partial), size('page_count') * size('page_size'));
      flushingMeanwhile(partial, () => sqlite.prepare('vacuum into ?').run(partial));
    });
    markAsCopy(partial);
  } catch (error) {
    throw hasCode(error, 'SQLITE_CORRUPT') ? damaged(source) : error;
  }
}

/** The bot's commits would wait behind one sync of the whole copy, so a thread syncs it as it grows. */
function flushingMeanwhile(path: string, write: () => void): void {
  const worker = new Worker(new URL('./flush-worker.js', import.meta.url), { workerData: path });
  // SQLite's own sync at the end reports any failure of the disk.
  worker.on('error', () => undefined);
  try {
    write();
  } finally {
    void worker.terminate();
  }
}

/** In the copy itself, so that one that is put in place by hand counts as a restore too. */
function markAsCopy(path: string): void {
  const sqlite = connect(path);
  try {
    new Installation(drizzle(sqlite)).markAsCopy();
  } finally {
    sqlite.close();
  }
}

/** A copy that filled the disk would stop the running bot from saving moves. */
function requireRoom(folder: string, bytes: number): void {
  const { bavail, bsize } = statfsSync(folder);
  if (bavail * bsize >= bytes) return;
  throw new NoRoom(
    `A copy of the database needs ${Math.ceil(bytes / 1e6)} MB, and ${folder} has less. Free some space.`,
  );
}

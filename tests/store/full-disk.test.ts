import { readdirSync, readFileSync, statfsSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { sql as query } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { claimDatabase } from '../../src/store/files/claim.ts';
import { describeError } from '../../src/support/log.ts';
import { SetupProblem } from '../../src/support/setup-problem.ts';
import { storageProblem } from '../../src/support/storage-failures.ts';
import { copyOf } from '../fixtures/copy.ts';
import { NIGHTJAR, plainRefusal, run, sql } from '../support/command-line.ts';
import { startJourney } from '../support/journey.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, statfsSync: vi.fn(fs.statfsSync) };
});

const claim = (path) => claimDatabase(path, pino({ level: 'silent' }));

/** SQLite takes a limit on the database's pages for a full disk. Returns how to make room. */
function stopGrowth(path) {
  const { pragma } = Sqlite.prototype;
  const spy = vi.spyOn(Sqlite.prototype, 'pragma').mockImplementation(function (...values) {
    if (this.name === path) pragma.call(this, 'max_page_count = 1');
    return pragma.apply(this, values);
  });
  onTestFinished(() => spy.mockRestore());
  return () => spy.mockRestore();
}

test('a migration that fills the disk says so, changes nothing, and works once there is room', () => {
  const path = copyOf('0.1.0-server.db');
  sql(path, 'pragma journal_mode = WAL');
  const before = readFileSync(path);
  const games = sql(path, 'select id from games order by id');
  const makeRoom = stopGrowth(path);
  expect(() => claim(path)).toThrow(SetupProblem);
  expect(() => claim(path)).toThrow(/its disk is full.* needs about 2 MB free/);
  expect(readFileSync(path).equals(before)).toBe(true);
  expect(readdirSync(dirname(path))).toEqual(['backups', 'nightjar.db', 'nightjar.db.lock']);

  makeRoom();
  claim(path).close();
  expect(sql(path, 'select id from games order by id')).toEqual(games);
});

test('no room for the backup before it names the room for both', () => {
  const path = copyOf('0.1.0-server.db');
  sql(path, 'create table filler as select zeroblob(3000000)');
  statfsSync.mockReturnValueOnce({ bavail: 1, bsize: 4096 });
  expect(() => claim(path)).toThrow(/A copy of the database needs 4 MB.* about 8 MB free in all/);
});

test('the real process says so in one line when the commit of its migrations does not fit', async () => {
  const journey = await startJourney({ startBot: false });
  // No file can grow past 64 kB. `sh` counts in blocks of 512 bytes.
  const program = ['/bin/sh', '-c', 'ulimit -S -f 128 && exec "$@"', 'sh', ...NIGHTJAR];
  expect(await run(journey, ['start'], { program })).toMatchObject(
    plainRefusal('its disk is full.* needs about 2 MB free'),
  );
});

test("SQLite's error counts, and its code is logged, inside one of drizzle's", async () => {
  const sqlite = new Sqlite(':memory:');
  sqlite.pragma('max_page_count = 1');
  const write = async () => drizzle(sqlite).run(query`create table games (id)`);
  const error = await write().catch((thrown) => thrown);
  expect(storageProblem(error)).toBe('Its disk is full');
  expect(describeError(error)).toMatchObject({ name: 'DrizzleError', code: 'SQLITE_FULL' });
});

import { existsSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
// Its worker runs only as built.
import { Checkpointer } from '../../dist/src/store/files/checkpointer.js';
import { DAY } from '../../src/engine/time.ts';
import { openStore } from '../../src/store/open.ts';
import { sql, temporaryFolder } from '../support/command-line.ts';
import { startJourney, until } from '../support/journey.ts';
import { openLobby } from '../support/journey-games.ts';

const PAGE = 4096;
const pagesOf = (path) => statSync(path).size / PAGE;

function database() {
  const path = join(temporaryFolder(), 'nightjar.db');
  const store = openStore(path);
  const { sqlite } = store;
  const log = { warn: vi.fn() };
  const checkpointer = new Checkpointer(store, log);
  onTestFinished(async () => {
    await checkpointer.close();
    sqlite.close();
  });
  sqlite.exec('create table filler (bytes)');
  const write = (pages) =>
    sqlite.prepare('insert into filler values (zeroblob(?))').run(pages * PAGE);
  return { path, store, sqlite, log, checkpointer, write };
}

test('a short log is left alone, and a long one is folded in and starts over', async () => {
  const { path, checkpointer, write } = database();
  write(100);
  await checkpointer.keepUp();
  expect(pagesOf(path)).toBeLessThan(100);
  for (let round = 1; round <= 3; round++) {
    write(600);
    await checkpointer.keepUp();
    expect(pagesOf(path)).toBeGreaterThan(600 * round);
  }
  expect(pagesOf(`${path}-wal`)).toBeLessThan(1200);
});

test("another job's slice in the worker is no failure of a checkpoint", async () => {
  const { store, log, checkpointer, write } = database();
  write(600);
  await store.withReadsFrozen(() => checkpointer.keepUp());
  expect(log.warn).not.toHaveBeenCalled();
});

test('moves are saved all through a checkpoint', async () => {
  const { path, sqlite, log, checkpointer, write } = database();
  write(600);
  let isUnderWay = true;
  void checkpointer.keepUp().then(() => {
    isUnderWay = false;
  });
  let saved = 1;
  for (; isUnderWay; saved++) {
    write(0);
    await nextTurn();
  }
  expect(saved).toBeGreaterThan(2);
  expect(log.warn).not.toHaveBeenCalled();
  sqlite.close();
  expect(sql(path, 'select count(*) from filler')).toEqual([saved]);
  expect(sql(path, 'pragma integrity_check')).toEqual(['ok']);
});

test('a long reader, such as a backup, holds nobody up', async () => {
  const { path, checkpointer, write } = database();
  const reader = new Sqlite(path, { readonly: true });
  reader.exec('begin; select count(*) from filler');
  write(600);
  await checkpointer.keepUp();
  expect(pagesOf(path)).toBeLessThan(600);
  reader.close();
  await checkpointer.keepUp();
  expect(pagesOf(path)).toBeGreaterThan(600);
});

test("a file that was put in the database's place is left as it is, with one warning", async () => {
  const { path, log, checkpointer, write } = database();
  sql(`${path}.other`, 'create table other (one)');
  renameSync(`${path}.other`, path);
  const before = readFileSync(path, 'base64');
  write(600);
  await checkpointer.keepUp();
  await checkpointer.keepUp();
  expect(readFileSync(path, 'base64')).toBe(before);
  expect(log.warn).toHaveBeenCalledOnce();
});

test('a stop waits for the checkpoint, and leaves no log behind', async () => {
  const { path, sqlite, log, checkpointer, write } = database();
  write(600);
  void checkpointer.keepUp();
  await checkpointer.close();
  expect(pagesOf(path)).toBeGreaterThan(600);
  sqlite.close();
  await checkpointer.keepUp();
  expect(existsSync(`${path}-wal`)).toBe(false);
  expect(log.warn).not.toHaveBeenCalled();
});

/** Each fills a page, and together they are more than SQLite lets into the log. */
const FACTS = 6000;
/** Small ones that go first, so that the slices' worker has taken over by the crash. */
const SMALL_FACTS = 200_000;

test.each([
  [
    'a server',
    "update guilds set removed_at = (select value from marks where name = 'alive-at') - ?",
  ],
  ['a game', "update games set status = 'closed', wake_at = wake_at - ?"],
])(
  'the bot keeps its log short while it deletes %s, even across a crash',
  async (what, makeDue) => {
    const journey = await startJourney();
    const { bot, databasePath: path } = journey;
    await openLobby(journey);
    await bot.stop();
    if (what === 'a server') journey.removeBot();
    sql(path, makeDue, 31 * DAY);
    const addFacts = `with recursive counter (n) as (select 1 union all select n + 1 from counter limit ?)
      insert into facts (game_id, facts) select id, hex(zeroblob(?)) from games, counter`;
    sql(path, addFacts, SMALL_FACTS, 1);
    sql(path, addFacts, 2 * FACTS, 1500);
    const factsFallTo = (most) =>
      until(
        () => sql(path, 'select count(*) from facts')[0] <= most,
        () => 'The deletion has stopped.',
      );

    await bot.start();
    await factsFallTo(FACTS);
    expect(pagesOf(`${path}-wal`)).toBeLessThan(2000);
    expect(bot.output).toContain('goes on in a worker');
    expect(bot.output).not.toMatch(/without its worker|Could not/);
    await bot.restart('SIGKILL');
    await factsFallTo(0);
    await bot.stop();
    expect(sql(path, 'pragma integrity_check')).toEqual(['ok']);
  },
);

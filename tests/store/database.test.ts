import {
  chmodSync,
  copyFileSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { openStore } from '../../src/store/open.ts';
import { plainRefusal, run, sql, temporaryFolder } from '../support/command-line.ts';
import { startJourney } from '../support/journey.ts';
import { openLobby } from '../support/journey-games.ts';

const FUTURE_MIGRATION = "insert into __drizzle_migrations (hash, created_at) values ('x', 9e12)";

/** The shared-memory file is an index that every reader rebuilds, and holds no data. */
function contentsOf(folder) {
  const names = readdirSync(folder).filter((name) => !name.endsWith('-shm'));
  return names.map((name) => [name, readFileSync(join(folder, name), 'base64')]);
}

test('a second process is refused, by any name, and the lock dies with the first', async () => {
  const journey = await startJourney();
  const host = await openLobby(journey);
  symlinkSync(journey.databasePath, join(journey.folder, 'alias.db'));
  for (const DATABASE_PATH of [journey.databasePath, 'alias.db']) {
    const second = await run(journey, ['start'], { env: { DATABASE_PATH } });
    expect(second).toMatchObject(plainRefusal('already running'));
  }
  expect(journey.discord.gateway.logins.identified).toBe(1);
  expect(sql(journey.databasePath, 'select kind from games')).toEqual(['mission-vote']);

  await journey.bot.restart('SIGKILL');
  expect((await host.command('/status')).text).toMatch('Mission Vote');
});

const UNUSABLE = {
  'a newer database': [
    'newer release',
    (path) => {
      openStore(path).sqlite.exec(FUTURE_MIGRATION).close();
    },
  ],
  'a newer database whose migration is still in its log': [
    'newer release',
    (path) => {
      const live = join(temporaryFolder(), 'live.db');
      const sqlite = openStore(live).sqlite.exec(FUTURE_MIGRATION);
      for (const suffix of ['', '-wal']) copyFileSync(live + suffix, path + suffix);
      sqlite.close();
    },
  ],
  "somebody else's database": [
    'another program',
    (path) => {
      new Sqlite(path).exec('create table recipes (name)').close();
    },
  ],
  "somebody else's drizzle database": [
    'another program',
    (path) => {
      new Sqlite(path)
        .exec('create table __drizzle_migrations (hash, created_at); create table games (id)')
        .exec("insert into __drizzle_migrations values ('x', 1)")
        .close();
    },
  ],
  'a text file': ['not a database', (path) => writeFileSync(path, 'Shopping list\n'.repeat(50))],
};

test.each(Object.keys(UNUSABLE))('%s is refused and left as it was', async (name) => {
  const [words, make] = UNUSABLE[name];
  const journey = await startJourney({ startBot: false });
  make(journey.databasePath);
  const before = contentsOf(journey.folder);
  expect(await run(journey, ['start'])).toMatchObject(plainRefusal(words));
  expect(contentsOf(journey.folder)).toEqual(before);
});

test('a first start that died before its first migration can be repeated', async () => {
  const { bot, databasePath } = await startJourney({ startBot: false });
  sql(databasePath, 'create table __drizzle_migrations (id, hash, created_at)');
  await bot.start();
  expect(sql(databasePath, 'select count(*) from games')).toEqual([0]);
});

test('only the owner can read what it keeps, even if the files were opened up', async () => {
  const journey = await startJourney({ env: { DATABASE_PATH: 'data/games.db' } });
  const data = join(journey.folder, 'data');
  const openToOthers = () =>
    ['.', ...readdirSync(data, { recursive: true })].filter(
      (name) => statSync(join(data, name)).mode & 0o077,
    );
  expect((await run(journey, ['backup'])).code).toBe(0);
  expect(readdirSync(data)).toEqual(
    expect.arrayContaining(['games.db-wal', 'games.db.lock', 'backups']),
  );
  expect(openToOthers()).toEqual([]);

  await journey.bot.kill();
  for (const suffix of ['', '-wal', '-shm']) chmodSync(join(data, `games.db${suffix}`), 0o644);
  await journey.bot.start();
  expect(openToOthers()).toEqual([]);
});

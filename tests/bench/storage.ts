import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { pino } from 'pino';
import { takeUpRestoredGames } from '../../src/referee/service/restored.ts';
import { claimDatabase } from '../../src/store/files/claim.ts';
import { PACKAGE_ROOT } from '../../src/support/package-root.ts';
import { Room } from '../support/room.ts';
import { printTable } from './figures.ts';
import { copyGames } from './requests/seed/copies.ts';
import { SIZES } from './requests/seed/sizes.ts';

/** The oldest with every table that a later migration rewrites. */
const OLD_DATABASE = join(PACKAGE_ROOT, 'tests/fixtures/format-0005.db');

function fillWithCopies(path, { finished, open }) {
  const sqlite = new Sqlite(path);
  const copiesOf = (status, count) => {
    const games = sqlite
      .prepare('select id, status_at, wake_at from games where status = ?')
      .all(status);
    return Array.from({ length: count }, (_, index) => {
      const { id: source, status_at: statusAt, wake_at: wakeAt } = games[index % games.length];
      const id = `${status[0]}${index}`;
      return { source, id, channelId: id, statusAt, wakeAt };
    });
  };
  // A message's id is this table's key, so its rows cannot be copied.
  sqlite.exec('delete from old_boards');
  sqlite.transaction(() =>
    copyGames(sqlite, [...copiesOf('finished', finished), ...copiesOf('running', open)]),
  )();
  sqlite.close();
}

async function seconds(work) {
  const startedAt = performance.now();
  await work();
  return Math.round((performance.now() - startedAt) / 100) / 10;
}

async function timeStorage(size, folder) {
  const [path, backup] = ['nightjar.db', 'backup.db'].map((name) => join(folder, name));
  const nightjar =
    (...args) =>
    () =>
      execFileSync(process.execPath, [join(PACKAGE_ROOT, 'dist/src/cli/main.js'), ...args], {
        cwd: folder,
        env: { DATABASE_PATH: path },
      });
  copyFileSync(OLD_DATABASE, path);
  fillWithCopies(path, size);
  const figures = {
    'size (MB)': Math.round(statSync(path).size / 1e6),
    'migrations, with their backup': await seconds(() =>
      claimDatabase(path, pino({ level: 'silent' })).close(),
    ),
    'nightjar backup': await seconds(nightjar('backup', backup)),
    'nightjar restore': await seconds(nightjar('restore', backup)),
  };
  const room = new Room({ databasePath: path });
  figures['telling the open games'] = await seconds(() => room.decide(takeUpRestoredGames));
  room.store.sqlite.close();
  return figures;
}

/** What is done while the bot is not answering. */
export async function benchStorage() {
  const rows = {};
  for (const [name, size] of Object.entries(SIZES)) {
    const folder = mkdtempSync(join(process.env.BENCH_DIR ?? tmpdir(), 'nightjar-bench-'));
    rows[name] = await timeStorage(size, folder).finally(() => rmSync(folder, { recursive: true }));
  }
  printTable('Upgrading and restoring (s)', rows);
}

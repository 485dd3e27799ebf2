import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { claimDatabase } from '../../src/store/files/claim.ts';
import { copyDatabase } from '../../src/store/files/copy.ts';
import { restoreBackup } from '../../src/store/files/restore.ts';
import { openStore } from '../../src/store/open.ts';
import { sql, temporaryFolder } from '../support/command-line.ts';
import { CLI } from '../support/journey-bot.ts';

/** Loaded before the command: it says when it comes to its nth rename, and waits there for a key. */
const haltAtRename = (nth) => `data:text/javascript,
  import fs from 'node:fs';
  import { syncBuiltinESMExports } from 'node:module';
  const { renameSync } = fs;
  let renames = 0;
  fs.renameSync = (from, to) => {
    if (++renames === ${nth}) {
      fs.writeSync(1, 'Halted');
      fs.readSync(0, Buffer.alloc(1));
    }
    renameSync(from, to);
  };
  syncBuiltinESMExports();`;

/** A database in `data`, and a backup of it in `elsewhere`. */
function installation() {
  const folder = temporaryFolder();
  const path = join(folder, 'data/nightjar.db');
  mkdirSync(join(folder, 'data/backups'), { recursive: true });
  openStore(path).sqlite.close();
  copyDatabase(path, join(folder, 'elsewhere/kept.db'));
  const log = { info() {}, warn: vi.fn() };
  const start = (name = path) => claimDatabase(name, log).close();
  start();
  const files = () => readdirSync(folder, { recursive: true }).sort();

  async function halted(args, nth = 1) {
    const child = spawn(process.execPath, ['--import', haltAtRename(nth), CLI, ...args], {
      cwd: folder,
      env: {},
    });
    const ended = once(child, 'close');
    const kill = () => child.kill('SIGKILL') && ended;
    onTestFinished(kill);
    expect(String(await once(child.stdout, 'data'))).toBe('Halted');
    return { kill, finish: () => child.stdin.end('y') && ended };
  }
  return { folder, path, log, start, files, halted, before: files() };
}

test.each([
  ['a restore as it copies the backup', ['restore', 'elsewhere/kept.db'], 1],
  ['a restore as it backs up what it replaces', ['restore', 'elsewhere/kept.db'], 2],
  ['a backup', ['backup'], 1],
  ['a backup to a file of its own', ['backup', 'elsewhere/new.db'], 1],
])('the next start clears away what is left by killing %s', async (_, args, nth) => {
  const { start, files, halted, before } = installation();
  await (await halted(args, nth)).kill();
  expect(files().join()).toContain('.partial');
  start();
  expect(files()).toEqual(before);
});

test.each([[['backup']], [['backup', 'elsewhere/new.db']]])(
  'a start leaves %j to finish',
  async (args) => {
    const { folder, start, files, halted, before } = installation();
    const backup = await halted(args);
    start();
    expect(await backup.finish()).toEqual([0, null]);
    const added = files().filter((name) => !before.includes(name));
    expect(added.map((name) => sql(join(folder, name), 'pragma integrity_check'))).toEqual([
      ['ok'],
    ]);
  },
);

test("a copy is cleared although its process's id is in use again, by any name of the database", () => {
  const { folder, path, start, files } = installation();
  symlinkSync(path, join(folder, 'alias.db'));
  const before = files();
  const backup = join(folder, 'data/backups/nightjar-2026-03-01T00-00-00.000Z-daily.db');
  for (const name of [
    `${path}.restoring-wal`,
    `${path}.restoring.${process.ppid}.partial`,
    `${path}.restoring.${process.ppid}.partial-journal`,
    `${backup}.${process.pid}.partial`,
    `${backup}.${process.ppid}.partial`,
  ])
    writeFileSync(name, 'half');
  utimesSync(`${backup}.${process.ppid}.partial`, 0, 0);
  start(join(folder, 'alias.db'));
  expect(files()).toEqual(before);
});

test('a restore works in a process with the id of one that was killed', () => {
  const { folder, path, files } = installation();
  writeFileSync(`${path}.restoring.${process.pid}.partial`, 'half');
  restoreBackup(join(folder, 'elsewhere/kept.db'), path);
  expect(files().join()).not.toContain('.restoring');
});

test("other people's files stay", () => {
  const { path, start, files } = installation();
  for (const ending of ['.restoring.txt', '.old.restoring', '.999999999.partial'])
    writeFileSync(path + ending, 'mine');
  const before = files();
  writeFileSync(`${path}.999999999.copying`, `${path}.restoring.txt`);
  start();
  expect(files()).toEqual(before);
});

test('a copy that cannot be deleted is logged, and stops no start', () => {
  const { path, log, start } = installation();
  mkdirSync(`${path}.restoring`);
  start();
  expect(log.warn).toHaveBeenCalledExactlyOnceWith(
    expect.anything(),
    expect.stringContaining('unfinished copy'),
  );
});

import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backUp } from '../../src/store/files/backups.ts';
import { openStore } from '../../src/store/open.ts';
import { temporaryFolder } from '../support/command-line.ts';

test.each([
  ['the bot', (path) => openStore(path).sqlite.close()],
  ['a backup', (path) => backUp(path, 'manual')],
])("%s syncs past the drive's cache on macOS", async (_, use) => {
  const path = join(temporaryFolder(), 'nightjar.db');
  openStore(path).sqlite.close();
  const settings = new Set();
  const { close } = Sqlite.prototype;
  const spy = vi.spyOn(Sqlite.prototype, 'close').mockImplementation(function () {
    for (const name of ['fullfsync', 'checkpoint_fullfsync'])
      settings.add(`${name} ${this.pragma(name, { simple: true })}`);
    return close.call(this);
  });
  onTestFinished(() => spy.mockRestore());
  await use(path);
  expect([...settings]).toEqual(['fullfsync 1', 'checkpoint_fullfsync 1']);
});

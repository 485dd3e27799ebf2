import { join } from 'node:path';
import { parentPort } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backUp } from '../../src/store/files/backups.ts';
import { joinStore, openStore } from '../../src/store/open.ts';
import { temporaryFolder } from '../support/command-line.ts';

// The checkpoint's worker runs in this thread, where its connection can be looked at.
vi.mock('node:worker_threads', async (original) => ({
  ...(await original()),
  parentPort: { on: vi.fn(), postMessage() {} },
}));

async function makeCheckpoint(path) {
  await import('../../src/store/files/checkpoint-worker.ts');
  const [, onMessage] = parentPort.on.mock.lastCall;
  onMessage(path);
}

test.each([
  ['the bot', (path) => openStore(path).sqlite.close()],
  ["a large job's worker", (path) => joinStore(path).sqlite.close()],
  ['a checkpoint', makeCheckpoint],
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

import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { SECOND } from '../../src/engine/time/time.ts';
import { copyDatabase } from '../../src/store/files/copy.ts';
import { restoreBackup } from '../../src/store/files/restore.ts';
import { temporaryFolder } from '../support/command-line.ts';

/** The table that `start` sets up, in a database file that can be backed up and restored. */
export async function onDisk(start, options) {
  const folder = temporaryFolder();
  const databasePath = join(folder, 'data', 'nightjar.db');
  const backup = join(folder, 'backup.db');
  mkdirSync(dirname(databasePath));
  const table = await start({ databasePath, ...options });
  const { room } = table;
  onTestFinished(() => room.store.sqlite.close());
  return {
    ...table,
    databasePath,
    backUp: () => copyDatabase(databasePath, backup),
    async restore(putInPlace = restoreBackup) {
      room.store.sqlite.close();
      putInPlace(backup, databasePath);
      await room.restart({ after: 5 * SECOND });
    },
  };
}

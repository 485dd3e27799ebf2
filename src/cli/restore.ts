import { resolve } from 'node:path';
import { loadSettings } from '../runtime/settings.ts';
import { restoreBackup } from '../store/files/restore.ts';

export function restore(file: string): void {
  const { databasePath } = loadSettings();
  const kept = restoreBackup(resolve(file), databasePath);
  console.log(`Restored ${databasePath}. Start the bot to carry on from there.`);
  if (kept) console.log(`The database that it replaced is kept as ${kept}`);
}

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { loadSettings } from '../runtime/settings.ts';
import { backUp } from '../store/files/backups.ts';
import { copyDatabase } from '../store/files/copy.ts';
import { ageOf, notOurs } from '../store/files/inspection.ts';
import { explainFileErrors } from '../store/files/problems.ts';
import { SetupProblem } from '../support/setup-problem.ts';

function copyTo(target: string, databasePath: string): string {
  if (existsSync(target)) throw new SetupProblem(`${target} already exists. Name a new file.`);
  copyDatabase(databasePath, target);
  return target;
}

export function backup(file: string | undefined): void {
  const { databasePath: path } = loadSettings();
  const age = ageOf(path);
  if (age === 'foreign') throw notOurs(path);
  if (age === 'empty') {
    throw new SetupProblem(
      `There is no database at ${path}. Run this in the bot's folder, or set DATABASE_PATH.`,
    );
  }
  const copy = explainFileErrors(path, () =>
    file ? copyTo(resolve(file), path) : backUp(path, 'manual'),
  );
  console.log(`Backed up to ${copy}`);
}

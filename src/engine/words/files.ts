import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loadPackage } from '../on-demand.ts';
import type { Language } from './languages.ts';

export const MESSAGES_FOLDER = join(
  dirname(loadPackage.resolve('nightjar/package.json')),
  'src/messages',
);

/** The text of each of a language's message files, by its name. */
export function readMessageFiles(language: Language): Map<string, string> {
  const folder = join(MESSAGES_FOLDER, language);
  const names = readdirSync(folder).filter((name) => name.endsWith('.ftl'));
  return new Map(names.sort().map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MESSAGES_FOLDER, readMessageFiles } from '../../src/engine/words/files.ts';
import type { Language } from '../../src/engine/words/languages.ts';
import { PACKAGE_ROOT } from '../../src/support/package-root.ts';
import { type Catalogue, catalogueOf } from './catalogue.ts';
import { CHECKED_FILE, outdatedMessages, translationProblems } from './translation.ts';
import { sourceCode, unusedMessages } from './unused.ts';

/** All that is wrong with a language's files, each beginning with the file's name. */
export function problemsOf(language: Language, english: Catalogue): string[] {
  if (language === 'en')
    return [...english.problems, ...unusedMessages(english, sourceCode(PACKAGE_ROOT))];
  const problems = translationProblems(english, catalogueOf(readMessageFiles(language)));
  if (problems.length > 0) return problems;
  const checked = join(MESSAGES_FOLDER, language, CHECKED_FILE);
  return outdatedMessages(
    english,
    existsSync(checked) ? JSON.parse(readFileSync(checked, 'utf8')) : {},
  );
}

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MESSAGES_FOLDER, readMessageFiles } from '../../src/engine/words/files.ts';
import { ALL_LANGUAGES, languageOfCode } from '../../src/engine/words/languages.ts';
import { catalogueOf } from './catalogue.ts';
import { idsOf } from './ids.ts';
import { problemsOf } from './problems.ts';
import { CHECKED_FILE, fingerprintsOf } from './translation.ts';

// `npm run messages` writes the types of the ids, and lists what is wrong in any language.
// `npm run messages -- de` also notes that the German has been checked against today's English.

const english = catalogueOf(readMessageFiles('en'));
writeFileSync(join(MESSAGES_FOLDER, 'ids.d.ts'), idsOf(english));

for (const code of process.argv.slice(2)) {
  if (languageOfCode(code) === null) throw new Error(`${code} is not in src/messages/languages.ts`);
  const fingerprints = `${JSON.stringify(fingerprintsOf(english), null, 2)}\n`;
  writeFileSync(join(MESSAGES_FOLDER, code, CHECKED_FILE), fingerprints);
}

for (const language of ALL_LANGUAGES) {
  for (const problem of problemsOf(language, english)) {
    console.log(`${language}/${problem}`);
    process.exitCode = 1;
  }
}

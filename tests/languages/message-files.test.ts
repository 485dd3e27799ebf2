import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { catalogueOf } from '../../scripts/messages/catalogue.ts';
import { idsOf } from '../../scripts/messages/ids.ts';
import { problemsOf } from '../../scripts/messages/problems.ts';
import {
  fingerprintsOf,
  outdatedMessages,
  translationProblems,
} from '../../scripts/messages/translation.ts';
import { unusedMessages } from '../../scripts/messages/unused.ts';
import { phoneLines } from '../../src/engine/text/phone.ts';
import { MESSAGES_FOLDER, readMessageFiles } from '../../src/engine/words/files.ts';
import { ALL_LANGUAGES } from '../../src/engine/words/languages.ts';
import { inLanguage, say } from '../../src/engine/words/say.ts';
import { wordList } from '../../src/engine/words/typed.ts';
import { triggersFor } from '../../src/games/after-hours/triggers.ts';

const english = catalogueOf(readMessageFiles('en'));

test('the types of the ids are those of the English files', () => {
  expect(readFileSync(join(MESSAGES_FOLDER, 'ids.d.ts'), 'utf8')).toBe(idsOf(english));
});

describe.each(ALL_LANGUAGES)('%s', (language) => {
  const said = (id) => inLanguage(language, () => say(id));

  test('has every message, up to date and with the right values', () => {
    expect(problemsOf(language, english)).toEqual([]);
  });

  test('has lists of the lengths that the games count on', () => {
    for (const medium of ['video', 'voice']) {
      const triggers = inLanguage(language, () => triggersFor(medium));
      expect(new Set(triggers).size).toBe(triggersFor(medium).length);
      expect(triggers.filter(({ length }) => length > 80)).toEqual([]);
    }
    expect(new Set(wordList(said('practice-names'))).size).toBeGreaterThanOrEqual(40);
    expect(wordList(said('typed-months'))).toHaveLength(12);
  });

  test.each(['title', 'first-words', 'job-video', 'job-voice'])(
    "gives no role away on camera by the length of After Hours' %s",
    (part) => {
      const lengths = ['detective', 'leader', 'follower'].map((role) =>
        phoneLines(said(`after-hours-${part}-${role}`)),
      );
      expect(Math.max(...lengths) - Math.min(...lengths)).toBeLessThanOrEqual(
        part.startsWith('job') ? 1 : 0,
      );
    },
  );
});

describe('the check finds', () => {
  const files = (text) => catalogueOf(new Map([['a.ftl', text]]));
  const ENGLISH = files(
    'button-go = Go\nhello = Hello { $name }, press { button-go } or use `/card`.',
  );
  const GO = 'button-go = Los\n';

  test.each([
    [GO, 'hello is missing'],
    [`${GO}hello = Hallo, { button-go } \`/card\``, 'hello lacks $name'],
    [`${GO}hello = { $name } { $other } { button-go } \`/card\``, 'hello has an unknown $other'],
    [`${GO}hello = { $name } Los \`/card\``, 'hello does not quote { button-go }'],
    [`${GO}hello = { $name } { button-go } \`/karte\``, 'hello lacks `/card`'],
    [`${GO}hello = { $name } { button-go } \`/card\`\nbye = Tschüss`, 'bye is not in the English'],
  ])('what is wrong in %j', (text, problem) => {
    expect(translationProblems(ENGLISH, files(text))).toEqual([`a.ftl: ${problem}`]);
  });

  test('a translation whose English has changed since', () => {
    const checked = fingerprintsOf(files('one = One\ntwo = Two'));
    expect(outdatedMessages(files('# A note\none = One\ntwo = Two!'), checked)).toEqual([
      "a.ftl: two has not been checked against today's English",
    ]);
  });

  test('a message that nothing uses', () => {
    expect(unusedMessages(ENGLISH, "say('other')")).toEqual(['a.ftl: hello is not used']);
  });
});

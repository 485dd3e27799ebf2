import { describe } from 'vitest';
import { twins as afterHours } from './after-hours-twins.ts';
import { twins as missionVote } from './mission-vote-twins.ts';
import { ofMotions } from './motion-twins.ts';
import { testTwins } from './twin-run.ts';
import { acrossDawn } from './village-twins.ts';

const LANGUAGES = ['ja', 'en', 'fr', 'pt-BR', 'es', 'ja', 'fr', 'en', 'es'];

/** The same twins at a German table whose players read other languages. */
function inManyLanguages(twins) {
  const mixed = (twin) => ({
    ...twin,
    languages: LANGUAGES,
    options: { ...twin.options, language: 'de' },
  });
  return Object.fromEntries(Object.entries(twins).map(([secret, twin]) => [secret, mixed(twin)]));
}

describe.each(Object.entries({ missionVote, afterHours, acrossDawn, ofMotions }))(
  'with players in different languages, %s keeps secret',
  (_, twins) => testTwins(inManyLanguages(twins)),
);

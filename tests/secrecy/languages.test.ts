import { describe } from 'vitest';
import { twins as afterHours } from './after-hours-twins.ts';
import { twins as missionVote } from './mission-vote-twins.ts';
import { ofMotions } from './motion-twins.ts';
import { testTwins } from './twin-run.ts';
import { acrossDawn } from './village-twins.ts';

const LANGUAGES = ['ja', 'en', 'fr', 'pt-BR', 'es', 'de', 'fr', 'ja', 'es', 'de', 'pt-BR'];

/** The same twins, with a language for each player. Their stories read the channel in English. */
function inManyLanguages(twins) {
  return Object.fromEntries(
    Object.entries(twins).map(([secret, twin]) => [
      secret,
      { ...twin, options: { ...twin.options, language: 'en' }, languages: LANGUAGES },
    ]),
  );
}

describe.each(Object.entries({ missionVote, afterHours, acrossDawn, ofMotions }))(
  'with players in different languages, %s keeps secret',
  (_, twins) => testTwins(inManyLanguages(twins)),
);

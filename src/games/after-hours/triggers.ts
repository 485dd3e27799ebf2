import { lines } from '../../engine/text/text.ts';
import { inTableLanguage, say } from '../../engine/words/say.ts';
import type { Medium } from './options.ts';

/** In the game's language, since the whole table has to say and notice them. */
export function triggersFor(medium: Medium): string[] {
  const list = medium === 'video' ? 'on-camera' : 'heard';
  return inTableLanguage(() =>
    lines(say('after-hours-triggers-spoken'), say(`after-hours-triggers-${list}`)).split('\n'),
  );
}

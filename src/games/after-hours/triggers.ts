import { lines } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import type { Medium } from './options.ts';

/** The rules run in the game's language, so these are words that the whole table can say and notice. */
export function triggersFor(medium: Medium): string[] {
  const list = medium === 'video' ? 'on-camera' : 'heard';
  return lines(say('after-hours-triggers-spoken'), say(`after-hours-triggers-${list}`)).split('\n');
}

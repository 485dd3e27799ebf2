import { SECOND } from '../time/time.ts';
import { formatWallClock } from '../time/zones/zone-rules.ts';
import { say } from '../words/say.ts';

const EMOJI = /<a?(:\w+:)\d{17,20}>/g;
const COMMAND = /<(\/[^<>:]+):\d{17,20}>/g;
const MOMENT = /<t:(\d{9,10})(?::[a-z])?>/gi;
const MENTION = /<(@[!&]?|#)\d{17,20}>/g;
const ONE_PERSON = /^<@!?\d+>$/;

/** A mention holds only a number, so all that can be said is what kind of thing it names. */
function mentioned(sign: string): string {
  if (sign === '#') return say('mentioned-channel');
  return sign === '@&' ? say('mentioned-role') : say('mentioned-person');
}

export function hasMention(text: string): boolean {
  return text.search(MENTION) >= 0;
}

/** Words for the codes that Discord's app sends in place of what was picked while typing. */
export function withMarkupInWords(text: string): string {
  // That is how a player is named to a command, which needs the number.
  if (ONE_PERSON.test(text)) return text;
  return text
    .replace(EMOJI, '$1')
    .replace(COMMAND, '$1')
    .replace(MOMENT, (_, seconds: string) =>
      formatWallClock(Number(seconds) * SECOND, 'YYYY-MM-DD HH:mm [UTC]'),
    )
    .replace(MENTION, (_, sign: string) => mentioned(sign));
}

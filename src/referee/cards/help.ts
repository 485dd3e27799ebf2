import { lines } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { button, NO_GAME } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';

export const HELP_TOPICS = ['playing', 'hosting', 'moderating'] as const;

export function helpScreen(wanted?: string | null): Screen {
  const topic = HELP_TOPICS.find((one) => one === wanted) ?? 'playing';
  return {
    text: lines(`## ${say(`button-help-${topic}`)}`, say(`help-${topic}`)),
    buttons: HELP_TOPICS.map((one) => ({
      ...button(say(`button-help-${one}`), NO_GAME, 'help', one),
      tone: one === topic ? 'main' : undefined,
    })),
  };
}

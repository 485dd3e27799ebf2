import type { AnyGame } from '../../engine/contract/game.ts';
import { lines, paragraphs } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { button, NO_GAME } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';

/** What the bot says when it is added to a server. */
export function greeting(games: readonly AnyGame[]): Screen {
  return {
    text: paragraphs(
      say('greeting'),
      lines(...games.map(({ title, wording }) => `**${title()}**\n-# ${wording.summary()}`)),
      say('greeting-how'),
    ),
    buttons: games.map(({ id, title }) => button(title(), NO_GAME, 'open', id)),
  };
}

import type { AnyGame } from '../../engine/contract/game.ts';
import { lines, paragraphs } from '../../engine/text/text.ts';
import { button, NO_GAME } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';

/** What the bot says when it is added to a server. */
export function greeting(games: readonly AnyGame[]): Screen {
  return {
    text: paragraphs(
      '👋 Hello! I run games in which everyone has a secret role.',
      lines(...games.map(({ title, wording }) => `**${title()}**\n-# ${wording.summary()}`)),
      'Press a game to open it here, or type `/play` in any channel. If you are alone, I can fill the other seats.',
    ),
    buttons: games.map(({ id, title }) => button(title(), NO_GAME, 'open', id)),
  };
}

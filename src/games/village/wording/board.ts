import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { lines } from '../../../engine/text/text.ts';
import { type View, withPresence } from '../view.ts';
import { describeClock } from './clock.ts';

/** It stands below the dawn's report, so it is short enough to leave that in view. */
export function board(view: View, info: TableInfo): string {
  return lines(
    `**Turn ${view.turn}.** Press **My card** to play.`,
    view.election && '🗳️ The living vote for a new Mayor, with **Elect** on their cards.',
    describeClock(view, info),
    withPresence(view.villagers, 'open').length > 0 &&
      '🪑 A seat is open. Press **Take a seat** to play.',
    (view.hasLostPatience || view.escapeLoop) &&
      '-# If the game is stuck, `/host draw` can end it in a draw.',
  );
}

import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { lines } from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
import { type View, withPresence } from '../view.ts';
import { describeClock } from './clock.ts';

/** It stands below the dawn's report, so it is short enough to leave that in view. */
export function board(view: View, info: TableInfo): string {
  return lines(
    say('village-board', { turn: view.turn }),
    view.election && say('village-board-election'),
    describeClock(view, info),
    withPresence(view.villagers, 'open').length > 0 && say('village-board-open-seat'),
    (view.hasLostPatience || view.escapeLoop) && say('village-board-stuck'),
  );
}

import type { Draft } from './draft.ts';
import { HOW_TO_START } from './lobby-endings.ts';
import { describeStart } from './screens/lobby.ts';
import { seatedPeople, titleOf } from './table.ts';

/** A game is back after a reset or from a backup. Those who read only their DMs have to hear of it. */
export function tellOfReturn(draft: Draft, news: string): void {
  const { status, game, channelId, details } = draft.table;
  if (!game.season) return;
  // Nobody could join or leave meanwhile, and nobody expects a deal now.
  const isDayPast = details.startsAt !== null && details.startsAt <= draft.now;
  if (isDayPast) {
    draft.updateDetails({ startsAt: null, touchedAt: draft.now });
    draft.announce(`Its day has passed. Host: ${HOW_TO_START}`);
  }
  const next = status === 'lobby' ? ` ${describeStart(draft.table)}` : '';
  draft.notify(
    seatedPeople(draft.table),
    `${titleOf(draft.table)}: ${news}${next} <#${channelId}>`,
  );
}

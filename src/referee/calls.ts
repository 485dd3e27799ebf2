import { named } from '../engine/text.ts';
import type { Draft } from './draft.ts';
import { holdersOf, infoOf, publicView, standingOf } from './table.ts';

/** Gives the table its full time to notice, from now. */
export function planCall(draft: Draft): void {
  const { table, now } = draft;
  const { callsAfter } = table.game.pace;
  if (callsAfter === null) return;
  const isWaiting = holdersOf(table, standingOf(table).holdingUp).length > 0;
  draft.updateDetails({ callAt: isWaiting ? now + callsAfter : null, waitingSince: now });
}

/** Once in a step. It goes by the public view alone, so it can single nobody out whom the board does not. */
export function callStragglers(draft: Draft): void {
  const { table } = draft;
  const { holdingUp } = standingOf(table);
  const ping = holdersOf(table, holdingUp);
  draft.updateDetails({ callAt: null });
  if (ping.length === 0) return;
  const call = table.game.wording.call(publicView(table));
  draft.announce(`⏳ **${named(holdingUp, infoOf(table))}**, ${call}`, { ping, isTransient: true });
}

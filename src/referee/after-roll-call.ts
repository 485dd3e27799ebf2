import type { Context } from './action.ts';
import type { Draft } from './draft.ts';
import { startIfPossible } from './lobby-endings.ts';
import { rotateIn, seatFromLine } from './lobby-seats.ts';
import { makeOffers } from './open-seats.ts';
import { stepOf } from './table.ts';

/** Once all are accounted for, this does what was waiting to learn who is still in the server. */
export function afterRollCall(context: Context, draft: Draft): void {
  const { status, details } = draft.table;
  const { rollCall } = details;
  if (rollCall === null || rollCall.userIds.length > 0) return;
  draft.updateDetails({ rollCall: null });
  if (status === 'running') makeOffers(draft, rollCall.offersFrom ?? stepOf(draft.table) + 1);
  if (status !== 'lobby') return;
  if (rollCall.rotates) rotateIn(context, draft);
  else seatFromLine(context, draft);
  if (rollCall.deals) startIfPossible(draft);
}

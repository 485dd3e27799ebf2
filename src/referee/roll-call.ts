import { SECOND } from '../engine/time.ts';
import type { RollCall } from './details.ts';
import type { Draft } from './draft.ts';
import type { Table } from './table.ts';

// Discord does not say when a member leaves, so it is asked before anybody is given a seat.

/** It is never worth holding a table up for longer. */
export const LONGEST_ROLL_CALL = 20 * SECOND;

/** Asks about these people. What is to follow is done by `afterRollCall`, once all are accounted for. */
export function callRoll(
  draft: Draft,
  asked: readonly string[],
  next: Omit<RollCall, 'userIds' | 'until'> = {},
): void {
  const underWay = draft.table.details.rollCall;
  const added = asked.filter((userId) => !underWay?.userIds.includes(userId));
  const userIds = [...(underWay?.userIds ?? []), ...added];
  const until = underWay?.until ?? draft.now + LONGEST_ROLL_CALL;
  draft.updateDetails({ rollCall: { ...underWay, ...next, userIds, until } });
  for (const userId of added) draft.dms.push({ userId, kind: 'check-membership' });
}

export function waitingPeople({ details }: Table): string[] {
  return details.waiting.map(({ userId }) => userId);
}

/** Discord has not answered in time, so the rest count as present. */
export function cutRollCallShort(draft: Draft): void {
  const { rollCall } = draft.table.details;
  draft.updateDetails({ rollCall: rollCall && { ...rollCall, userIds: [] } });
}

import { SECOND } from '../../engine/time/time.ts';
import type { RollCall } from './details.ts';
import type { Draft } from './draft.ts';
import type { Timer } from './timer.ts';

// Discord does not say when a member leaves, so it is asked before anybody is given a seat.

const LONGEST_ROLL_CALL = 20 * SECOND;

/** Asks Discord whether these people are still in the server. `afterRollCall` then does what `next` says. */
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
  // One task asks about them all. Like every task, it is filed under a person.
  draft.sendDms(added.slice(0, 1), 'roll-call');
}

export function checkHost(draft: Draft): void {
  const { hostId: userId } = draft.table;
  if (userId !== null) draft.sendDms([userId], 'check-membership');
  draft.updateFeature('hosting', { hostSeenAt: draft.now });
}

export const rollCallTimer: Timer = {
  dueAt: ({ details }) => details.rollCall?.until ?? null,
  // Discord has not answered in time, so the rest count as present until it does.
  fire(draft) {
    draft.sendDms(draft.table.details.rollCall?.userIds ?? [], 'check-membership');
    updateRollCall(draft, { userIds: [] });
  },
  afterGap: (draft) => updateRollCall(draft, { until: draft.now + LONGEST_ROLL_CALL }),
};

/** Does nothing unless a roll call is under way. */
export function updateRollCall(draft: Draft, changes: Partial<RollCall>): void {
  const { rollCall } = draft.table.details;
  if (rollCall) draft.updateDetails({ rollCall: { ...rollCall, ...changes } });
}

import { type Context, type Decision, noReply } from '../action.ts';
import { change } from '../change.ts';
import { holdUnshownCountdown } from '../countdown.ts';
import { settledTable } from '../lookup.ts';

/** Discord has shown a board with the countdown that opened at that time, so it runs from now. */
export function countdownShown(context: Context, gameId: string, openedAt: number): Decision<void> {
  const table = settledTable(context, gameId);
  const before = table?.status === 'running' ? table.details.countdown : null;
  if (!table || before?.openedAt !== openedAt || before.isShown) return noReply();

  return change(context, table, { action: 'countdown-shown', request: null }, (draft) => {
    holdUnshownCountdown(draft, context.now);
    const { countdown } = draft.table.details;
    draft.updateDetails({ countdown: countdown && { ...countdown, isShown: true } });
  });
}

import { dealTimer, repostTimer } from '../lobby/timers.ts';
import { motionTimer } from '../motions/timers.ts';
import { countdownTimer, gameDeadline, nudgeTimer, rulesTimer } from '../play/timers.ts';
import { hostCheckTimer } from '../seating/timers.ts';
import type { Draft } from '../table/draft.ts';
import { rollCallTimer } from '../table/roll-call.ts';
import { isInPlay, type Table } from '../table/table.ts';
import { earliest, isDue, type Timer } from '../table/timer.ts';
import { idleTableTimer, unusedGameTimer } from '../upkeep/timers.ts';

/** Timers that are due together fire in this order. */
const TIMERS: readonly Timer[] = [
  rollCallTimer,
  dealTimer,
  rulesTimer,
  countdownTimer,
  hostCheckTimer,
  unusedGameTimer,
  nudgeTimer,
  idleTableTimer,
  repostTimer,
  motionTimer,
];

/** Applies any outage, then fires every timer that is due. */
export function settle(draft: Draft): void {
  hearOfOutage(draft);
  for (const timer of TIMERS) {
    if (isInPlay(draft.table) && isDue(timer.dueAt(draft.table), draft.now)) timer.fire(draft);
  }
}

export function hearOfOutage(draft: Draft): void {
  const { outageFrom: from, outageUntil: until } = draft.table;
  if (from === null || until === null) return;
  draft.update({ outageFrom: null, outageUntil: null });
  for (const timer of TIMERS) timer.afterGap?.(draft, { from, until });
}

export function nextTimes(table: Table): Pick<Table, 'wakeAt' | 'deadlineAt'> {
  if (!isInPlay(table)) return { wakeAt: table.wakeAt, deadlineAt: null };
  return {
    wakeAt: earliest([table.outageUntil, ...TIMERS.map((timer) => timer.dueAt(table))]),
    deadlineAt: earliest([gameDeadline(table), motionTimer.dueAt(table)]),
  };
}

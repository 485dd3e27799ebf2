import { closingOf, passesAtItsEnd, passesAtOnce, waitsForResume } from '../motions/count.ts';
import { closeMotion, type MotionOutcome } from '../motions/open-and-close.ts';
import type { Motion } from '../motions/stored.ts';
import type { Context } from '../table/action.ts';
import { Draft } from '../table/draft.ts';
import type { Table } from '../table/table.ts';
import { carryOut, obstacleTo } from './carry-out.ts';

/** An objection never closes a motion before its time, since the moment would say who made it. */
function outcomeOfMotion(context: Context, table: Table, motion: Motion): MotionOutcome | null {
  if (obstacleTo(context, table, motion.act) !== null) return 'lapsed';
  if (waitsForResume(table, motion.act)) return null;
  if (passesAtOnce(table, motion)) return 'passed';
  const closing = closingOf(table, motion);
  if (closing === null || closing > context.now) return null;
  return passesAtItsEnd(table, motion) ? 'passed' : 'failed';
}

/** Counts the open motions, and closes the first that is decided. Null if none is. */
export function closeDecidedMotion(context: Context, table: Table): Draft | null {
  // Wait until a pending outage has been applied, since that gives the motions more time.
  if (table.status !== 'running' || table.outageFrom !== null) return null;
  for (const motion of table.details.motions.open) {
    const outcome = outcomeOfMotion(context, table, motion);
    if (!outcome) continue;
    const draft = new Draft(context, table);
    closeMotion(draft, motion, outcome);
    if (outcome === 'passed') carryOut(draft, motion.act);
    return draft;
  }
  return null;
}

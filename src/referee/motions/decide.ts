import { type Context, type Decision, decision } from '../action.ts';
import { Draft } from '../draft.ts';
import { carryOut, obstacleTo } from '../hosting/carry-out.ts';
import type { Table } from '../table.ts';
import { closingOf, passesAtItsEnd, passesAtOnce, waitsForResume } from './count.ts';
import { closeMotion, type MotionOutcome } from './open-and-close.ts';
import type { Motion } from './schema.ts';

interface Verdict {
  readonly motion: Motion;
  readonly outcome: MotionOutcome;
}

/** An objection never closes a motion before its time, since the moment would say who made it. */
function outcomeOfMotion(context: Context, table: Table, motion: Motion): MotionOutcome | null {
  if (obstacleTo(context, table, motion.act) !== null) return 'lapsed';
  if (waitsForResume(table, motion.act)) return null;
  if (passesAtOnce(table, motion)) return 'passed';
  const closing = closingOf(table, motion);
  if (closing === null || closing > context.now) return null;
  return passesAtItsEnd(table, motion) ? 'passed' : 'failed';
}

function nextVerdict(context: Context, table: Table): Verdict | null {
  if (table.status !== 'running') return null;
  for (const motion of table.details.motions) {
    const outcome = outcomeOfMotion(context, table, motion);
    if (outcome) return { motion, outcome };
  }
  return null;
}

/** Counts every open motion again, and closes those that are decided. Replies with the table after that. */
export function decideMotions(context: Context, table: Table): Decision<Table> {
  const verdict = nextVerdict(context, table);
  if (!verdict) return decision(table);
  const { motion, outcome } = verdict;
  const draft = new Draft(table, context.now);
  closeMotion(draft, motion, outcome);
  if (outcome === 'passed') carryOut(draft, motion.act);
  const effects = draft.toEffects(table, { action: 'close-motion', request: null });
  const rest = decideMotions(context, draft.table);
  return decision(rest.reply, ...effects, ...rest.effects);
}

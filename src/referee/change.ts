import type { Context, Decision } from './action.ts';
import { afterRollCall } from './after-roll-call.ts';
import { Draft } from './draft.ts';
import type { Cause } from './effects.ts';
import { eraseAtEnd } from './erasing/erase.ts';
import { decideMotions } from './motions/decide.ts';
import type { Table } from './table.ts';

/** Hands `work` a draft of the table, and decides on what it made of that and on all that follows. */
export function change<Reply>(
  context: Context,
  table: Table,
  cause: Cause,
  work: (draft: Draft) => Reply,
): Decision<Reply> {
  const draft = new Draft(table, context.now);
  const reply = work(draft);
  afterRollCall(context, draft);
  const effects = draft.toEffects(table, cause);

  const { reply: after, effects: ofMotions } = decideMotions(context, draft.table);
  const hasEnded = table.status !== 'finished' && after.status === 'finished';
  const all = [...effects, ...ofMotions];
  return { reply, effects: hasEnded ? [...all, ...eraseAtEnd(context, after, all)] : all };
}

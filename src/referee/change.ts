import type { Context, Decision } from './action.ts';
import { Draft } from './draft.ts';
import type { Cause } from './effects.ts';
import { decideMotions } from './motions/decide.ts';
import type { Table } from './table.ts';

/** Hands `work` a draft of the table, and decides on what it made of that. */
export function change<Reply>(
  context: Context,
  table: Table,
  cause: Cause,
  work: (draft: Draft) => Reply,
): Decision<Reply> {
  const draft = new Draft(table, context.now);
  const reply = work(draft);
  const effects = draft.toEffects(table, cause);
  return { reply, effects: [...effects, ...decideMotions(context, draft.table)] };
}

import { closeDecidedMotion } from '../hosting/decide-motions.ts';
import { rotateIn, seatFromLine } from '../lobby/seats.ts';
import { startIfPossible } from '../lobby/start.ts';
import type { Context } from '../table/action.ts';
import type { Draft } from '../table/draft.ts';
import type { Cause, Effect } from '../table/effects.ts';
import { stepOf } from '../table/table.ts';
import { publishLastWords } from '../talk/last-words.ts';
import { eraseAtEnd } from '../upkeep/erase.ts';
import { noteActivity } from '../upkeep/timers.ts';
import { makeOffers } from '../waiting/offers.ts';
import { nextTimes } from './timers.ts';

export function finish(context: Context, draft: Draft, cause: Cause): Effect[] {
  afterRollCall(context, draft);
  // A private message changes no table, and must not close a motion: the timing would betray that it was sent.
  const mayCloseMotions = cause.request === null || draft.table !== draft.before;
  const effects = effectsOf(context, draft, cause);

  let { table } = draft;
  while (mayCloseMotions) {
    const closing = closeDecidedMotion(context, table);
    if (!closing) break;
    effects.push(...effectsOf(context, closing, { action: 'close-motion', request: null }));
    table = closing.table;
  }
  const hasEnded = draft.before?.status !== 'finished' && table.status === 'finished';
  return hasEnded ? [...effects, ...eraseAtEnd(context, table, effects)] : effects;
}

/** The draft's effects, after updating the columns that are derived from the rest of the table. */
function effectsOf(context: Context, draft: Draft, cause: Cause): Effect[] {
  const { request } = cause;
  publishLastWords(context, draft);
  noteActivity(draft, request);
  const { game, status, channelId, isUnrestricted } = draft.table;
  draft.update({
    urgent: game.pace.urgent || status === 'lobby',
    isUnrestricted:
      isUnrestricted && (request?.channelId !== channelId || request.isUnrestricted()),
    ...nextTimes(draft.table),
  });
  return draft.toEffects(cause);
}

/** Does what was waiting to learn who is still in the server, once Discord has answered for all. */
function afterRollCall(context: Context, draft: Draft): void {
  const { status, details } = draft.table;
  const { rollCall } = details;
  if (rollCall === null || rollCall.userIds.length > 0) return;
  draft.updateDetails({ rollCall: null });
  if (status === 'running') makeOffers(draft, rollCall.offersFrom ?? stepOf(draft.table) + 1);
  if (status !== 'lobby') return;
  if (rollCall.rotates) rotateIn(context, draft);
  else seatFromLine(context, draft);
  if (rollCall.deals) startIfPossible(draft, rollCall);
}

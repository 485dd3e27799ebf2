import { type Context, type Decision, decision } from '../action.ts';
import type { Draft } from '../draft.ts';
import type { Request } from '../request.ts';

/** Gives a new player's DMs a fresh try, and has their first DM follow their own press. */
export function prepareDms(context: Context, draft: Draft, userId: string): void {
  const { dms, dmChannelId } = context.stored.people.get(userId);
  if (dms === 'off') return;
  if (dms !== 'on') draft.effects.push({ type: 'update-contact', userId, changes: { dms: 'on' } });
  if (dmChannelId === null) draft.dms.push({ userId, kind: 'welcome' });
}

/** Without a wish, it switches to the other setting. */
export function setDms(context: Context, request: Request, wanted: boolean | null): Decision {
  const userId = request.person.id;
  const on = wanted ?? context.stored.people.get(userId).dms !== 'on';
  const text = on
    ? 'DMs are **on**: your cards and reminders will come by DM as well.'
    : 'DMs are **off**, also about games that you host. **My card** on the board, or `/card`, has everything you need.';
  return decision(
    { text },
    { type: 'update-contact', userId, changes: { dms: on ? 'on' : 'off' } },
  );
}

import { DAY } from '../../engine/time/time.ts';
import { say } from '../../engine/words/say.ts';
import type { StoreReader } from '../../store/store.ts';
import { type Context, type Decision, decision } from './action.ts';
import type { Draft } from './draft.ts';
import type { Request } from './request.ts';

/** Only an appeal lifts a quarantine, and Discord does not say when. So first DMs are tried again each day. */
const BETWEEN_TRIES = DAY;

export const QUARANTINE_ADVICE =
  'Discord has quarantined this bot (20026), so it sends no DMs to anybody new. They find their cards under ' +
  '"My card". Appeal at https://dis.gd/app-quarantine; the bot tries again each day until that is ' +
  'lifted.';

interface Moment {
  readonly stored: Pick<StoreReader, 'installation' | 'people'>;
  readonly now: number;
}

/** Whether this person would need a first DM, and Discord has lately refused to let the bot send any. */
export function isQuarantinedFrom({ stored, now }: Moment, userId: string): boolean {
  const since = stored.installation.get('quarantined-at');
  return (
    since !== undefined &&
    isRecentRefusal(since, now) &&
    stored.people.get(userId).dmChannelId === null
  );
}

export function isRecentRefusal(quarantinedAt: string, now: number): boolean {
  return Math.abs(now - Number(quarantinedAt)) < BETWEEN_TRIES;
}

/** For a player who would otherwise wait for a DM. */
export function quarantineNote(moment: Moment, userId: string): string | undefined {
  if (!isQuarantinedFrom(moment, userId)) return undefined;
  return say('dms-quarantined');
}

/** Tries a new player's closed DMs again, and sends a welcome so that their first DM follows their own press. */
export function prepareDms(context: Context, draft: Draft, userId: string): void {
  const { dms, dmChannelId } = context.stored.people.get(userId);
  if (dms === 'off') return;
  if (dms !== 'on') draft.add({ type: 'update-contact', userId, changes: { dms: 'on' } });
  if (dmChannelId === null) draft.sendDms([userId], 'welcome');
}

/** Toggles the setting if `wanted` is null. */
export function setDms(context: Context, request: Request, wanted: boolean | null): Decision {
  const userId = request.person.id;
  const on = wanted ?? context.stored.people.get(userId).dms !== 'on';
  const text = on ? say('dms-on') : say('dms-off');
  return decision(
    { text },
    { type: 'update-contact', userId, changes: { dms: on ? 'on' : 'off' } },
  );
}

import { RESTJSONErrorCodes as Codes, DiscordAPIError, RateLimitError } from 'discord.js';
import { MINUTE, SECOND } from '../../engine/time/time.ts';
import type { Blockage } from '../../referee/service/outbox.ts';

/** A 429 from a proxy may name no time, and too many 429s get the address banned. */
const WAIT_WHEN_UNTOLD = 5 * SECOND;

/** Discord answers with it, though its list of codes lacks it. */
const QUARANTINED = 20026;
const UNAUTHORIZED = 401;

/** Discord's error codes, grouped by what the courier does about them. */
const MEANINGS = {
  'channel-gone': [Codes.UnknownChannel, Codes.UnknownGuild],
  forbidden: [
    Codes.MissingAccess,
    Codes.MissingPermissions,
    Codes.ThreadLocked,
    Codes.MaximumActiveThreads,
    Codes.CannotSendMessagesInNonTextChannel,
  ],
  'message-gone': [Codes.UnknownMessage],
  /** It stops an edit. A deletion works and a new message reopens the thread, unless it is locked. */
  archived: [Codes.InvalidActionOnArchivedThread],
  'content-refused': [
    Codes.MessageWasBlockedByAutomaticModeration,
    Codes.MessageBlockedByHarmfulLinksFilter,
  ],
  'dms-closed': [
    Codes.CannotSendMessagesToThisUser,
    Codes.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds,
  ],
  'opening-too-fast': [Codes.OpeningDirectMessagesTooFast],
  quarantined: [QUARANTINED],
  'member-gone': [Codes.UnknownMember, Codes.UnknownUser],
} satisfies Record<string, number[]>;

export function means(error: unknown, ...meanings: (keyof typeof MEANINGS)[]): boolean {
  if (!(error instanceof DiscordAPIError)) return false;
  return meanings.some((meaning) => MEANINGS[meaning].some((code) => code === error.code));
}

export function blockageOf(error: unknown): Blockage | null {
  if (means(error, 'channel-gone')) return 'gone';
  return means(error, 'forbidden', 'archived') ? 'forbidden' : null;
}

/** How long Discord asked us to wait, or null if that is not what went wrong. */
export function askedToWait(error: unknown): number | null {
  if (!(error instanceof RateLimitError)) return null;
  return error.retryAfter > 0 ? error.retryAfter : WAIT_WHEN_UNTOLD;
}

/** Discord said no. After a time-out or a server error, the request may have taken effect. */
export function hadNoEffect(error: unknown): boolean {
  return error instanceof DiscordAPIError || error instanceof RateLimitError;
}

/** The same request would get the same answer. A rejected token says nothing against the request. */
export function isRefusedForGood(error: unknown): boolean {
  return error instanceof DiscordAPIError && error.status !== UNAUTHORIZED;
}

/** From a second, doubling to a quarter of an hour. */
export function backOff(failures: number): number {
  return Math.min(SECOND * 2 ** (failures - 1), 15 * MINUTE);
}

import { RESTJSONErrorCodes as Codes, DiscordAPIError, RateLimitError } from 'discord.js';
import { MINUTE, SECOND } from '../../engine/time.ts';
import type { Blockage } from '../../store/games.ts';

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
  /** A new message still gets through, and reopens an archived thread. */
  'cannot-edit': [
    Codes.InvalidActionOnArchivedThread,
    Codes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  ],
  'content-refused': [
    Codes.MessageWasBlockedByAutomaticModeration,
    Codes.MessageBlockedByHarmfulLinksFilter,
    Codes.InvalidFormBodyOrContentType,
  ],
  'dms-closed': [
    Codes.CannotSendMessagesToThisUser,
    Codes.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds,
  ],
  'opening-too-fast': [Codes.OpeningDirectMessagesTooFast],
  'member-gone': [Codes.UnknownMember, Codes.UnknownUser],
} satisfies Record<string, number[]>;

export function means(error: unknown, ...meanings: (keyof typeof MEANINGS)[]): boolean {
  if (!(error instanceof DiscordAPIError)) return false;
  return meanings.some((meaning) => MEANINGS[meaning].some((code) => code === error.code));
}

export function blockageOf(error: unknown): Blockage | null {
  if (means(error, 'channel-gone')) return 'gone';
  return means(error, 'forbidden') ? 'forbidden' : null;
}

/** How long Discord asked us to wait, or null if that is not what went wrong. */
export function askedToWait(error: unknown): number | null {
  return error instanceof RateLimitError ? error.retryAfter : null;
}

/** From a second, doubling to a quarter of an hour. */
export function backOff(failures: number): number {
  return Math.min(SECOND * 2 ** (failures - 1), 15 * MINUTE);
}

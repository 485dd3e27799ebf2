import { RESTJSONErrorCodes as Codes, DiscordAPIError } from 'discord.js';
import { askedToWait, means } from '../../discord/courier/errors.ts';
import { isRejectedPayload, rejectedFields } from '../../discord/messages/rejected-payload.ts';
import { SECOND } from '../../engine/time/time.ts';
import { describeError } from '../../support/log.ts';

const REOPEN = 'The thread is locked or archived. Have a moderator reopen it.';
const TOO_LARGE = 'The file is too large for this server. Please report this line.';

const CURES: Partial<Record<number | string, string>> = {
  [Codes.UnknownChannel]:
    'There is no such channel. The id may be that of a server or a message: right-click the ' +
    'channel and pick Copy Link.',
  [Codes.MissingAccess]:
    'The bot cannot see the channel. Add it to the server with the invite link above, and allow ' +
    'it View Channel there, and Connect in a voice channel. In a private thread, mention the bot.',
  [Codes.MissingPermissions]:
    'Allow the bot Send Messages in the channel’s settings, or Send Messages in Threads for a thread.',
  [Codes.ThreadLocked]: REOPEN,
  [Codes.InvalidActionOnArchivedThread]: REOPEN,
  [Codes.MaximumActiveThreads]: 'The server has too many active threads. Close some.',
  [Codes.UnknownMessage]: 'Somebody, or another bot, deleted it first. Exempt this bot from that.',
  [Codes.RequestEntityTooLarge]: TOO_LARGE,
  [Codes.FileUploadedExceedsMaximumSize]: TOO_LARGE,
};

function cureOf(error: DiscordAPIError, hasFile: boolean): string {
  const { code } = error;
  if (isRejectedPayload(error)) {
    const fields = rejectedFields(error).join(', ') || 'no field named';
    return `It is malformed (${fields}). This is a bug in Nightjar, so please report this line.`;
  }
  if (means(error, 'content-refused')) {
    return 'A filter blocked it. Look at the rules under Server Settings, AutoMod.';
  }
  if (hasFile && code === Codes.MissingPermissions) {
    return 'Allow the bot Attach Files in the channel’s settings.';
  }
  return CURES[code] ?? 'Nightjar knows no cure for that, so please report this line.';
}

/** `act` follows "refused to": "post it". */
export function explainFailure(act: string, error: unknown, { hasFile = false } = {}): string {
  if (error instanceof DiscordAPIError) {
    const code = error.code || `HTTP ${error.status}`;
    return `Discord refused to ${act} (${code}). ${cureOf(error, hasFile)}`;
  }
  const wait = askedToWait(error);
  if (wait !== null) {
    return (
      `Discord refused to ${act} for ${Math.ceil(wait / SECOND)} seconds (429). Try again after ` +
      'that, and turn off any slowmode in the channel.'
    );
  }
  const { name, code, status } = describeError(error);
  return `Discord did not answer the request to ${act} (${status ?? code ?? name}). Check the network, and try again.`;
}

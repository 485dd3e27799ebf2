import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';
import { describeError, type Logger } from '../../support/log.ts';

const MOST_FIELDS = 10;
/** Discord's own keys and codes. Anything else could be an echo of what we sent. */
const PATH_PART = /^[a-z_]{1,32}$|^\d{1,3}$/;
const CODE = /^[A-Z_\d]{1,80}$/;

/** Discord found a request malformed (50035). That is a bug of ours, and a retry would not help. */
export function isRejectedPayload(error: unknown): error is DiscordAPIError {
  return (
    error instanceof DiscordAPIError &&
    error.code === RESTJSONErrorCodes.InvalidFormBodyOrContentType
  );
}

/** "components.0.content: BASE_TYPE_MAX_LENGTH". The messages beside the codes can quote values. */
function faultyFields(errors: unknown, path: readonly string[] = []): string[] {
  if (typeof errors !== 'object' || errors === null) return [];
  return Object.entries(errors).flatMap(([key, inner]) => {
    if (key !== '_errors' || !Array.isArray(inner)) {
      return faultyFields(inner, [...path, PATH_PART.test(key) ? key : '?']);
    }
    return inner.map(({ code }) => `${path.join('.')}: ${CODE.test(code) ? code : '?'}`);
  });
}

export function rejectedFields({ rawError }: DiscordAPIError): string[] {
  return faultyFields('errors' in rawError ? rawError.errors : null).slice(0, MOST_FIELDS);
}

export function logRejectedPayload(log: Logger, error: DiscordAPIError, gameId?: string): void {
  log.error(
    { gameId, fields: rejectedFields(error), error: describeError(error) },
    'Discord rejected a message as malformed. This is a bug in Nightjar, so please report this line',
  );
}

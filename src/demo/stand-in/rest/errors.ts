import { errorTree, type FieldError } from './field-errors.ts';

/** HTTP status, Discord's JSON error code and its message. */
const ERRORS = {
  unauthorized: [401, 0, '401: Unauthorized'],
  unknownRoute: [404, 0, '404: Not Found'],
  serverError: [500, 0, '500: Internal Server Error'],
  unknownApplication: [404, 10002, 'Unknown Application'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownGuild: [404, 10004, 'Unknown Guild'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownUser: [404, 10013, 'Unknown User'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  quarantined: [
    403,
    20026,
    'Your bot has been flagged by our anti-spam system for abusive behavior.',
  ],
  tooManyEdits: [429, 30046, 'Maximum number of edits to messages older than 1 hour reached.'],
  openingDmsTooFast: [403, 40003, 'You are opening direct messages too fast'],
  tooLarge: [413, 40005, 'Request entity too large'],
  alreadyAcknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  missingAccess: [403, 50001, 'Missing Access'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  closedDms: [403, 50007, 'Cannot send messages to this user'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  expiredToken: [401, 50027, 'Invalid Webhook Token'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  archivedThread: [400, 50083, 'Thread is archived'],
  invalidJson: [400, 50109, 'The request body contains invalid JSON.'],
  entryPointRemoved: [
    400,
    50240,
    "You cannot remove this app's Entry Point command in a bulk update operation.",
  ],
  noSharedServer: [403, 50278, 'Cannot send messages to this user due to having no mutual guilds'],
  lockedThread: [403, 160005, 'Thread is locked'],
  autoMod: [400, 200000, 'Message was blocked by automatic moderation'],
} as const;

export type ErrorName = keyof typeof ERRORS;

/**
 * Discord's refusal of a request. One with `breaches` is the bot's own fault and is recorded as a
 * violation; one without is a circumstance that the bot has to live with, such as closed DMs.
 */
export class Refusal extends Error {
  readonly status: number;
  readonly code: number;
  readonly breaches: readonly string[];

  constructor(name: ErrorName, ...breaches: string[]) {
    const [status, code, message] = ERRORS[name];
    super(message);
    this.status = status;
    this.code = code;
    this.breaches = breaches;
  }

  toJSON(): object {
    return { code: this.code, message: this.message };
  }
}

/** A 50035, which says what is wrong with each field. */
export class InvalidBody extends Refusal {
  readonly #errors: readonly FieldError[];

  constructor(errors: readonly FieldError[], breaches: readonly string[]) {
    super('invalidBody', ...breaches);
    this.#errors = errors;
  }

  override toJSON(): object {
    return { ...super.toJSON(), errors: errorTree(this.#errors) };
  }
}

/** For breaches that are no single field's. */
export function invalidBody(...breaches: string[]): InvalidBody {
  const errors = breaches.map((message) => ({ path: '', code: 'STAND_IN', message }));
  return new InvalidBody(errors, breaches);
}

export function refuseIfInvalid(problems: readonly string[]): void {
  if (problems.length > 0) throw invalidBody(...problems);
}

/** Something that Discord's own app would not let a person do, so the bot never hears of it. */
export class NotPossible extends Error {}

export interface Person {
  readonly id: string;
  /** The server display name, as typed. */
  readonly name: string;
  /** Stands in for a display name that shows nothing. */
  readonly username: string;
}

/** What keeps the bot out of a channel in which its permissions look right. */
export interface Barrier {
  readonly cure: string;
  /** Until Discord has been asked, it is only suspected. */
  readonly isConfirmed: boolean;
}

/** One interaction: who, where, and with what rights. All of it comes from Discord. */
export interface Request {
  readonly id: string;
  readonly person: Person;
  /** Null in a DM. */
  readonly guildId: string | null;
  readonly channelId: string;
  readonly inThread: boolean;
  /** Whether the person has Manage Messages in that channel. */
  moderates(channelId: string): boolean;
  /** Whether the person is known to be able to see that channel. */
  sees(channelId: string): boolean;
  /** The permissions that the bot needs here and lacks, by their names in Discord's settings. */
  botLacks(needs: { pictures: boolean }): string[];
  readonly barrier?: Barrier;
}

/** Said privately to whoever asked. Throwing one undoes the whole change. */
export class Refusal extends Error {}

/** An action cannot wait for Discord. It throws this, and is run again once Discord has been asked. */
export class BarrierUnchecked extends Error {}

export function guildOf(request: Request): string {
  if (request.guildId === null) throw new Refusal('That works in a server, not in DMs.');
  return request.guildId;
}

/** The same request may well work later, such as when a pause is over. */
export class PassingRefusal extends Refusal {}

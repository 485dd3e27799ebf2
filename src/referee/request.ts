export interface Person {
  readonly id: string;
  /** The server display name, as typed. */
  readonly name: string;
  /** Stands in for a display name that shows nothing. */
  readonly username: string;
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
  /** The permissions that the bot needs here and lacks, by their names in Discord's settings. */
  botLacks(needs: { pictures: boolean }): string[];
}

/** Said privately to whoever asked. Throwing one undoes the whole change. */
export class Refusal extends Error {}

export function guildOf(request: Request): string {
  if (request.guildId === null) throw new Refusal('That works in a server, not in DMs.');
  return request.guildId;
}

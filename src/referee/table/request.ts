import type { Language } from '../../engine/words/languages.ts';
import type { Phrase } from '../../engine/words/say.ts';
import { say } from '../../engine/words/say.ts';

export interface Person {
  readonly id: string;
  /** The server display name, as typed. */
  readonly name: string;
  /** Stands in for a display name that shows nothing. */
  readonly username: string;
}

/** What keeps the bot out of a channel in which its permissions look right. */
export interface Barrier {
  readonly cure: Phrase;
  /** False while the barrier is only suspected, before Discord has been asked. */
  readonly isConfirmed: boolean;
}

/** What a person may do in one channel. Whoever cannot see it may do nothing. */
export interface Rights {
  readonly sees: boolean;
  /** They can read what was said there earlier. */
  readonly reads: boolean;
  readonly writes: boolean;
  readonly moderates: boolean;
}

export const NO_RIGHTS: Rights = { sees: false, reads: false, writes: false, moderates: false };

/** One interaction: who, where, and with what rights. All of it comes from Discord. */
export interface Request {
  readonly id: string;
  readonly person: Person;
  /** That of their app, or English if the bot does not speak that. */
  readonly discordLanguage: Language;
  /** Null in a DM. */
  readonly guildId: string | null;
  readonly channelId: string;
  readonly inThread: boolean;
  /** If the channel is gone and `wasUnrestricted`, the person's rights in the server as a whole count. */
  rightsIn(channelId: string, wasUnrestricted?: boolean): Rights;
  /** Whether this channel keeps nobody out whom the server as a whole lets in. */
  isUnrestricted(): boolean;
  /** The permissions that the bot needs here and lacks, by their names in Discord's settings. */
  botLacks(needs: { pictures: boolean }): string[];
  readonly barrier?: Barrier;
}

/** Said privately to whoever asked. Throwing one undoes the whole change. */
export class Refusal extends Error {}

/** An action cannot wait for Discord, so it throws this. The router checks the barrier and runs the action again. */
export class BarrierUnchecked extends Error {}

export function guildOf(request: Request): string {
  if (request.guildId === null) throw new Refusal(say('only-in-a-server'));
  return request.guildId;
}

/** The same request may well work later, such as when a pause is over. */
export class PassingRefusal extends Refusal {}

import type { APIStringSelectComponent } from 'discord.js';
import type { Person, Request } from '../../referee/table/request.ts';

/** A command's options by name. Each is null when it was left out. */
export interface Options {
  string(name: string): string | null;
  integer(name: string): number | null;
  boolean(name: string): boolean | null;
  person(name: string): (Person & { readonly isBot: boolean }) | null;
}

interface Interaction {
  readonly request: Request;
  readonly token: string;
  readonly applicationId: string;
}

export interface Invocation extends Interaction {
  readonly kind: 'command' | 'autocomplete';
  readonly command: string;
  readonly subcommand: string | null;
  readonly options: Options;
  /** For autocomplete: the option in question, and what has been typed into it so far. */
  readonly focused: string;
  readonly typed: string;
  describeChannel(channelId: string): string;
}

/** A menu as it stands on a message. */
export type SentMenu = APIStringSelectComponent;

/** A button, a menu or a submitted form. */
export interface ControlUse extends Interaction {
  readonly kind: 'press';
  readonly customId: string;
  readonly values: readonly string[];
  readonly text: string | null;
  /** The menu that was picked from, if one was. */
  menu(): SentMenu | undefined;
  /** Only such a message may be replaced: replacing a public one would show everyone the answer. */
  readonly onPrivateMessage: boolean;
}

/** An interaction, reduced to what the router reads. */
export type Incoming = Invocation | ControlUse;

import type { Component } from './chat/components.ts';

export interface User {
  readonly id: string;
  readonly name: string;
  readonly isBot: boolean;
  readonly guilds: Set<Guild>;
  dmsClosed: boolean;
  /** The language of their app, such as `pt-BR`. */
  locale: string;
  dm?: Channel;
}

interface InstallParams {
  scopes: string[];
  permissions: string;
}

/** What the operator sets in the developer portal, under Discord's own names. */
export interface ApplicationSettings {
  bot_public: boolean;
  install_params?: InstallParams;
  /** By `0` for servers and `1` for users. */
  integration_types_config: Partial<Record<0 | 1, { oauth2_install_params?: InstallParams }>>;
  interactions_endpoint_url?: string;
}

export interface Member {
  readonly user: User;
  /** Holds the role that grants Manage Messages. */
  isModerator: boolean;
  nickname?: string;
  /** Without it, they joined long ago. */
  readonly joinedAt?: number;
}

export interface Guild {
  readonly id: string;
  readonly name: string;
  /** Nobody who takes part, because an owner would have every permission. */
  readonly ownerId: string;
  readonly moderatorRoleId: string;
  readonly members: Map<string, Member>;
  readonly channels: Set<Channel>;
  /** Where Discord welcomes new members. */
  systemChannel?: Channel;
  /** The app was installed without the `bot` scope: its commands work, but it is no member. */
  commandsOnly: boolean;
}

export interface Channel {
  readonly id: string;
  readonly kind: 'text' | 'voice' | 'thread' | 'dm';
  readonly name: string;
  readonly guild?: Guild;
  readonly parent?: Channel;
  readonly recipient?: User;
  /** Who is in a private thread. No other channel has this. */
  readonly invited?: Set<User>;
  /** Permission overwrites, by user id. A thread follows its parent's. */
  readonly denied: Map<string, bigint>;
  /** Oldest first, ephemeral ones included. */
  readonly messages: Map<string, Message>;
  archived: boolean;
  locked: boolean;
}

export interface Upload {
  readonly filename: string;
  readonly contentType: string;
  readonly data: Uint8Array;
}

export interface Attachment extends Upload {
  readonly id: string;
  readonly description?: string;
}

/** What Discord tells every reader of an interaction's response about who caused it. */
export interface Cause {
  readonly id: string;
  readonly type: number;
  readonly user: User;
  readonly commandPath?: string;
}

export interface Message {
  readonly id: string;
  readonly channel: Channel;
  readonly createdAt: number;
  /** The one person who sees an ephemeral message. */
  readonly onlyFor?: User;
  readonly cause?: Cause;
  readonly nonce?: string;
  flags: number;
  content: string;
  components: Component[];
  attachments: Attachment[];
  /** User ids, role ids and `everyone`. */
  pinged: string[];
  editedAt?: number;
  /** Counts the updates, the filling of a placeholder included. */
  revision: number;
  deleted: boolean;
}

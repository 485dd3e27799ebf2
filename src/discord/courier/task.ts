import type { Outbox } from '../../referee/service/outbox.ts';
import type { TableReader } from '../../referee/service/table-reader.ts';
import type { Logger } from '../../support/log.ts';
import type { Bucket, DiscordApi } from '../api.ts';
import type { FindMembers } from '../members.ts';

export interface MailParts {
  readonly outbox: Outbox;
  readonly tables: TableReader;
  readonly api: DiscordApi;
  readonly findMembers: FindMembers;
  readonly log: Logger;
  /** The wall clock, by which a DM is postponed. */
  readonly now: () => number;
}

/** Tells the outbox what a request achieved. It is kept apart, so that it can be retried alone. */
export type Report = () => Promise<void>;

export const RANK = { urgent: 0, announcement: 1, board: 2, oldBoard: 3 };

/** The next thing that a game's channel is owed. */
export interface ChannelTask {
  /** Lower goes first, across all games. */
  readonly rank: number;
  readonly channelId: string;
  readonly bucket: Bucket | 'none';
  /** It may use up the channel's rate limit. Other tasks leave some for those that are. */
  readonly isAwaited: boolean;
  run(failures: number): Promise<Report>;
}

/** Notes in the store what a request achieved. It is kept apart, so that it can be retried alone. */
export type Bookkeeping = () => void;

export const RANK = { urgent: 0, report: 1, board: 2, oldBoard: 3 };

/** The next thing that a game's channel is owed. */
export interface ChannelTask {
  /** Lower goes first, across all games. */
  readonly rank: number;
  readonly channelId: string;
  /** Discord limits sends and edits apart, for each channel. */
  readonly bucket: `${'send' | 'edit'} ${string}` | 'none';
  run(failures: number): Promise<Bookkeeping>;
}

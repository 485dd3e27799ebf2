import type { AnyGame } from '../../engine/contract/game.ts';
import type { StoreReader } from '../../store/store.ts';
import type { Logger } from '../../support/log.ts';
import { Draft } from './draft.ts';
import type { Cause, Effect } from './effects.ts';
import type { Screen } from './screen/screen.ts';
import type { Table } from './table.ts';

/** All that an action may read. Nothing here writes. */
export interface Context {
  /** One reading of the clock, so that no deadline can pass between settling and judging. */
  readonly now: number;
  readonly games: readonly AnyGame[];
  readonly stored: StoreReader;
  readonly log: Logger;
  /** A new secret, for game ids and seeds. */
  randomHex(bytes: number): string;
  /** The table as it stands now, with anything overdue settled. Refuses a gone or damaged one. */
  current(gameId: string): Table;
  /** Turns a draft into effects, including those of what follows from it, such as a motion that passes. */
  finish(draft: Draft, cause: Cause): Effect[];
  /** The table as stored, or nothing if it is gone or damaged. */
  peek(gameId: string, options?: { suspendIfDamaged: boolean }): Table | undefined;
}

/** The effects are saved together or not at all, and only then is the reply given. */
export interface Decision<Reply = Screen> {
  readonly reply: Reply;
  readonly effects: readonly Effect[];
  /** Sent instead of an error if the effects cannot be saved, as on a full disk. */
  readonly replyIfUnsaved?: Reply;
}

/** An action writes nothing: it returns effects and a reply, or refuses by throwing a `Refusal`. */
export type Action<Reply> = (context: Context) => Decision<Reply>;

export function decision<Reply>(reply: Reply, ...effects: Effect[]): Decision<Reply> {
  return { reply, effects };
}

/** The decision of an action that answers nobody. */
export function noReply(effects: readonly Effect[] = []): Decision<void> {
  return { reply: undefined, effects };
}

export function mapReply<From, To>(
  { reply, effects, replyIfUnsaved }: Decision<From>,
  map: (reply: From) => To,
): Decision<To> {
  return {
    reply: map(reply),
    effects,
    replyIfUnsaved: replyIfUnsaved === undefined ? undefined : map(replyIfUnsaved),
  };
}

/** Lets `work` edit a draft of the table, and returns its reply with the draft's effects. */
export function change<Reply>(
  context: Context,
  table: Table,
  cause: Cause,
  work: (draft: Draft) => Reply,
): Decision<Reply> {
  const draft = new Draft(context, table);
  const reply = work(draft);
  return { reply, effects: context.finish(draft, cause) };
}

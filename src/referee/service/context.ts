import type { AnyGame } from '../../engine/contract/game.ts';
import { say } from '../../engine/words/say.ts';
import type { StoreReader } from '../../store/store.ts';
import { describeError, type Logger } from '../../support/log.ts';
import { isStorageFailure } from '../../support/storage-failures.ts';
import { type Context, change } from '../table/action.ts';
import { forChannel } from '../table/languages.ts';
import { Refusal } from '../table/request.ts';
import { isInPlay, isOpen, notInPlay, type Table } from '../table/table.ts';
import { suspension } from '../upkeep/suspend.ts';
import { finish } from './change.ts';
import type { Save } from './committer.ts';
import { DamagedGame, type TableCache } from './table-cache.ts';
import { settle } from './timers.ts';

export interface ContextParts {
  readonly stored: StoreReader;
  readonly tables: TableCache;
  readonly games: readonly AnyGame[];
  readonly log: Logger;
  readonly randomHex: (bytes: number) => string;
}

/**
 * Builds an action's context. Overdue timers, and the suspension of a damaged game, are saved apart from
 * the action, so that they stand even if the action refuses. Without `save`, as on a full disk, tables
 * come as they are stored.
 */
export function contextAt(now: number, parts: ContextParts, save?: Save): Context {
  const { stored, tables, games, log, randomHex } = parts;

  const suspend = (gameId: string, error: unknown): void => {
    const row = stored.games.get(gameId);
    if (!save || !row || !isInPlay(row)) return;
    log.error({ gameId, error: describeError(error) }, 'Suspended a game');
    save(suspension(parts, row, now));
  };

  const peek = (
    gameId: string,
    { suspendIfDamaged } = { suspendIfDamaged: true },
  ): Table | undefined => {
    try {
      return tables.load(gameId);
    } catch (error) {
      if (!(error instanceof DamagedGame)) throw error;
      if (suspendIfDamaged) suspend(gameId, error.cause);
      return undefined;
    }
  };

  const whyUnreadable = (gameId: string): Refusal => {
    const status = stored.games.get(gameId)?.status;
    if (status === undefined) return new Refusal(say('game-is-gone'));
    if (status === 'finished') return new Refusal(say('record-damaged'));
    return notInPlay(isOpen({ status }) ? 'suspended' : status);
  };

  const current = (gameId: string): Table => {
    const table = peek(gameId);
    if (!table) throw whyUnreadable(gameId);
    const isDue = table.wakeAt !== null && (table.wakeAt <= now || table.outageFrom !== null);
    if (!save || !isInPlay(table) || !isDue) return table;
    try {
      // What the clock does must not depend on whose press happened to come next.
      const cause = { action: 'clock', request: null };
      save(forChannel(table, () => change(context, table, cause, settle)).effects);
    } catch (error) {
      if (isStorageFailure(error)) throw error;
      suspend(gameId, error);
      throw notInPlay('suspended');
    }
    return peek(gameId) ?? table;
  };

  const context: Context = {
    now,
    stored,
    games,
    log,
    randomHex,
    peek,
    current,
    finish: (draft, cause) => finish(context, draft, cause),
  };
  return context;
}

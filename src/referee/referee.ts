import type { AnyGame, Input } from '../engine/game.ts';
import { isStorageFailure } from '../store/failures.ts';
import type { Store } from '../store/store.ts';
import { describeError, type Logger } from '../support/log.ts';
import { Draft } from './draft.ts';
import { Refusal, type Request } from './request.ts';
import { saveEffects } from './save.ts';
import { settle } from './settle.ts';
import { suspend } from './suspend.ts';
import { isAnybodySeated, isOpen, notInPlay, type Table } from './table.ts';
import { DamagedGame, TableCache } from './table-cache.ts';
import { Uptime } from './uptime.ts';
import { wakeAt } from './wake.ts';

export interface RefereeParts {
  readonly store: Store;
  readonly games: readonly AnyGame[];
  readonly log: Logger;
  readonly now: () => number;
  /** A new secret, for game ids and seeds. */
  readonly randomHex: (bytes: number) => string;
  /** A commit has left something to send for this game. */
  readonly onMail: (gameId: string) => void;
}

/** Why a change was made, for the journal. `request` is null when no person asked for it. */
export interface Cause {
  readonly action: string;
  readonly request: Request | null;
}

export const UNKNOWN_GAME = 'I do not know that game. Type `/play` to see those that I do.';
export const GAME_IS_GONE = 'That game is no longer here. `/play` opens a new one.';

/** The only way in and out of a game: load, settle, change, and save in one transaction. */
export class Referee {
  readonly store: Store;
  readonly games: readonly AnyGame[];
  readonly log: Logger;
  readonly now: () => number;
  readonly randomHex: (bytes: number) => string;
  readonly uptime: Uptime;
  readonly tables: TableCache;
  readonly #onMail: (gameId: string) => void;

  constructor(parts: RefereeParts) {
    this.store = parts.store;
    this.games = parts.games;
    this.log = parts.log;
    this.now = parts.now;
    this.randomHex = parts.randomHex;
    this.#onMail = parts.onMail;
    this.tables = new TableCache(parts.store, parts.games);
    this.uptime = new Uptime(parts.store, () => this.tables.dropAll());
  }

  gameOfKind(kind: string): AnyGame {
    const game = this.games.find(({ id }) => id === kind);
    if (!game) throw new Refusal(UNKNOWN_GAME);
    return game;
  }

  /** The id of the game in the request's channel. */
  gameIn(request: Request): string {
    const gameId = this.store.games.openIn(request.channelId);
    if (!gameId) throw new Refusal('There is no game in this channel. `/play` opens one.');
    return gameId;
  }

  /** The time zone last chosen in this server. */
  timeZoneOf(guildId: string): string | null {
    return this.store.guilds.get(guildId)?.timeZone ?? null;
  }

  /** The table as stored, or nothing if it is gone or damaged. A damaged one is suspended. */
  peek(gameId: string): Table | undefined {
    try {
      return this.tables.load(gameId);
    } catch (error) {
      if (!(error instanceof DamagedGame)) throw error;
      this.#suspend(gameId, error.cause);
      return undefined;
    }
  }

  peekIn(request: Request): Table | undefined {
    const gameId = this.store.games.openIn(request.channelId);
    return gameId === undefined ? undefined : this.peek(gameId);
  }

  /** The table as it stands now, with anything overdue settled first. */
  current(gameId: string, now = this.now()): Table {
    this.uptime.catchUp(now);
    const table = this.#require(gameId);
    const isDue = table.wakeAt !== null && (table.wakeAt <= now || table.outageFrom !== null);
    if (!isOpen(table) || !isDue) return table;
    try {
      const draft = new Draft(table, now);
      this.#commit(table, draft, { action: 'clock', request: null }, settle);
      return draft.table;
    } catch (error) {
      if (isStorageFailure(error)) throw error;
      this.#suspend(gameId, error);
      throw notInPlay('suspended');
    }
  }

  /** Like `current`, but it still answers while nothing can be saved. */
  read(gameId: string): Table {
    try {
      return this.current(gameId);
    } catch (error) {
      if (!isStorageFailure(error)) throw error;
      return this.#require(gameId);
    }
  }

  /** Runs `work` on the current table and saves the result. It returns after the commit. */
  change<T>(gameId: string, cause: Cause, work: (draft: Draft) => T): T {
    // One reading of the clock, so that no deadline can pass between settling and judging.
    const now = this.now();
    const table = this.current(gameId, now);
    return this.#commit(table, new Draft(table, now), cause, work);
  }

  /** Like `change`, for a table that must not be settled first. */
  changeUnsettled(table: Table, cause: Cause, work: (draft: Draft) => void): void {
    this.#commit(table, new Draft(table, this.now()), cause, work);
  }

  /** Stores a new table. */
  add(table: Table, cause: Cause, work: (draft: Draft) => void): void {
    this.uptime.catchUp(table.statusAt);
    this.#commit(null, new Draft(table, table.statusAt), cause, work);
  }

  /** Changes a game's rows without reading the game, so it works on a damaged one too. */
  changeRows(gameId: string, cause: Cause, work: () => void): void {
    this.#transact(gameId, cause, [], work);
    this.tables.drop(gameId);
    this.#handOver(gameId, cause);
  }

  /** Has the courier make sure that the board is still there. */
  checkBoard(gameId: string): void {
    this.store.boards.request(gameId, 'check');
    this.#onMail(gameId);
  }

  #commit<T>(stored: Table | null, draft: Draft, cause: Cause, work: (draft: Draft) => T): T {
    const { id } = draft.table;
    const result = this.#transact(id, cause, draft.inputs, () => {
      const result = work(draft);
      deriveColumns(draft, cause);
      this.tables.write(stored, draft.table);
      saveEffects(this.store, draft);
      return result;
    });
    this.tables.keep(draft.table);
    if (draft.board !== null || draft.dms.length > 0) this.#handOver(id, cause);
    return result;
  }

  /** Only a change with mail is logged: even the count of secret moves can hint at a role. */
  #handOver(gameId: string, { action }: Cause): void {
    this.log.debug({ gameId, action }, 'Saved');
    this.#onMail(gameId);
  }

  #transact<T>(gameId: string, cause: Cause, inputs: readonly Input[], work: () => T): T {
    const { action, request } = cause;
    return this.store.transaction(() => {
      if (request && this.store.games.isJournalled(request.id)) {
        throw new Refusal('I already have that one. Nothing was counted twice.');
      }
      const result = work();
      if (request?.confirms) this.store.confirmations.remove(request.confirms);
      const entry = JSON.stringify({ action, inputs });
      this.store.games.writeJournal({
        gameId,
        interactionId: request?.id ?? null,
        at: this.now(),
        entry,
      });
      return result;
    });
  }

  #require(gameId: string): Table {
    const table = this.peek(gameId);
    if (table) return table;
    const row = this.store.games.get(gameId);
    if (row?.status === 'finished') throw new Refusal('The record of that game is damaged.');
    throw row ? notInPlay(row.status) : new Refusal(GAME_IS_GONE);
  }

  #suspend(gameId: string, error: unknown): void {
    const row = this.store.games.get(gameId);
    if (row?.status !== 'lobby' && row?.status !== 'running') return;
    this.log.error({ gameId, error: describeError(error) }, 'Suspended a game');
    this.changeRows(gameId, { action: 'suspend', request: null }, () =>
      suspend(this.store, row, this.now()),
    );
  }
}

/** Works out the columns that follow from the rest. */
function deriveColumns(draft: Draft, { request }: Cause): void {
  const { status, game } = draft.table;
  const urgent = game.pace === 'live' || status === 'lobby';
  // A slow game counts idle time only once it is empty, so that a pick rewrites no details.
  const isTouched = urgent
    ? request !== null
    : status === 'running' && !isAnybodySeated(draft.table);
  if (isTouched) draft.updateDetails({ touchedAt: draft.now });
  draft.update({ urgent, wakeAt: status === 'suspended' ? null : wakeAt(draft.table) });
}

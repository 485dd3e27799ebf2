import { LRUCache } from 'lru-cache';
import type { AnyGame } from '../engine/game.ts';
import type { GameRow } from '../store/games.ts';
import type { Store } from '../store/store.ts';
import { detailsSchema } from './details.ts';
import type { Table } from './table.ts';

/** Enough for the games in use at one moment, and small beside the rest of the process. */
const TABLES_KEPT_PARSED = 256;

/** What is stored for a game cannot be read. */
export class DamagedGame extends Error {}

/**
 * Turns rows into tables and back. It keeps the latest ones parsed, which is safe because one
 * process owns the database and a table is kept only once its transaction has committed.
 */
export class TableCache {
  readonly #store: Store;
  readonly #games: readonly AnyGame[];
  readonly #parsed = new LRUCache<string, Table>({ max: TABLES_KEPT_PARSED });

  constructor(store: Store, games: readonly AnyGame[]) {
    this.#store = store;
    this.#games = games;
  }

  load(id: string): Table | undefined {
    const kept = this.#parsed.get(id);
    if (kept) return kept;
    const row = this.#store.games.get(id);
    if (!row) return undefined;
    const table = this.#parse(row);
    this.keep(table);
    return table;
  }

  /** Writes only the parts that differ, so that a secret pick costs one snapshot. */
  write(before: Table | null, after: Table): void {
    const { game, details, state, ...columns } = after;
    if (before === null) {
      this.#store.games.add({ ...columns, kind: game.id, details: JSON.stringify(details) });
    } else {
      const changed = Object.entries(columns).filter(
        ([column, value]) => before[column as keyof typeof columns] !== value,
      );
      if (details !== before.details) changed.push(['details', JSON.stringify(details)]);
      if (changed.length > 0) this.#store.games.update(after.id, Object.fromEntries(changed));
    }
    if (state !== undefined && state !== before?.state) {
      const snapshot = { gameId: after.id, version: game.version, state: JSON.stringify(state) };
      this.#store.games.saveSnapshot(snapshot);
    }
  }

  keep(table: Table): void {
    this.#parsed.set(table.id, table);
  }

  drop(id: string): void {
    this.#parsed.delete(id);
  }

  dropAll(): void {
    this.#parsed.clear();
  }

  #parse({ kind, details: detailsJson, ...columns }: GameRow): Table {
    const snapshot =
      columns.status === 'finished' ? undefined : this.#store.games.snapshot(columns.id);
    try {
      const game = this.#games.find(({ id }) => id === kind);
      if (!game) throw new Error('Unknown game');
      if (snapshot && snapshot.version !== game.version) throw new Error('Unknown version');
      if (!snapshot && columns.status === 'running') throw new Error('No snapshot');
      const details = detailsSchema.parse(JSON.parse(detailsJson));
      details.settings = game.settings.parse(details.settings);
      const state = snapshot && game.state.parse(JSON.parse(snapshot.state));
      return { ...columns, game, details, state };
    } catch (cause) {
      throw new DamagedGame('A stored game cannot be read', { cause });
    }
  }
}

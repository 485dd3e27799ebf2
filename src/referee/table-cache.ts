import { LRUCache } from 'lru-cache';
import type { AnyGame } from '../engine/game.ts';
import type { GameRow, Games } from '../store/games.ts';
import { detailsSchema } from './details.ts';
import type { Table } from './table.ts';

/** Enough for the games in use at one moment, and small beside the rest of the process. */
const TABLES_KEPT_PARSED = 256;

type Rows = Pick<Games, 'get' | 'snapshot'>;

/** What is stored for a game cannot be read. */
export class DamagedGame extends Error {}

/**
 * Reads tables from their rows, and keeps the latest ones parsed. That is safe because one process
 * owns the database, and the commit empties the cache whenever it undoes anything.
 */
export class TableCache {
  readonly #rows: Rows;
  readonly #games: readonly AnyGame[];
  readonly #parsed = new LRUCache<string, Table>({ max: TABLES_KEPT_PARSED });

  constructor(rows: Rows, games: readonly AnyGame[]) {
    this.#rows = rows;
    this.#games = games;
  }

  load(id: string): Table | undefined {
    const kept = this.#parsed.get(id);
    if (kept) return kept;
    const row = this.#rows.get(id);
    if (!row) return undefined;
    const table = this.#parse(row);
    this.keep(table);
    return table;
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
    const snapshot = columns.status === 'finished' ? undefined : this.#rows.snapshot(columns.id);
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

import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { AnyGame } from '../../engine/contract/game.ts';
import type { GameRow } from '../../store/games.ts';
import type { StoreReader } from '../../store/store.ts';
import { detailsSchema } from '../table/details.ts';
import type { Table } from '../table/table.ts';

/**
 * Enough for the games in use at one moment. With hundreds, a busy bot spends more on garbage
 * collection than it saves on parsing.
 */
const TABLES_KEPT_PARSED = 32;

type Rows = Pick<StoreReader, 'games' | 'snapshots'>;

const compiledSchemas = new Map<z.ZodType, z.ZodType>();

/** A compiled schema parses several times as fast. */
function compiled<Schema extends z.ZodType>(schema: Schema): Schema {
  if (!compiledSchemas.has(schema)) compiledSchemas.set(schema, z.compile(schema));
  return compiledSchemas.get(schema) as Schema;
}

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
    // Compile at start-up, so that no press waits for it.
    compiled(detailsSchema);
    for (const { settings, state } of games) [settings, state].forEach(compiled);
  }

  load(id: string): Table | undefined {
    const kept = this.#parsed.get(id);
    if (kept) return kept;
    const row = this.#rows.games.get(id);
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
    const snapshot =
      columns.status === 'finished' ? undefined : this.#rows.snapshots.get(columns.id);
    try {
      const game = this.#games.find(({ id }) => id === kind);
      if (!game) throw new Error('Unknown game');
      if (!snapshot && columns.status === 'running') throw new Error('No snapshot');
      const details = compiled(detailsSchema).parse(JSON.parse(detailsJson));
      details.settings = compiled(game.settings).parse(details.settings);
      const state = snapshot && compiled(game.state).parse(JSON.parse(snapshot.state));
      return { ...columns, game, details, state };
    } catch (cause) {
      throw new DamagedGame('A stored game cannot be read', { cause });
    }
  }
}

import { type Placeholder, sql } from 'drizzle-orm';

/**
 * The limit of a prepared query. SQLite plans a query again at every call if its limit is a bare
 * parameter, and does not if it is an expression. Drizzle's types allow only the former.
 */
export function limitSlot(name: string): Placeholder {
  return sql`+${sql.placeholder(name)}` as unknown as Placeholder;
}

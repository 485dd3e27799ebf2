export const rowsIn = ({ store }, table) => store.sqlite.prepare(`select * from ${table}`).all();

export function everythingStored(room) {
  const tables = rowsIn(room, 'sqlite_master').filter(({ type }) => type === 'table');
  return JSON.stringify(tables.map(({ name }) => rowsIn(room, name)));
}

/** How many rows have been written or deleted, through this connection. */
export const changesSoFar = ({ store }) =>
  store.sqlite.prepare('select total_changes()').pluck().get();

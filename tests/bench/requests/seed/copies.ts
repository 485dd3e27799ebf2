// Rows are copied by what the database says of its own tables, so that a migration needs no change.

const pluck = (sqlite, query, ...values) =>
  sqlite
    .prepare(query)
    .pluck()
    .all(...values);

const columnsOf = (sqlite, table) => sqlite.pragma(`table_info("${table}")`);

/** Messages come first, since other rows refer to them. */
function tablesOfAGame(sqlite) {
  const query = "select name from sqlite_master where type = 'table' order by name != 'messages'";
  return pluck(sqlite, query).filter((table) =>
    columnsOf(sqlite, table).some(({ name }) => name === 'game_id'),
  );
}

function messageIdColumn(sqlite, table) {
  if (table === 'messages') return 'id';
  return sqlite.pragma(`foreign_key_list("${table}")`).find((key) => key.table === 'messages')
    ?.from;
}

/** Each plan is a row of `copy`, with a `shift` that keeps its message ids apart from all others. */
function withPlans(sqlite, plans, work) {
  // From the first id that is copied, since copies of copies would else outgrow JavaScript's numbers.
  const [stride] = pluck(
    sqlite,
    `select coalesce((select max(id) from messages) - min(id) + 1, 0) from messages
     where game_id in (select value from json_each(?))`,
    JSON.stringify([...new Set(plans.map(({ source }) => source))]),
  );
  const columns = Object.keys(plans[0]);
  sqlite.exec(`create temp table copy (${columns}, shift integer)`);
  const add = sqlite.prepare(`insert into copy values (${columns.map(() => '?')}, ?)`);
  for (const [index, plan] of plans.entries()) add.run(Object.values(plan), stride * (index + 1));
  work();
  sqlite.exec('drop table copy');
}

/** `changed` has an expression for each column that is to differ, wherever there is one of that name. */
function copyRows(sqlite, table, changed, gameIdColumn = 'game_id') {
  const shifted = messageIdColumn(sqlite, table);
  const columns = columnsOf(sqlite, table);
  const expression = ({ name, type, pk }) => {
    if (name === shifted) return `original."${name}" + copy.shift`;
    const isRowId = pk && /^integer$/i.test(type) && columns.filter((one) => one.pk).length === 1;
    return isRowId ? 'null' : (changed[name] ?? `original."${name}"`);
  };
  sqlite.exec(
    `insert into "${table}" select ${columns.map(expression)}
     from copy cross join "${table}" original on original.${gameIdColumn} = copy.source`,
  );
}

/** A plan has the `source`, and the copy's `id`, `channelId`, `statusAt` and `wakeAt`. */
export function copyGames(sqlite, plans) {
  const [first] = pluck(sqlite, 'select count(*) + 1000000 from games');
  withPlans(sqlite, plans, () => {
    const row = {
      id: 'copy.id',
      channel_id: 'copy.channelId',
      status_at: 'copy.statusAt',
      wake_at: 'copy.wakeAt',
    };
    copyRows(sqlite, 'games', row, 'id');
    const interactionId = `(${first} + copy.rowid) || substr(original.interaction_id, -12)`;
    for (const table of tablesOfAGame(sqlite)) {
      copyRows(sqlite, table, { game_id: 'copy.id', interaction_id: interactionId });
    }
  });
}

/** Has all the messages of a game written again in each of these turns. */
export function repeatMessages(sqlite, gameId, turns) {
  const plans = turns.map((turn) => ({ source: gameId, turn }));
  withPlans(sqlite, plans, () => {
    for (const table of tablesOfAGame(sqlite).filter((one) => messageIdColumn(sqlite, one))) {
      copyRows(sqlite, table, { turn: 'copy.turn' });
    }
  });
}

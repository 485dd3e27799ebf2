import Sqlite from 'better-sqlite3';
import { z } from 'zod';
import { ALL_LANGUAGES } from '../../engine/words/languages.ts';
import { people } from '../schema.ts';

// What people have chosen or seen since a backup has to outlast its restore. Either database may be of
// an older release, so this is plain SQL, and the bot applies it at its next start.

const person = z.object({ userId: z.string().nullable() });

const gameSchema = z.object({
  gameId: z.string(),
  sawSecrets: z.array(z.string()),
  players: z.array(person),
  formerPlayers: z.array(person.extend({ seat: z.int() })),
  heldBeforeRestore: z.array(person.extend({ seat: z.int() })).optional(),
  removals: z.object({ userIds: z.array(z.string()), title: z.boolean() }).nullish(),
});

const contactSchema = z.object({
  userId: z.string(),
  dms: z.enum(people.dms.enumValues),
  language: z.enum(ALL_LANGUAGES).nullable(),
});

const carriedSchema = z.object({
  /** `contacts` holds this too, but can be read only from a release that has languages. */
  dmsOff: z.array(z.object({ userId: z.string() })),
  contacts: z.array(contactSchema),
  forgotten: z.array(z.object({ fingerprint: z.string(), at: z.number() })),
  mutes: z.array(z.object({ gameId: z.string(), userId: z.string(), muted: z.array(z.string()) })),
  games: z.array(gameSchema),
  finished: z.array(z.string()),
});

export type CarriedOver = z.infer<typeof carriedSchema>;

/** Each gives the entries of its list, as JSON. */
const QUERIES: Record<keyof CarriedOver, string> = {
  dmsOff: "select json_object('userId', user_id) from people where dms = 'off'",
  contacts: "select json_object('userId', user_id, 'dms', dms, 'language', language) from people",
  forgotten: "select json_object('fingerprint', fingerprint, 'at', at) from forgotten",
  mutes: `select json_object('gameId', game_id, 'userId', user_id, 'muted', json(muted))
    from readers where muted != '[]'`,
  // The fields are found by name, wherever a release keeps them.
  games: `select json_set(json_group_object(key, json(value)), '$.gameId', games.id)
    from games, json_tree(iif(json_valid(details), details, '{}'))
    where (games.id in (select game_id from snapshots) or instr(details, '"removals":{'))
      and key in ('sawSecrets', 'players', 'formerPlayers', 'heldBeforeRestore', 'removals') and atom is null
    group by games.id`,
  finished: "select json_quote(id) from games where status = 'finished'",
};

/** As much as can be read: a table may be damaged, or not exist yet. */
function rowsOf(sqlite: Sqlite.Database, query: string): unknown[] {
  try {
    return sqlite
      .prepare(query)
      .pluck()
      .all()
      .map((row) => JSON.parse(String(row)));
  } catch (error) {
    if (error instanceof Sqlite.SqliteError) return [];
    throw error;
  }
}

/** It includes what an earlier restore left there, if the bot has not been started since. */
export function readCarriedOver(replaced: Sqlite.Database): CarriedOver {
  const [earlier] = rowsOf(replaced, "select value from marks where name = 'carried-over'");
  const pending = carriedSchema.partial().safeParse(earlier).data;
  const lists = Object.entries(carriedSchema.shape).map(([key, { element }]) => {
    const name = key as keyof CarriedOver;
    const found = rowsOf(replaced, QUERIES[name]).flatMap(
      (row) => element.safeParse(row).data ?? [],
    );
    return [name, [...found, ...(pending?.[name] ?? [])]];
  });
  return Object.fromEntries(lists);
}

export function writeCarriedOver(restored: Sqlite.Database, carried: CarriedOver): void {
  restored
    .prepare("insert or replace into marks values ('carried-over', ?)")
    .run(JSON.stringify(carried));
}

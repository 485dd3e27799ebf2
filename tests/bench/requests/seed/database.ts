import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../../../src/support/package-root.ts';
import { Room } from '../../../support/room.ts';
import { copyGames } from './copies.ts';
import { Games } from './games.ts';

/** A kept database is used only while the files in these folders are the same. */
const RECIPE = ['drizzle', 'tests/bench/requests/seed'];
const CACHE_KILOBYTES = 1_000_000;

function digestOfRecipe() {
  const hash = createHash('sha256');
  for (const folder of RECIPE.map((one) => join(PACKAGE_ROOT, one))) {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (entry.isFile()) hash.update(readFileSync(join(folder, entry.name)));
    }
  }
  return hash.digest('hex').slice(0, 8);
}

async function seed(path, layout, size) {
  const room = new Room({ databasePath: path });
  const { store } = room;
  const { sqlite, people } = store;
  const users = [layout.moderator, ...layout.members];
  sqlite.pragma('synchronous = OFF');
  sqlite.pragma(`cache_size = -${CACHE_KILOBYTES}`);
  for (const { id, dm } of users) people.update(id, { dms: 'off', dmChannelId: dm.id });

  const games = new Games(room, layout, size);
  const plans = [...(await games.playFinished()), ...(await games.playOpen())];
  // The room's messages mean nothing to the stand-in.
  const forgetMessages = () => sqlite.exec('delete from boards; delete from old_boards');
  forgetMessages();
  store.transaction(() => copyGames(sqlite, plans));
  await games.addLongVillage();
  forgetMessages();
  games.neglect(layout.channels.unused);
  // The moderator hosts every game, and a DM about each would take minutes to send.
  for (const { id } of layout.members) people.update(id, { dms: 'on' });
  room.skip(0);
  sqlite.close();
}

/** The path of the database of that size in `folder`, which is seeded if it is not there. */
export async function seededDatabase(folder, name, layout, size) {
  const prefix = `requests-${name}-`;
  const path = join(folder, `${prefix}${digestOfRecipe()}.db`);
  if (existsSync(path)) return path;
  console.error(`Seeding the ${name} database`);
  mkdirSync(folder, { recursive: true });
  for (const outdated of readdirSync(folder).filter((file) => file.startsWith(prefix))) {
    rmSync(join(folder, outdated));
  }
  await seed(`${path}.partial`, layout, size);
  renameSync(`${path}.partial`, path);
  return path;
}

import { readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DAY } from '../../src/engine/time/time.ts';
import { sql } from '../support/command-line.ts';
import { startJourney, until } from '../support/journey.ts';
import { openLobby } from '../support/journey-games.ts';

const PAGE = 4096;
const pagesOf = (path) => statSync(path).size / PAGE;

/** Each fills a page, and together they are more than SQLite lets into the log. */
const FACTS = 6000;

test.each([
  [
    'a server',
    "update guilds set removed_at = (select value from marks where name = 'alive-at') - ?",
  ],
  ['a game', "update games set status = 'closed', wake_at = wake_at - ?"],
])(
  'the bot keeps its log short while it deletes %s, even across a crash',
  async (what, makeDue) => {
    const journey = await startJourney();
    const { bot, databasePath: path } = journey;
    await openLobby(journey);
    await bot.stop();
    const [seed] = sql(path, 'select seed from games');
    expect(readFileSync(path, 'latin1')).toContain(seed);
    if (what === 'a server') journey.removeBot();
    sql(path, makeDue, 31 * DAY);
    const addFacts = `with recursive counter (n) as (select 1 union all select n + 1 from counter limit ?)
      insert into facts (game_id, facts) select id, hex(zeroblob(?)) from games, counter`;
    sql(path, addFacts, 2 * FACTS, 1500);
    const factsFallTo = (most) =>
      until(
        () => sql(path, 'select count(*) from facts')[0] <= most,
        () => 'The deletion has stopped.',
      );

    await bot.start();
    await factsFallTo(FACTS);
    // SQLite empties it after the slice that takes it past 1,000 pages.
    expect(pagesOf(`${path}-wal`)).toBeLessThan(2000);
    expect(bot.output).not.toContain('Could not');
    await bot.restart('SIGKILL');
    await until(
      () => sql(path, 'select count(*) from games')[0] === 0,
      () => 'The game is still there.',
    );
    await bot.stop();
    expect(sql(path, 'select count(*) from facts')).toEqual([0]);
    expect(readFileSync(path, 'latin1')).not.toContain(seed);
    expect(sql(path, 'pragma integrity_check')).toEqual(['ok']);
  },
);

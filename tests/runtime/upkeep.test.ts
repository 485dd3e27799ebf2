import { rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY, HOUR } from '../../src/engine/time/time.ts';
import { noReply } from '../../src/referee/table/action.ts';
import { removedFromServer } from '../../src/referee/upkeep/retention.ts';
import { startUpkeep, UPKEEP_INTERVAL } from '../../src/runtime/upkeep.ts';
import { listBackups } from '../../src/store/files/backups.ts';
import { sql, temporaryFolder } from '../support/command-line.ts';
import { startJourney, until } from '../support/journey.ts';
import { openLobby } from '../support/journey-games.ts';
import { GUILD, Room } from '../support/room.ts';

async function roomWithUpkeep() {
  const databasePath = join(temporaryFolder(), 'nightjar.db');
  const room = new Room({ databasePath, now: Date.now() });
  await room.person('Ana').command('/play mission-vote');
  const gateway = { isUp: true };
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const stop = startUpkeep({
    referee: room.referee,
    log: room.log,
    now: () => room.now,
    databasePath,
    isConnected: () => gateway.isUp,
  });
  onTestFinished(() => {
    stop();
    vi.useRealTimers();
    room.store.sqlite.close();
  });
  return {
    room,
    databasePath,
    gateway,
    async roundAfter(time) {
      room.skip(time);
      vi.advanceTimersByTime(UPKEEP_INTERVAL);
      await room.decide(() => noReply());
    },
    logged: (words, times) =>
      until(
        () => room.logs.filter((line) => line.includes(words)).length === times,
        () => room.logs.join(''),
      ),
  };
}

test('the running bot backs up once a day', async () => {
  const { databasePath, roundAfter, logged } = await roomWithUpkeep();
  await roundAfter(0);
  await logged('Made the daily backup', 1);
  await roundAfter(23 * HOUR);
  await roundAfter(2 * HOUR);
  await logged('Made the daily backup', 2);
  const kinds = listBackups(databasePath).map(({ path }) => sql(path, 'select kind from games'));
  expect(kinds).toEqual([['mission-vote'], ['mission-vote']]);
});

test('a backup that cannot be made is logged with advice, and tried again', async () => {
  const { databasePath, roundAfter, logged } = await roomWithUpkeep();
  const folder = join(dirname(databasePath), 'backups');
  symlinkSync('unmounted/backups', folder);
  await roundAfter(0);
  await logged('Cannot write to', 1);
  rmSync(folder);
  await roundAfter(HOUR);
  await logged('Made the daily backup', 1);
  expect(listBackups(databasePath)).toHaveLength(1);
});

test("a server's games go 30 days after it removed the bot, but not while disconnected", async () => {
  const { room, gateway, roundAfter } = await roomWithUpkeep();
  await room.decide(removedFromServer, GUILD);
  const stillThere = () => room.store.games.countOpen(GUILD) === 1;
  await roundAfter(30 * DAY - 1);
  expect(stillThere()).toBe(true);
  gateway.isUp = false;
  await roundAfter(1);
  expect(stillThere()).toBe(true);
  gateway.isUp = true;
  await roundAfter(0);
  expect(stillThere()).toBe(false);
});

function removalIs({ databasePath }, noted) {
  return until(
    () => sql(databasePath, 'select removed_at is not null from guilds')[0] === Number(noted),
    () => `The removal is ${noted ? 'not' : 'still'} on record.`,
  );
}

async function gamesAfterAMonth({ bot, databasePath }, meanwhile = () => {}) {
  await bot.stop();
  sql(databasePath, 'update guilds set removed_at = removed_at - ?', 31 * DAY);
  meanwhile();
  await bot.start();
  // It sweeps just after it is ready, and a clean stop waits for that.
  await bot.restart('SIGTERM');
  return sql(databasePath, 'select count(*) from games')[0];
}

test('the real process deletes them at start, unless the server has taken it back', async () => {
  const journey = await startJourney();
  const { world } = journey.discord;
  const inviteBack = () => world.addMember(journey.guild, world.bot);
  await openLobby(journey);

  journey.removeBot();
  await removalIs(journey, true);
  inviteBack();
  await removalIs(journey, false);

  journey.removeBot();
  await removalIs(journey, true);
  expect(await gamesAfterAMonth(journey, inviteBack)).toBe(1);

  journey.removeBot();
  await removalIs(journey, true);
  expect(await gamesAfterAMonth(journey)).toBe(0);
});

test('a removal is noticed even if it fell between two gateway sessions', async () => {
  const journey = await startJourney();
  await openLobby(journey);
  journey.discord.gateway.drop({ resumable: false });
  journey.removeBot();
  await removalIs(journey, true);
  expect(journey.discord.gateway.logins.identified).toBe(2);
});

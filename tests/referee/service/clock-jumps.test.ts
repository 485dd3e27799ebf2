import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../../src/engine/time/time.ts';
import { channelDeleted } from '../../../src/referee/upkeep/blockage.ts';
import { CHANNEL } from '../../support/room.ts';
import { gather, numbered, startGame } from '../../support/tables.ts';

/** After Hours with twenty seconds left to choose a trigger. */
async function runningClock() {
  const { room, players, host } = await startGame('after-hours', numbered(4));
  for (const player of players) await player.press('My card');
  await room.pass(10 * SECOND);
  return { room, host };
}

function timeLeft(room, channelId) {
  const { game, state } = room.table(channelId);
  return game.deadline(state) - room.now;
}

test.each([HOUR, -HOUR, -3 * HOUR])(
  'a jump of %i ms leaves a live clock its time',
  async (jump) => {
    const { room, host } = await runningClock();
    room.now += jump;
    await room.pass(0);
    await host.press('Resume');
    expect(timeLeft(room)).toBe(20 * SECOND);
  },
);

test('a channel found deleted after an outage costs a live clock nothing', async () => {
  const { room, host } = await runningClock();
  room.now += HOUR;
  await room.decide(channelDeleted, CHANNEL);
  await host.in('601').command('/host move');
  expect(timeLeft(room, '601')).toBe(20 * SECOND);
});

test('a game that cannot be saved holds up no other', async () => {
  const settings = { minutes: 60 };
  const { room, players } = await startGame('village', numbered(9), { settings });
  room.skip(SECOND);
  const others = players.map((player) => player.in('601'));
  await gather(others[0], 'village', others, settings);
  await others[0].press('Start');

  const { snapshots } = room.store;
  const [damaged, save] = [room.table().id, snapshots.save.bind(snapshots)];
  snapshots.save = (snapshot) => {
    if (snapshot.gameId === damaged) throw new Sqlite.SqliteError('malformed', 'SQLITE_CORRUPT');
    save(snapshot);
  };
  room.skip(HOUR + MINUTE);
  await expect(room.scheduler.work()).rejects.toThrow('malformed');
  await room.deliver();
  expect(room.said('601')).toContain('Dawn of turn 1');
  expect(room.said()).not.toContain('Dawn of turn 1');
});

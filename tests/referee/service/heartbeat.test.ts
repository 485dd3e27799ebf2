import { expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../../src/engine/time/time.ts';
import { missionVote, village } from '../../support/casts.ts';
import { changesSoFar } from '../../support/stored.ts';
import { startGame } from '../../support/tables.ts';

const DAILY = { settings: { minutes: 1440 } };

/** Time passes a pulse at a time, as in the real process. Returns how many of them wrote anything. */
async function tick(room, duration) {
  let writes = 0;
  for (const end = room.now + duration; room.now < end; ) {
    const before = changesSoFar(room);
    room.now += SECOND;
    room.elapsed += SECOND;
    await room.wakeGames();
    if (changesSoFar(room) > before) writes++;
  }
  return writes;
}

const dawnAt = (room) => room.table().state.clock.dawnAt;

test.each([
  ['a Village with dawn a day away', () => village(DAILY)],
  ['a Village that has no clock', village],
  ['a live game that has no clock', missionVote],
])('beside %s, the bot writes once a minute', async (_, start) => {
  const { room } = await start();
  await room.pass(5 * MINUTE);
  expect(await tick(room, 3 * MINUTE)).toBe(3);
});

test('near a deadline it writes every three seconds', async () => {
  const { room } = await village(DAILY);
  await room.pass(23 * HOUR);
  expect(await tick(room, MINUTE)).toBe(20);
});

test.each([
  [5 * MINUTE - 4 * SECOND, false],
  [5 * MINUTE, true],
])('a crash of %i ms in the last two hours extends the turn: %s', async (after, isExtended) => {
  const { room } = await village(DAILY);
  const planned = dawnAt(room);
  await room.pass(22 * HOUR - 5 * MINUTE);
  await tick(room, 59 * SECOND);
  await room.restart({ after });
  expect(dawnAt(room) > planned).toBe(isExtended);
});

test('a gap in a running process is measured from its last pulse, saved or not', async () => {
  const { room, mod } = await village(DAILY);
  await mod.confirmed('/reset');
  const keptUntil = () => room.store.games.nextWake();
  const before = keptUntil();
  await tick(room, 50 * SECOND);
  expect(keptUntil()).toBe(before);
  room.now += 11 * SECOND;
  await room.wakeGames();
  expect(keptUntil()).toBe(before + 11 * SECOND);
});

test('one write that fails by a fault of ours is no outage', async () => {
  const { room, mod } = await village(DAILY);
  await mod.confirmed('/reset');
  const keptUntil = room.store.games.nextWake();
  await tick(room, 50 * SECOND);
  room.store.sqlite.exec(`
    create trigger refuse before insert on people begin select raise(abort, 'no'); end`);
  expect((await mod.command('/me dms')).text).toContain('Something went wrong');
  await tick(room, SECOND);
  expect(room.store.games.nextWake()).toBe(keptUntil);
});

test('a clock that starts just before a crash gains no time from the quiet before it', async () => {
  const { room, players } = await startGame('after-hours', ['Ana', 'Ben', 'Cy', 'Dee']);
  await tick(room, 50 * SECOND);
  for (const player of players) await player.press('My card');
  const timeLeft = () => room.table().details.play.countdown.endsAt - room.now;
  const before = timeLeft();
  await room.restart({ after: MINUTE });
  await players[0].press('Resume');
  expect(timeLeft()).toBe(before);
});

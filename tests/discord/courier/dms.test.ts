import Sqlite from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/engine/time/time.ts';
import { Room } from '../../support/room.ts';
import { gather, numbered } from '../../support/tables.ts';
import { always, failing, isDm, requestsDuring, timesSaid, village } from './mail.ts';

const WARNING = 'I could not DM you';
const isOpening = ({ route }) => route === '/users/@me/channels';
const reminderOf = (person) => person.dms.find(({ text }) => text.startsWith('⏰'));

async function fullLobby() {
  const room = new Room();
  const players = room.people(...numbered(5));
  await gather(players[0], 'mission-vote', players);
  return { room, players, start: () => players[0].press('Start') };
}

test('with closed DMs the game starts, and only that player is told, once', async () => {
  const { room, players, start } = await fullLobby();
  const [, , shy] = players;
  room.discord.closedDms.add(shy.id);
  await start();
  expect(players.map(({ cardDms }) => cardDms.length)).toEqual([1, 1, 0, 1, 1]);

  expect((await shy.press('My card')).text).toMatch(
    new RegExp(`(Helper|Blocker).*${WARNING}`, 's'),
  );
  for (const player of players) await player.press('My card');
  const warnings = room.discord.sent.filter(({ text }) => text?.includes(WARNING));
  expect(warnings.map(({ onlyFor }) => onlyFor)).toEqual([shy.id]);
});

test('closed DMs are tried once in a game', async () => {
  const { room, players } = await village();
  room.discord.closedDms.add(players[3].id);
  const requests = await requestsDuring(room, () => room.pass(2 * HOUR));
  expect(requests.filter(({ route }) => route.includes(`dm${players[3].id}`))).toHaveLength(1);
});

test('a DM is opened at Join and never again, even after a restart', async () => {
  const { room, start } = await fullLobby();
  expect(room.discord.requests.filter(isOpening)).toHaveLength(5);
  await room.restart();
  const requests = await requestsDuring(room, start);
  expect(requests.filter(isOpening)).toEqual([]);
  expect(requests.filter(isDm)).toHaveLength(10);
});

test('a player who left the server is announced, and only after a card', async () => {
  const { room, players } = await village();
  room.discord.leftServer.add(players[3].id);
  await room.pass(HOUR - MINUTE);
  expect(room.said()).not.toContain('left the server');
  await room.pass(2 * MINUTE);
  expect(timesSaid(room, '**P04** has left the server')).toBe(1);
  expect(room.board().buttons).toContain('Take a seat');
});

test('a DM that keeps failing holds up no other, and is given up', async () => {
  const { room, players, start } = await fullLobby();
  const toFirst = ({ route }) => route.includes(`dm${players[0].id}`);
  const failed = failing(room, toFirst, { times: always });
  await start();
  expect(players.map(({ cardDms }) => cardDms.length)).toEqual([0, 1, 1, 1, 1]);
  await room.pass(DAY / 2);
  expect(failed).toHaveLength(8);
});

test('a DM that was put off under a clock that ran ahead goes once the clock is right', async () => {
  const { room, players, start } = await fullLobby();
  await room.restart({ after: 8 * DAY });
  failing(room, ({ route }) => route.includes(`dm${players[0].id}`));
  await start();
  expect(players[0].cardDms).toEqual([]);
  await room.restart({ after: -8 * DAY });
  expect(players[0].cardDms).toHaveLength(1);
});

test('a DM that cannot be booked on a full disk is not sent again', async () => {
  const { room, players, start } = await fullLobby();
  const remove = vi.spyOn(room.store.dms, 'remove').mockImplementation(() => {
    throw new Sqlite.SqliteError('database or disk is full', 'SQLITE_FULL');
  });
  await start();
  await room.pass(HOUR);
  remove.mockRestore();
  await room.pass(MINUTE);
  expect(players.map(({ cardDms }) => cardDms.length)).toEqual([1, 1, 1, 1, 1]);
});

test("a reminder's nonce does not count the other reminders", async () => {
  const lastNonce = async (handedIn) => {
    const { room, players } = await village();
    for (const player of players.slice(0, handedIn))
      await player.press('Sit this turn out', await player.press('More', player.cardDms[0]));
    await room.pass(HOUR - MINUTE);
    return reminderOf(players.at(-1)).body.nonce;
  };
  expect(await lastNonce(4)).toBe(await lastNonce(0));
});

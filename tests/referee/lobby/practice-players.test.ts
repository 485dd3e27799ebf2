import { describe, expect, test } from 'vitest';
import { SECOND } from '../../../src/engine/time/time.ts';
import { always, failing } from '../../discord/courier/mail.ts';
import { FIVE, refused } from '../../support/casts.ts';
import { Room } from '../../support/room.ts';
import { FIVE_SEATS, gather } from '../../support/tables.ts';

const seated = (room) => room.table().details.players.map(({ name }) => name);

async function lobby(gameId, names) {
  const room = new Room();
  const players = room.people(...names);
  await gather(
    players[0],
    gameId,
    players,
    gameId === 'mission-vote' ? FIVE_SEATS : { schedule: 'manual' },
  );
  return { room, players, host: players[0] };
}

describe('`Fill the table`', () => {
  test.each([
    ['mission-vote', 5],
    ['after-hours', 6],
    ['village', 25],
  ])('brings %s to %i players, ready to start', async (gameId, size) => {
    const { room, host } = await lobby(gameId, ['Ana', 'Ben']);
    const receipt = await host.press('Fill the table');
    expect(receipt.text).toContain(`${size - 2} practice players have sat down`);
    expect(seated(room).slice(0, 2)).toEqual(['Ana', 'Ben']);
    expect(new Set(seated(room)).size).toBe(size);
    await host.press('Start', receipt);
    expect(room.table().status).toBe('running');
  });

  test('is for the host', async () => {
    const { room, players } = await lobby('mission-vote', ['Ana', 'Ben']);
    expect(await refused(room, () => players[1].press('Fill the table'))).toMatch(/Only the host/);
  });

  test.each([
    ['mission-vote', 'This table is full'],
    ['after-hours', 'its usual 6 players already'],
  ])('is disabled once %s has that size, and refused on an older lobby', async (gameId, why) => {
    const { room, host } = await lobby(gameId, ['Ana']);
    const older = room.board();
    await host.press('Fill the table');
    expect(room.board().buttons).not.toContain('Fill the table');
    expect(await refused(room, () => host.press('Fill the table', older))).toContain(why);
  });

  test('leaves a seat for somebody in line who is about to get it', async () => {
    const { room, host, players } = await lobby('mission-vote', FIVE);
    await room.person('Fay').press('Wait for a seat');
    failing(room, ({ route }) => route.includes('/members/'), { times: always });
    for (const player of players.slice(3)) await player.press('Leave');
    await host.press('Fill the table');
    expect(seated(room)).toEqual(['Ana', 'Ben', 'Cy', 'Wren 🤖']);
    await room.pass(20 * SECOND);
    expect(seated(room)).toEqual(['Ana', 'Ben', 'Cy', 'Wren 🤖', 'Fay']);
  });
});

test('people who join a full table take the seats of practice players, until none is left', async () => {
  const { room, host } = await lobby('mission-vote', FIVE.slice(0, 3));
  await host.press('Fill the table');
  expect(room.board().buttons).not.toContain('Wait for a seat');
  expect((await room.person('Eve').press('Join')).text).toContain('You are in');
  expect(seated(room)).toEqual(['Ana', 'Ben', 'Cy', 'Wren 🤖', 'Eve']);
  await room.person('Dee').press('Join');
  expect(seated(room)).toEqual(FIVE);
  expect(await refused(room, () => room.person('Fay').press('Join'))).toContain('table is full');
});

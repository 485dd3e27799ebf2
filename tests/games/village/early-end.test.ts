import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../../src/engine/time.ts';
import { village } from '../../support/casts.ts';
import { dawnAt, isOpen } from '../../support/motions.ts';

/** What comes of a playing host's `/host end-turn` after that long. */
async function endTurn({ room, host }, after) {
  await room.pass(after);
  await host.confirmed('/host end-turn');
  if (isOpen(room)) return 'a motion';
  return dawnAt(room) === room.now + 2 * MINUTE && 'notice';
}

/** At the start of turn 2, after the table has agreed to end a turn 1 of that age. */
async function agreedAfter(age) {
  const table = await village({ hostPlays: true });
  await endTurn(table, age);
  for (const player of table.players.slice(1, 6)) await player.press('Agree');
  await table.room.pass(2 * MINUTE);
  expect(table.room.board().text).toContain('Turn 2');
  return table;
}

describe('a playing host who ends a manual turn', () => {
  test.each([
    [12 * HOUR - 1, 'a motion'],
    [12 * HOUR, 'notice'],
  ])('after %i ms gets %s', async (age, result) => {
    expect(await endTurn(await village({ hostPlays: true }), age)).toBe(result);
  });

  test('gives notice over a motion that is still open, once the turn is old enough', async () => {
    const table = await village({ hostPlays: true });
    await endTurn(table, 11 * HOUR);
    expect(await endTurn(table, HOUR)).toBe('notice');
    expect(table.room.said()).toContain('has lapsed');
  });

  test('cannot count the time of a long outage', async () => {
    const table = await village({ hostPlays: true });
    await table.room.restart({ after: 20 * HOUR });
    expect(await endTurn(table, 11 * HOUR)).toBe('a motion');
    expect(await endTurn(table, HOUR)).toBe('notice');
  });
});

describe('a table that agrees to end a turn in its first hour', () => {
  test('is told that it is not asked again for an hour, and is not', async () => {
    const table = await agreedAfter(10 * MINUTE);
    const until = (table.room.now + 58 * MINUTE) / 1000;
    expect(table.room.said()).toContain(`Until <t:${until}:t>`);
    for (let turn = 2; turn <= 6; turn++) {
      const [, ben] = table.players;
      await ben.press('Sit this turn out', await ben.command('/card'));
      expect(await endTurn(table, 8 * MINUTE)).toBe('notice');
      await table.room.pass(2 * MINUTE);
    }
    expect(await endTurn(table, 8 * MINUTE)).toBe('a motion');
  });

  test.each([
    [3 * MINUTE - 1, 'a motion'],
    [3 * MINUTE, 'notice'],
  ])('has time for its cards: after %i ms the host gets %s', async (age, result) => {
    expect(await endTurn(await agreedAfter(10 * MINUTE), age)).toBe(result);
  });
});

test('a table that agrees later than that has agreed to one turn only', async () => {
  const table = await agreedAfter(HOUR);
  expect(table.room.said()).not.toContain('Until <t:');
  expect(await endTurn(table, 10 * MINUTE)).toBe('a motion');
});

import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../../src/engine/time/time.ts';
import { village } from '../../../support/casts.ts';
import { daily, dawnAt, isOpen } from '../../../support/motions.ts';
import { EXTRA_TIME } from './village-on-disk.ts';

const missed = (room) => room.table().state.players.map((player) => player.missed);
const toDawn = (room) => room.pass(dawnAt(room) - room.now);

/** At the start of turn 2, which lasts 24 hours. Everybody has missed one turn. */
async function afterADawn(settings = daily) {
  const table = await village({ hostPlays: true, settings });
  await toDawn(table.room);
  return { ...table, dawn: dawnAt(table.room) };
}

describe('an outage that ends before the last two hours of a turn', () => {
  test.each([
    [0, 21, 1],
    [1, 12, 1],
    [1, 11.9, 0],
    [1, 2.1, 0],
    // Half a turn is left, which is all that any break is made up to.
    [0, 12, 0],
  ])('after %d hours, for %d, adds %d days and excuses everybody', async (start, hours, days) => {
    const { room, dawn } = await afterADawn();
    await room.pass(start * HOUR);
    await room.restart({ after: Math.round(hours * HOUR) });
    expect(dawnAt(room)).toBe(dawn + days * DAY);
    expect(room.said().includes(EXTRA_TIME)).toBe(days > 0);
    await toDawn(room);
    expect(missed(room)).toEqual(new Array(9).fill(1));
  });

  test('changes nothing if it lasts no more than two hours', async () => {
    const { room, dawn } = await afterADawn();
    await room.restart({ after: 2 * HOUR });
    expect(dawnAt(room)).toBe(dawn);
    await toDawn(room);
    expect(missed(room)).toEqual(new Array(9).fill(2));
  });

  test('is added to the earlier ones of that turn, which are made up only once', async () => {
    const { room, dawn } = await afterADawn();
    await room.restart({ after: 10 * HOUR });
    await room.pass(HOUR);
    expect(dawnAt(room)).toBe(dawn);
    await room.restart({ after: 10 * HOUR });
    expect(dawnAt(room)).toBe(dawn + DAY);
    await room.pass(15 * HOUR);
    await room.restart({ after: 3 * HOUR });
    expect(dawnAt(room)).toBe(dawn + DAY);
  });

  test('is measured against a turn that began short', async () => {
    const { room, mod, dawn } = await afterADawn();
    await room.pass(10 * HOUR);
    await mod.confirmed('/host end-turn');
    expect(dawnAt(room)).toBe(dawn);
    await room.restart({ after: 8 * HOUR });
    expect(dawnAt(room)).toBe(dawn + DAY);
  });

  test('is given back in full on minutes', async () => {
    const { room, dawn } = await afterADawn({ minutes: 600 });
    await room.restart({ after: 5 * HOUR });
    expect(dawnAt(room)).toBe(dawn + 5 * HOUR);
  });

  test('is taken back if it was the clock that jumped', async () => {
    const { room, dawn } = await afterADawn();
    await room.restart({ after: 13 * HOUR });
    await room.pass(MINUTE);
    await room.restart({ after: -13 * HOUR });
    expect(dawnAt(room)).toBe(dawn);
    await toDawn(room);
    expect(missed(room)).toEqual(new Array(9).fill(2));
  });
});

describe('a long outage', () => {
  test('excuses everybody on the manual schedule', async () => {
    const { room, host } = await village();
    await room.restart({ after: 3 * HOUR });
    await host.confirmed('/host end-turn');
    expect(missed(room)).toEqual(new Array(9).fill(0));
  });

  test.each([
    ['daily', daily, false],
    ['manual', { schedule: 'manual' }, false],
    ['paused', daily, true],
  ])('gives a motion its time back in a %s game', async (_, settings, isPaused) => {
    const { room, host, mod } = await village({ hostPlays: true, settings });
    if (isPaused) await mod.command('/host pause');
    await host.confirmed('/host end');
    const [{ closesAt }] = room.table().details.motions.open;
    await room.restart({ after: 5 * HOUR });
    await room.pass(closesAt + 5 * HOUR - 1 - room.now);
    expect(room.table() && isOpen(room)).toBe(true);
    await room.pass(1);
    expect(room.said()).toContain('The table said no');
  });
});

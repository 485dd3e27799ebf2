import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/engine/time/time.ts';
import { removedFromServer, sweep } from '../../../src/referee/upkeep/retention.ts';
import { missionVote, playMission, village } from '../../support/casts.ts';
import { GUILD } from '../../support/room.ts';

const YEAR = 365 * DAY;

async function setClock(room, by) {
  room.now += by;
  await room.pass(0);
}

async function slip(room, by, meanwhile = () => room.pass(20 * SECOND)) {
  await setClock(room, by);
  await meanwhile();
  await setClock(room, -by);
}

/** As the board shows it. */
const dawnOf = (room) => Number(/<t:(\d+):F>/.exec(room.board().text)[1]) * 1000;

const SCHEDULES = {
  'ten minutes': { settings: { minutes: 10 }, turn: 10 * MINUTE, played: [2 * MINUTE, 8 * MINUTE] },
  '24 hours': { settings: { minutes: 1440 }, turn: DAY, played: [10 * MINUTE, 23 * HOUR] },
  weekdays: { settings: { timezone: 'London' }, turn: DAY, played: [10 * MINUTE, 29 * HOUR] },
};

describe.each(Object.keys(SCHEDULES))('a Village on %s', (name) => {
  const { settings, turn, played } = SCHEDULES[name];
  const slips = [YEAR, 8 * DAY, HOUR, -HOUR, -YEAR].flatMap((by) => played.map((at) => [by, at]));

  test.each(slips)(
    'keeps its dawn through a slip of %i ms, %i ms into the turn',
    async (by, at) => {
      const { room } = await village({ settings });
      const dawn = dawnOf(room);
      await room.pass(at);
      await slip(room, by);
      expect(dawnOf(room)).toBe(dawn);
      await room.pass(dawn - room.now - 1);
      expect(room.said()).not.toContain('Dawn of turn');
      await room.pass(1);
      expect(room.said()).toContain('Dawn of turn 1');
    },
  );

  test('keeps it through a restart within the slip', async () => {
    const { room } = await village({ settings });
    const dawn = dawnOf(room);
    await slip(room, YEAR, () => room.restart({ after: 5 * SECOND }));
    expect(dawnOf(room)).toBe(dawn);
  });

  const MEANWHILE = {
    'a turn begins': ({ host }) => host.confirmed('/host end-turn'),
    'it is extended': ({ host }) => host.command('/host extend', { minutes: 1 }),
    'it is paused': ({ host }) => host.command('/host pause'),
    'it is reset': ({ mod }) => mod.confirmed('/reset'),
  };
  test.each(Object.keys(MEANWHILE))('is not stranded if %s a year ahead', async (what) => {
    const table = await village({ settings });
    const { room, host, mod } = table;
    await slip(room, YEAR, () => MEANWHILE[what](table));
    await mod.command('/reset', { undo: true });
    await host.command('/host resume');
    expect(dawnOf(room) - room.now).toBeGreaterThanOrEqual(turn / 2);
    expect(dawnOf(room) - room.now).toBeLessThanOrEqual(2.5 * turn);
  });
});

test('a ten-minute turn takes ten minutes when the clock is set back for good', async () => {
  const { room } = await village({ settings: { minutes: 10 } });
  await room.pass(2 * MINUTE);
  await setClock(room, -HOUR);
  expect(dawnOf(room) - room.now).toBe(8 * MINUTE);
});

test('dawn stays as announced through set-backs that are each shorter than the time left', async () => {
  const { room } = await village({ settings: { minutes: 10 } });
  const dawn = dawnOf(room);
  await setClock(room, -9 * MINUTE);
  await setClock(room, -11 * MINUTE);
  expect(dawnOf(room)).toBe(dawn);
  await room.pass(dawn - room.now);
  expect(room.said()).toContain('Dawn of turn 1');
});

test('slips that were asked for a year ahead still get their reminder', async () => {
  const { room, players } = await missionVote();
  await slip(room, YEAR, () => playMission(players, players[0], players.slice(0, 2), []));
  await room.pass(3 * MINUTE);
  expect(room.said()).toContain('still waiting for the mission');
});

test('a lobby that was opened a year ahead still closes', async () => {
  const { room, mod } = await missionVote();
  await slip(room, YEAR, () => mod.in('601').command('/play village', { schedule: 'manual' }));
  await room.pass(14 * DAY);
  expect(room.said('601')).toContain('closed the lobby');
});

describe('a clock that has just jumped deletes nothing', () => {
  test.each([8 * DAY, YEAR])('of a reset game, %i ms ahead', async (by) => {
    const { room, mod } = await missionVote();
    await mod.confirmed('/reset');
    await slip(room, by);
    await room.pass(6 * DAY);
    expect((await mod.command('/reset', { undo: true })).text).toContain('The game is back');
  });

  test('and holds nothing back either', async () => {
    const { room, mod } = await missionVote();
    await slip(room, YEAR, () => mod.confirmed('/reset'));
    await room.pass(7 * DAY);
    expect((await mod.command('/history')).text).toContain('Reset, with no winner');
  });

  test('of a server that has removed the bot, or of a question', async () => {
    const { room, mod } = await missionVote();
    const question = await mod.command('/reset');
    await room.decide(removedFromServer, GUILD);
    await slip(room, YEAR, () => room.decide(sweep));
    expect((await mod.press('Confirm', question)).text).toContain('The channel is clear');
  });
});

test.each([
  [YEAR, HOUR - YEAR, -HOUR],
  [-YEAR, YEAR + HOUR, -HOUR],
])('a clock that is put right in steps (%i, %i, %i) gives the dawn back', async (...steps) => {
  const { room } = await village({ settings: { minutes: 1440 } });
  const dawn = dawnOf(room);
  await room.pass(19 * HOUR);
  for (const step of steps) await setClock(room, step);
  expect(dawnOf(room)).toBe(dawn);
});

test('a real outage does not pass for the correction of a clock that was set back', async () => {
  const { room } = await village({ settings: { minutes: 1440 } });
  await room.pass(5 * HOUR);
  await setClock(room, -HOUR);
  await room.pass(dawnOf(room) - room.now - 58 * MINUTE);
  await room.restart({ after: HOUR });
  expect(dawnOf(room) - room.now).toBe(12 * HOUR);
});

test('a clock that was behind ends no idle game early', async () => {
  const { room } = await missionVote();
  await slip(room, -20 * HOUR);
  await room.pass(23 * HOUR);
  expect(room.board().text).toContain('Mission 1: pick a team');
});

test('a game that ended a year ahead gets its true date', async () => {
  const { room, mod } = await missionVote();
  await slip(room, YEAR, () => mod.confirmed('/reveal', { to: 'table' }));
  expect((await mod.command('/history')).text).toContain(`<t:${room.now / 1000}:D>`);
});

test('/reset undo brings back the game that was really reset last', async () => {
  const { room, mod } = await missionVote();
  await mod.confirmed('/reset');
  await room.pass(MINUTE);
  await slip(room, -HOUR, async () => {
    await mod.command('/play after-hours');
    await mod.confirmed('/reset');
  });
  await mod.command('/reset', { undo: true });
  expect(room.board().text).toContain('After Hours');
});

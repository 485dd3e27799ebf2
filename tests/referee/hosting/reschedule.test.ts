import { expect, test } from 'vitest';
import { Random } from '../../../src/engine/random.ts';
import { DAY, HOUR, MINUTE } from '../../../src/engine/time/time.ts';
import { missionVote, refused, village } from '../../support/casts.ts';
import { Room } from '../../support/room.ts';

/** A Monday. The first dawn is on Tuesday at 18:00. */
const now = Date.parse('2027-03-01T12:00Z');
const daily = (more) => village({ now, settings: { schedule: 'daily', timezone: 'UTC' }, ...more });
const dawnAt = (room) => room.table().state.clock.dawnAt;
const dawn = (room) => new Date(dawnAt(room)).toISOString().slice(5, 16);

test.each([
  [{ time: '8pm' }, '03-02T20:00', '03-03T20:00'],
  [{ time: '5pm' }, '03-03T17:00', '03-04T17:00'],
  [{ timezone: 'New York' }, '03-02T23:00', '03-03T23:00'],
  [{ schedule: 'weekdays' }, '03-02T18:00', '03-03T18:00'],
  [{ minutes: 30 }, '03-02T18:00', '03-02T18:30'],
])('%j moves this dawn to %s, and the next to %s', async (options, first, second) => {
  const { room, host } = await daily();
  await host.confirmed('/host reschedule', options);
  await room.restart();
  expect(dawn(room)).toBe(first);
  await room.pass(dawnAt(room) - room.now);
  expect([room.table().state.turn, dawn(room)]).toEqual([2, second]);
});

test('no run of changes, pauses and notices brings a dawn before the one announced', async () => {
  const changes = [
    { time: '1am' },
    { time: '11pm' },
    { schedule: 'daily' },
    { schedule: 'weekdays' },
    { minutes: 1 },
    { minutes: 90 },
    { schedule: 'manual' },
    { timezone: 'Tokyo' },
  ];
  for (let seed = 0; seed < 8; seed++) {
    const random = new Random(String(seed), 'reschedule');
    const { room, host, players } = await daily();
    const announced = dawnAt(room);
    while (room.now < announced - 4 * HOUR) {
      await host.confirmed('/host reschedule', random.pick(changes));
      if (random.chance(0.3)) await host.command(random.pick(['/host pause', '/host resume']));
      await players[0].confirmed('/host end-turn');
      await room.pass(random.below(4 * HOUR));
      expect([room.table().state.turn, dawnAt(room) >= announced]).toEqual([1, true]);
    }
  }
});

test('a manual turn gets a dawn, and at least two minutes', async () => {
  const { room, host } = await village({ now });
  await host.confirmed('/host reschedule', { minutes: 1 });
  expect(dawnAt(room) - room.now).toBe(2 * MINUTE);
});

test('the table, the rules, the players’ DMs and the next lobby all have the new schedule', async () => {
  const { room, host, mod, players } = await daily();
  await host.confirmed('/host reschedule', { time: '7pm' });
  await host.confirmed('/host reschedule', { time: '8pm' });
  const line = 'Dawn comes every day at 20:00';
  expect(room.said()).toContain(`**Host** has changed the schedule.\n${line}`);
  expect((await host.press('Players')).text).toContain(line);
  expect((await players[0].command('/rules')).text).toContain(line);

  const rung = players[0].notifications.length;
  await room.pass(HOUR);
  const updates = players[0].dms.filter(({ text }) => text.includes('The times of'));
  expect(updates.map(({ text }) => text.includes(`<t:${dawnAt(room) / 1000}:F>`))).toEqual([true]);
  expect(players[0].notifications).toHaveLength(rung);

  await mod.confirmed('/reveal', { to: 'table' });
  await host.press('Play again');
  expect(room.board().text).toContain(line);
});

test('it asks first, and shows the dawn that this turn would have', async () => {
  const { room, host } = await daily();
  const question = await host.command('/host reschedule', { time: '5pm' });
  expect(question.text).toContain(`<t:${Date.parse('2027-03-03T17:00Z') / 1000}:F>`);
  expect(dawn(room)).toBe('03-02T18:00');
});

test('going back to a schedule whose dawn has passed gives its next one', async () => {
  const { room, host } = await village({ now, settings: { minutes: 5 } });
  await host.confirmed('/host reschedule', { schedule: 'daily', timezone: 'UTC' });
  await room.pass(20 * MINUTE);
  await host.confirmed('/host reschedule', { minutes: 5 });
  expect(dawn(room)).toBe('03-01T12:25');
});

test.each([
  [{ minutes: 50 }, 0],
  [{ schedule: 'daily', timezone: 'UTC' }, 10 * MINUTE],
])('going back from %j in a pause does not add the pause to the turn', async (other, before) => {
  const { room, host } = await village({ now, settings: { minutes: 5 } });
  await host.confirmed('/host reschedule', other);
  await room.pass(before);
  await host.command('/host pause');
  await room.pass(7 * DAY);
  await host.confirmed('/host reschedule', { minutes: 5 });
  await host.command('/host resume');
  expect(dawnAt(room) - room.now).toBe(5 * MINUTE);
});

test('going back keeps an extension, and is for this turn only', async () => {
  const { room, host } = await daily();
  await host.command('/host extend');
  for (const time of ['6am', '6pm']) await host.confirmed('/host reschedule', { time });
  expect(dawn(room)).toBe('03-03T18:00');
  await room.pass(dawnAt(room) - room.now);
  await host.confirmed('/host reschedule', { time: '6am' });
  expect(dawn(room)).toBe('03-05T06:00');
});

test('a lobby keeps its day at the new time, and can drop it', async () => {
  const room = new Room({ now });
  const host = room.person('Host');
  const startsAt = () => room.table().details.lobby.startsAt;
  await host.command('/play village', { timezone: 'UTC', starts: 'today' });
  await host.confirmed('/host reschedule', { time: '8pm' });
  expect(startsAt()).toBe(now + 8 * HOUR);
  expect(await refused(room, () => host.command('/host reschedule', { time: '9am' }))).toContain(
    'start in the past',
  );
  await host.confirmed('/host reschedule', { time: '9am', starts: 'tomorrow' });
  expect(startsAt()).toBe(now + DAY - 3 * HOUR);
  await host.confirmed('/host reschedule', { starts: 'none' });
  expect(startsAt()).toBeNull();
});

test('it is refused with the cause', async () => {
  const { room, host } = await daily();
  const why = (who, options) => refused(room, () => who.command('/host reschedule', options));
  expect(await why(room.person('Zed'), { time: '8pm' })).toContain('Only the host');
  expect(await why(host, {})).toContain('the schedule already');
  expect(await why(host, { time: '7:30' })).toContain('could be');
  expect(await why(host, { starts: 'Friday' })).toContain('has started');
  const live = await missionVote();
  expect((await live.host.command('/host reschedule')).text).toContain('not part of Mission Vote');
});

test.each([
  [{ schedule: 'manual' }, { minutes: 10 }, 10 * MINUTE],
  [{ minutes: 1440 }, { schedule: 'daily', timezone: 'UTC' }, DAY],
])(
  'a pause neither adds to nor takes from a turn on %j that becomes %j',
  async (settings, change, left) => {
    const { room, host } = await village({ now, settings });
    await host.command('/host pause');
    await room.pass(3 * DAY);
    await host.confirmed('/host reschedule', change);
    await host.command('/host resume');
    expect(dawnAt(room) - room.now).toBe(left);
  },
);

test('the last DM has the true dawn after a clock has been ahead and come back', async () => {
  const { room, players } = await daily();
  room.now += 3 * DAY;
  await room.pass(20 * MINUTE);
  room.now -= 3 * DAY;
  await room.pass(20 * MINUTE);
  expect(dawn(room)).toBe('03-02T18:00');
  expect(players[0].dms.at(-1).text).toContain(`<t:${dawnAt(room) / 1000}:F>`);
});

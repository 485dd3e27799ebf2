import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/engine/time/time.ts';
import { village } from '../../../src/games/village/index.ts';
import { playFields } from '../../../src/referee/lobby/typed-lobby.ts';
import { refused } from '../../support/casts.ts';
import { Room } from '../../support/room.ts';
import { gather, numbered } from '../../support/tables.ts';

/** A Monday. */
const NOW = Date.parse('2027-03-01T12:00Z');
const shown = (time) => `<t:${Date.parse(time) / 1000}:F>`;

async function signUp(options = {}, size = 9) {
  const room = new Room({ now: NOW });
  const host = room.person('Host');
  const players = room.people(...numbered(size));
  await gather(host, 'village', players, { timezone: 'Europe/Berlin', ...options });
  return { room, host, players, until: (time) => room.pass(Date.parse(time) - room.now) };
}

async function answerTo(options, now = NOW) {
  const room = new Room({ now });
  const { text } = await room
    .person('Host')
    .command('/play village', { timezone: 'UTC', ...options });
  const startsAt = room.table()?.details.lobby.startsAt;
  return startsAt ? new Date(startsAt).toISOString().slice(0, 16) : text;
}

describe('`starts`', () => {
  test.each([
    ['2027-03-05', '03-05'],
    ['Friday', '03-05'],
    ['FRI', '03-05'],
    ['on thurs', '03-04'],
    ['Friday 12 March', '03-12'],
    ['March 12th', '03-12'],
    ['12 mar 2027', '03-12'],
    ['the 9th', '03-09'],
    ['12/3', '03-12'],
    ['3/12', '03-12'],
    ['12.03.27', '03-12'],
    ['１２ March', '03-12'],
    ['today', '03-01'],
    ['Tuesday 2 March (tomorrow)', '03-02'],
    ['in a week', '03-08'],
    ['in 2 weeks', '03-15'],
    ['in 3 days', '03-04'],
    ['in three days', '03-04'],
    ['in a fortnight', '03-15'],
    ['tmrw', '03-02'],
    ['tonight', '03-01'],
    ['this evening', '03-01'],
    ['Friday night', '03-05'],
    ['Friday 12', '03-12'],
    ['Tues', '03-02'],
    ['Weds', '03-03'],
    ['Fridays', '03-05'],
  ])('reads %s', async (starts, day) => {
    expect(await answerTo({ starts })).toBe(`2027-${day}T18:00`);
  });

  test.each([
    ['next Friday', 'could be Friday 5 March or Friday 12 March'],
    ['2027-03-16', 'is not a day from Monday 1 March to Monday 15 March'],
    ['2027-02-28', 'is not a day from'],
    ['2026-03-05', 'is not a day from'],
    ['Friday 13 March', 'is not a day from'],
    ['March', 'could be Monday 1 March, Tuesday 2 March'],
    ['**soon**', '"\\*\\*soon\\*\\*" is not a day'],
    ['?', 'is not a day'],
    ['next week', 'is not a day'],
    ['in 3 hours', 'is not a day'],
    ['today to tomorrow', 'is not a day'],
    ['tomorrow, Friday', 'is not a day'],
    ['7pm', 'is not a day'],
    ['Friday 7pm Narnia', 'is not a day'],
    ['Friday 7:30', 'could be `7:30am` or `7:30pm`'],
    ['Friday at 8', 'could be `8am` or `8pm`'],
    ['next Friday 7pm', 'could be Friday 5 March or Friday 12 March'],
    ['Friday morning', '`6pm` does not fit "Friday morning"'],
    ['Friday 7pm EST', '`starts` says `America/New_York`, but `timezone` says `UTC`'],
  ])('refuses %s', async (starts, why) => {
    expect(await answerTo({ starts })).toContain(why);
  });

  test('is not today once the time of dawn has passed', async () => {
    expect(await answerTo({ starts: 'today', time: '9am' })).toContain('from Tuesday 2 March');
    expect(await answerTo({ starts: 'Monday', time: '9am' })).toBe('2027-03-08T09:00');
  });

  test("counts days in the game's zone, and across the end of a year", async () => {
    const newYearsEve = Date.parse('2026-12-31T20:00Z');
    expect(await answerTo({ starts: 'tomorrow', timezone: 'Tokyo' }, newYearsEve)).toBe(
      '2027-01-02T09:00',
    );
    expect(await answerTo({ starts: '4 Jan' }, newYearsEve)).toBe('2027-01-04T18:00');
  });

  test('needs a schedule with a time of day', async () => {
    expect(await answerTo({ starts: 'Friday', schedule: 'manual' })).toContain(
      'works only with `schedule:weekdays`',
    );
  });

  test('suggests days that it then takes, by name or value', async () => {
    const host = new Room({ now: NOW }).person('Host');
    const all = await host.suggestions('/play village', '', { timezone: 'UTC' });
    expect(all).toHaveLength(15);
    for (const { name, value } of all) {
      expect(await answerTo({ starts: name })).toBe(`${value}T18:00`);
    }
    const names = async (typed) =>
      (await host.suggestions('/play village', typed)).map(({ name }) => name);
    expect(await names('we')).toEqual(['Wednesday 3 March', 'Wednesday 10 March']);
  });
});

describe('`starts` before `timezone`, on Monday evening in Los Angeles', () => {
  const now = Date.parse('2027-03-01T18:00-08:00');
  const later = { timezone: 'Los Angeles', time: '9pm' };
  const inLosAngeles = (date) => new Date(`2027-${date}T21:00-08:00`).toISOString().slice(0, 16);
  const suggested = (typed, options) =>
    new Room({ now }).person('Host').suggestions('/play village', typed, options);

  test.each([
    ['', '03-01'],
    ['tod', '03-01'],
    ['tonight', '03-01'],
    ['Mon', '03-01'],
    ['tom', '03-02'],
    ['Tomorrow', '03-02'],
    ['in 3 days', '03-04'],
    ['in a week', '03-08'],
  ])('the first suggestion for %j is %s, by name or value', async (typed, date) => {
    const [{ name, value }] = await suggested(typed);
    for (const starts of [name, value])
      expect(await answerTo({ starts, ...later }, now)).toBe(inLosAngeles(date));
  });

  test('the zone that a lobby has may still change, too', async () => {
    const host = new Room({ now }).person('Host');
    await host.command('/play village', { timezone: 'Berlin' });
    const [today, tomorrow, ...dates] = await host.suggestions(
      '/host reschedule',
      '',
      {},
      'starts',
    );
    expect([today.value, tomorrow.value]).toEqual(['today', 'tomorrow']);
    expect(dates.filter(({ name }) => /today|tomorrow/.test(name))).toEqual([]);
  });

  test('once the zone is typed, tomorrow has its date', async () => {
    expect(await suggested('tomorrow', later)).toEqual([
      { name: 'Tuesday 2 March (tomorrow)', value: '2027-03-02' },
    ]);
  });

  test.each([
    ['tomorrow 9pm', {}],
    ['tues 9pm', {}],
    ['tomorrow evening at 9', { timezone: 'Los Angeles' }],
  ])('a suggestion for %j keeps its hour', async (typed, options) => {
    const [{ name, value }] = await suggested(typed, options);
    for (const starts of [name, value])
      expect(await answerTo({ starts, timezone: 'Los Angeles' }, now)).toBe(inLosAngeles('03-02'));
  });
});

describe('an hour in `starts`', () => {
  test.each([
    ['Friday 7pm', '03-05T19:00'],
    ['7 PM on Friday', '03-05T19:00'],
    ['7pm Sat', '03-06T19:00'],
    ['Weds, at 19:30', '03-03T19:30'],
    ['fri@19h', '03-05T19:00'],
    ['Friday 19.30', '03-05T19:30'],
    ['Friday 1900', '03-05T19:00'],
    ['March 5 10pm', '03-05T22:00'],
    ['12 mar 2027 07:30', '03-12T07:30'],
    ['2027-03-05T19:00', '03-05T19:00'],
    ['<t:1804273200:F>', '03-05T19:00'],
    ['tomorrow at noon', '03-02T12:00'],
    ['tomorrow morning at 8', '03-02T08:00'],
    ['in a week at 7 in the evening', '03-08T19:00'],
    ['tonight at 7', '03-01T19:00'],
    ['Monday 9am', '03-08T09:00'],
    ['Friday midnight', '03-06T00:00'],
    ['Friday 24:00', '03-06T00:00'],
    ['Friday night at 1am', '03-06T01:00'],
  ])('%s is %s, and sets the time of dawn', async (starts, startsAt) => {
    const { room } = await signUp({ starts, timezone: 'UTC' }, 0);
    const time = startsAt.slice(-5).replace('00:00', '24:00');
    expect(room.board().text).toContain(`It starts ${shown(`2027-${startsAt}Z`)}`);
    expect(room.board().text).toContain(`Monday to Friday at ${time}`);
  });

  test.each(['Friday 7pm EST', '7pm New York time on Friday'])(
    '%s brings its zone',
    async (starts) => {
      expect(await answerTo({ starts, timezone: undefined })).toBe('2027-03-06T00:00');
    },
  );

  test('may be repeated by `time`, but not contradicted', async () => {
    expect(await answerTo({ starts: 'Friday 7pm', time: '19:00' })).toBe('2027-03-05T19:00');
    expect(await answerTo({ starts: 'Friday 7pm', time: '20:00' })).toContain(
      '`starts` says `7pm`, but `time` says `8pm`',
    );
    expect(
      await answerTo({ starts: 'Friday 7pm EST', time: '7pm PST', timezone: undefined }),
    ).toContain('`7pm` in `America/New_York`, but `time` says `7pm` in `America/Los_Angeles`');
  });

  test('moves the dawn of a lobby', async () => {
    const { room, host } = await signUp({ starts: 'Friday', time: '9am' });
    await host.confirmed('/host reschedule', { starts: 'Weds 7pm' });
    expect(room.board().text).toContain(`It starts ${shown('2027-03-03T18:00Z')}`);
    expect(room.board().text).toContain('Monday to Friday at 19:00, `Europe/Berlin` time');
  });
});

describe('a start at night', () => {
  test.each([
    ['24:00', '03-06T00:00', 'midnight, in the night from Friday 5 March to Saturday 6 March'],
    ['midnight', '03-06T00:00', 'midnight, in the night from Friday 5 March to Saturday 6 March'],
    ['12am', '03-05T00:00', '12am, in the night from Thursday 4 March to Friday 5 March'],
    ['01:30', '03-05T01:30', '1:30am, in the night from Thursday 4 March to Friday 5 March'],
  ])('on Friday at %s is at %s, and says which night', async (time, startsAt, night) => {
    const options = { timezone: 'UTC', starts: 'Friday', time };
    expect(await answerTo(options)).toBe(`2027-${startsAt}`);
    const host = new Room({ now: NOW }).person('Host');
    expect((await host.command('/play village', options)).text).toContain(night);
  });

  test('can be the end of today', async () => {
    expect(await answerTo({ starts: 'today', time: 'midnight' })).toBe('2027-03-02T00:00');
  });

  test('keeps its day through every change of the time', async () => {
    const { room, host } = await signUp({ starts: 'Friday', timezone: 'UTC' });
    const question = await host.command('/host reschedule', { time: '24:00' });
    expect(question.text).toContain('night from Friday 5 March to Saturday 6 March');
    await host.press('Confirm', question);
    expect(room.board().text).toContain(shown('2027-03-06T00:00Z'));
    await host.confirmed('/host reschedule', { timezone: 'Tokyo' });
    expect(room.board().text).toContain(shown('2027-03-06T00:00+09:00'));
    await host.confirmed('/host reschedule', { time: '11pm' });
    expect(room.board().text).toContain(shown('2027-03-05T23:00+09:00'));
  });

  test.each([
    ['24:00', '03-05T12:00', '03-06'],
    ['24:00', '03-07T09:00', '03-09'],
    ['00:00', '03-05T12:00', '03-08'],
    ['00:00', '03-07T09:00', '03-08'],
  ])('with weekdays at %s, a turn from %s ends as %s begins', async (time, from, date) => {
    const { room, host, until } = await signUp({ time, timezone: 'UTC' });
    expect(room.board().text).toContain(`Monday to Friday at ${time}`);
    await until(`2027-${from}Z`);
    await host.press('Start');
    expect(room.board().text).toContain(`Dawn is ${shown(`2027-${date}T00:00Z`)}`);
  });
});

describe('on the day', () => {
  test('the game deals itself at the time of dawn, also a fortnight ahead', async () => {
    const { room, players, until } = await signUp({ starts: '15 March' });
    expect(room.board().text).toContain(`It starts ${shown('2027-03-15T17:00Z')}`);
    await until('2027-03-15T16:59Z');
    expect(room.table().status).toBe('lobby');
    await room.pass(MINUTE);
    expect(room.board().text).toContain(
      `**Turn 1.** Press **My card** to play.\nDawn is ${shown('2027-03-16T17:00Z')}`,
    );
    expect(players.map(({ cardDms }) => cardDms.length)).toEqual(players.map(() => 1));
    expect(room.store.guilds.get('500').timeZone).toBe('Europe/Berlin');
  });

  test('too few players leave the lobby open, and the host can name another day', async () => {
    const { room, host, players, until } = await signUp({ starts: 'Friday' }, 8);
    await until('2027-03-05T17:00Z');
    expect(host.notifications.at(-1)).toContain('has not started, because it needs 1 more player');
    expect(players[0].dms.at(-1).text).toContain('You keep your seat');
    await room.person('Late').press('Join');
    await room.pass(DAY);
    expect(room.table().status).toBe('lobby');

    await host.confirmed('/host reschedule', { starts: 'Monday' });
    await room.pass(10 * MINUTE);
    expect(players[0].dms.at(-1).text).toContain(`It starts ${shown('2027-03-08T17:00Z')}`);
    await until('2027-03-08T17:00Z');
    expect(room.table().status).toBe('running');
  });

  test('a bot that was down deals a minute after it is back', async () => {
    const { room } = await signUp({ starts: 'today' });
    await room.restart({ after: 8 * HOUR });
    await room.pass(MINUTE);
    expect(room.table().status).toBe('running');
  });

  test('a clock that is a year ahead for 20 seconds deals nothing, and the day still comes', async () => {
    const { room, until } = await signUp({ starts: 'Friday' });
    room.now += 365 * DAY;
    await room.pass(20 * SECOND);
    room.now -= 365 * DAY;
    await until('2027-03-05T16:59Z');
    expect(room.table().status).toBe('lobby');
    await room.pass(MINUTE);
    expect(room.table().status).toBe('running');
  });

  test('a sign-up that is restored after its day waits for the host', async () => {
    const { room, players } = await signUp({ starts: 'tomorrow' });
    const mod = room.person('Mod', { moderator: true });
    await mod.confirmed('/reset');
    await room.pass(4 * DAY);
    await mod.press('Restore');
    await room.pass(HOUR);
    expect(room.table().status).toBe('lobby');
    expect(players[0].dms.at(-1).text).toMatch(/brought your game back.*when the host presses/s);
  });

  test('`Start` asks before it overtakes the day', async () => {
    const { room, host } = await signUp({ starts: 'Friday' });
    const question = await host.press('Start');
    expect([question.text, room.table().status]).toEqual([
      expect.stringContaining('Start now instead?'),
      'lobby',
    ]);
    await host.press('Confirm', question);
    expect(room.table().details.lobby).toMatchObject({ startsAt: null });
    expect(room.table().status).toBe('running');
  });
});

test('the lobby comes back once a day, silently, and leaves one copy', async () => {
  const { room } = await signUp({ starts: 'in a week' });
  await room.pass(3 * DAY + HOUR);
  await room.restart({ after: 3 * DAY });
  const posts = room.discord.sent.filter(({ kind, onlyFor }) => kind === 'send' && !onlyFor);
  expect(posts.map(({ at }) => Math.floor((at - NOW) / DAY))).toEqual([0, 1, 2, 3, 6]);
  expect(posts.filter(({ notification }) => notification)).toEqual([]);
  expect(room.channel()).toHaveLength(1);
});

test('coming back does not keep a forgotten lobby open, and its players hear that it closed', async () => {
  const { room, players } = await signUp();
  await room.pass(14 * DAY);
  expect(room.table()).toBeUndefined();
  expect(players[0].dms.at(-1).text).toContain('I closed the lobby');
});

test('the lobby says how many weeks to expect', async () => {
  expect((await signUp()).room.board().text).toContain(
    'With 9 players, expect 1 to 2 weeks.\n-# With 25 players, expect 2 to 4 weeks.',
  );
  const { room } = await signUp({ schedule: 'daily' }, 40);
  expect(room.board().text.match(/With \d+ players,.*/g)).toEqual([
    'With 40 players, expect 2 to 4 weeks.',
  ]);
});

describe('`title`', () => {
  test('stays text wherever the game is named', async () => {
    const { room, host, players } = await signUp({ title: ' @everyone **Cup** ' });
    const mod = room.person('Mod', { moderator: true });
    const escaped = '\\@everyone \\*\\*Cup\\*\\*';
    expect(room.board().text).toContain(`## ${escaped} (The Village)\n`);
    await host.press('Start');
    expect(room.board().text).toContain(`-# ${escaped} (The Village) · hosted by`);
    await mod.confirmed('/reveal', { to: 'table' });
    for (const { text } of [...players[0].dms, await mod.command('/history')])
      expect(text).toContain(escaped);
  });

  test("names a server's emoji, and counts only its name", async () => {
    const wolves = '<:wolf:123456789012345678> Wolf Night <a:howl:1234567890123456789>';
    const { room } = await signUp({ title: wolves });
    expect(room.board().text).toContain('## \\:wolf\\: Wolf Night \\:howl\\: (The Village)\n');
    expect(playFields(village).find(({ name }) => name === 'title').maxLength).toBeGreaterThan(
      wolves.length,
    );
  });

  test.each([
    ['<@123456789012345678>', 'cannot mention'],
    ['Cup of <@&123456789012345678>', 'cannot mention'],
    ['<#123456789012345678> Cup', 'cannot mention'],
    ['x'.repeat(41), 'within 40 characters'],
  ])('%s is refused', async (title, why) => {
    expect(await answerTo({ title })).toContain(why);
  });

  test('that shows nothing is refused', async () => {
    const room = new Room();
    const play = () =>
      room.person('Host').command('/play village', { schedule: 'manual', title: '\u200b' });
    expect(await refused(room, play)).toContain('nothing visible');
  });
});

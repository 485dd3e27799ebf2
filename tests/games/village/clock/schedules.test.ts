import { describe, expect, test } from 'vitest';
import { at, berlin, dawnOf, every, MANUAL, sleep, started, utc } from './clock.ts';

const threeDawns = (table) => [dawnOf(table), dawnOf(sleep(table)), dawnOf(sleep(table))];

describe('the calendar', () => {
  test('weekdays skip the weekend', () => {
    expect(threeDawns(started(berlin('weekdays'), '2027-03-04 00:00'))).toEqual([
      '2027-03-04 17:00',
      '2027-03-05 17:00',
      '2027-03-08 17:00',
    ]);
  });

  test("the weekend is the village's own, not UTC's", () => {
    const auckland = { kind: 'weekdays', hour: 8, minute: 0, zone: 'Pacific/Auckland' };
    expect(dawnOf(started(auckland, '2027-03-05 00:00'))).toBe('2027-03-07 19:00');
  });

  test('dawn keeps its wall-clock time when the clocks go forward', () => {
    expect(threeDawns(started(berlin('daily'), '2027-03-27 00:00'))).toEqual([
      '2027-03-27 17:00',
      '2027-03-28 16:00',
      '2027-03-29 16:00',
    ]);
  });

  test('dawn keeps its wall-clock time when the clocks go back', () => {
    expect(threeDawns(started(berlin('weekdays'), '2027-10-29 00:00'))).toEqual([
      '2027-10-29 16:00',
      '2027-11-01 17:00',
      '2027-11-02 17:00',
    ]);
  });

  test('a time that the clocks skip is an hour late for one day only', () => {
    expect(threeDawns(started(berlin('daily', 2, 30), '2027-03-26 12:00'))).toEqual([
      '2027-03-27 01:30',
      '2027-03-28 01:30',
      '2027-03-29 00:30',
    ]);
  });

  test('a time that the clocks repeat brings one dawn', () => {
    expect(threeDawns(started(berlin('daily', 2, 30), '2027-10-29 12:00'))).toEqual([
      '2027-10-30 00:30',
      '2027-10-31 00:30',
      '2027-11-01 01:30',
    ]);
  });

  test.each([
    ['Asia/Calcutta', '12:30', 'Asia/Calcutta'],
    ['Etc/GMT-2', '16:00', 'UTC+2'],
  ])('a game stored with %s has dawn at %s UTC and shows %s', (zone, dawn, shown) => {
    const table = started({ kind: 'daily', hour: 18, minute: 0, zone });
    expect(dawnOf(table)).toBe(`2027-03-01 ${dawn}`);
    expect(table.underPlayers()).toContain(`\`${shown}\` time`);
  });

  test.each([
    ['2027-03-01 05:00', '2027-03-01 17:00'],
    ['2027-03-01 05:01', '2027-03-02 17:00'],
    ['2027-03-05 16:00', '2027-03-08 17:00'],
  ])('a first turn from %s is at least half a turn, until %s', (start, dawn) => {
    expect(dawnOf(started(berlin('weekdays'), start))).toBe(dawn);
  });

  test('a late deadline resolves one dawn and sets the next in the future', () => {
    const table = at(started(berlin('daily')), '2027-03-04 16:00').input({ type: 'deadline' });
    expect(table.last.news.map(({ kind }) => kind)).toEqual(['dawn']);
    expect([table.view().turn, dawnOf(table)]).toEqual([2, '2027-03-05 17:00']);
  });
});

test('the minutes schedule gives every turn its minutes', () => {
  expect(threeDawns(started(every(10)))).toEqual([
    '2027-03-01 00:10',
    '2027-03-01 00:20',
    '2027-03-01 00:30',
  ]);
});

test('the board and the card show dawn as a timestamp', () => {
  const table = sleep(started(every(10)));
  const seconds = utc('2027-03-01 00:20') / 1000;
  expect(table.board()).toContain(`<t:${seconds}:F> (<t:${seconds}:R>)`);
  expect(table.card('c1')).toContain(`<t:${seconds}:t>, <t:${seconds}:R>`);
});

describe('the reminder', () => {
  test.each([
    [berlin('daily'), '2027-03-01 15:00', '2027-03-01 17:00'],
    [every(20), '2027-03-01 00:15', '2027-03-01 00:20'],
  ])('on %j comes once, at %s', (schedule, reminder, dawn) => {
    const table = started(schedule).reachDeadline();
    expect([table.now, table.game.deadline(table.state)]).toEqual([utc(reminder), utc(dawn)]);
  });

  test('goes to living players who are present and have not handed in', () => {
    const table = started(every(20)).dawn('w1 attack c1', 'lurker attack c1');
    table.away('c2', 1).leave('c3').pick('c4 suspect nobody', 'w1 sit-out').reachDeadline();
    expect(table.named(table.last.reminders)).toEqual(['c5', 'c6', 'lurker']);
  });

  test('reads the same in the channel whether or not anyone is missing', () => {
    const table = started(every(20));
    table.pick(...table.names.map((name) => `${name} sit-out`)).reachDeadline();
    expect(table.last.news).toEqual(started(every(20)).reachDeadline().last.news);
    expect(table.announced()).toContain('Dawn comes');
  });
});

describe('extending', () => {
  test.each([
    [berlin('weekdays'), null, '2027-03-08 17:00'],
    [berlin('weekdays'), 90, '2027-03-05 18:30'],
    [every(10), null, '2027-03-05 00:20'],
  ])('%j by %s minutes moves dawn to %s', (schedule, minutes, dawn) => {
    const table = started(schedule, '2027-03-05 00:00').order({ name: 'extend', minutes });
    expect(dawnOf(table)).toBe(dawn);
    expect(table.announced()).toContain('You have more time this turn');
  });

  test('leaves later dawns at the usual time', () => {
    const table = started(berlin('daily')).order({ name: 'extend', minutes: 90 });
    expect(dawnOf(sleep(table))).toBe('2027-03-02 17:00');
  });

  test('is refused without a deadline, or beyond a fortnight', () => {
    expect(started(MANUAL).objection({ name: 'extend', minutes: 5 })).toContain('no deadline');
    expect(started(every(5)).objection({ name: 'extend', minutes: 1e12 })).toContain('14 days');
  });
});

describe('ending a turn', () => {
  const bySeated = { name: 'end-turn', bySeated: true };

  test('is the only way on the manual schedule', () => {
    const table = started(MANUAL);
    expect(table.game.deadline(table.state)).toBeNull();
    expect(table.dawn().view().turn).toBe(2);
  });

  test('shortly before dawn does not make the next turn a short one', () => {
    expect(dawnOf(at(started(berlin('daily')), '2027-03-01 16:00').dawn())).toBe(
      '2027-03-02 17:00',
    );
  });

  test('is refused to a seated host on a timed schedule', () => {
    expect(started(every(10)).objection(bySeated)).toContain('schedule:manual');
  });

  test("by a seated host takes two minutes' notice, in which picks count", () => {
    const table = started(MANUAL).order(bySeated);
    expect(table.announced()).toContain('Dawn comes in two minutes');
    expect(table.objection(bySeated)).toContain('already');
    table.pick('w1 attack c1').reachDeadline();
    expect([table.now, table.marks('c1'), dawnOf(table)]).toEqual([
      utc('2027-03-01 00:02'),
      ['injured'],
      null,
    ]);
  });
});

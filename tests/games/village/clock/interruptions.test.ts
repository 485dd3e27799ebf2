import { describe, expect, test } from 'vitest';
import { at, berlin, dawnOf, every, MANUAL, sleep, started, utc } from './clock.ts';

function pause(table, from, until) {
  at(table, from).input({ type: 'pause' });
  return at(table, until).input({ type: 'resume' });
}

function outage(table, from, until) {
  return at(table, until).input({ type: 'outage', from: utc(from), until: utc(until) });
}

describe('a pause', () => {
  test.each([
    ['2027-03-01 04:00', '2027-03-01 17:00'],
    ['2027-03-01 16:00', '2027-03-02 17:00'],
    ['2027-03-05 20:00', '2027-03-08 17:00'],
  ])('on the calendar that ends at %s leaves dawn at %s', (until, dawn) => {
    const table = pause(started(berlin('weekdays')), '2027-03-01 01:00', until);
    expect(dawnOf(table)).toBe(dawn);
    expect(table.announced()).toContain(`<t:${utc(dawn) / 1000}:F>`);
  });

  test.each([
    ['2027-03-01 00:02', '2027-03-01 09:18'],
    ['2027-03-01 00:19', '2027-03-01 09:10'],
  ])('on minutes from %s keeps the time left, or half a turn, until %s', (from, dawn) => {
    expect(dawnOf(pause(started(every(20)), from, '2027-03-01 09:00'))).toBe(dawn);
  });

  test('hides the deadline and keeps picks', () => {
    const table = started(every(20)).input({ type: 'pause' }).pick('w1 attack c1');
    expect(table.board() + table.card('w1')).not.toContain('<t:');
    expect(table.input({ type: 'resume' }).dawn().marks('c1')).toEqual(['injured']);
  });

  test('by the game itself leaves the next turn whole', () => {
    const table = started(every(20)).dawns(3);
    expect(dawnOf(at(table, '2027-03-02 09:00').input({ type: 'resume' }))).toBe(
      '2027-03-02 09:20',
    );
  });
});

describe('an outage', () => {
  test('of under five minutes lets an overdue dawn resolve once', () => {
    const table = started(berlin('daily'));
    const before = table.state;
    expect(outage(table, '2027-03-01 16:58', '2027-03-01 17:02').last).toEqual({ state: before });
    expect([table.reachDeadline().view().turn, dawnOf(table)]).toEqual([2, '2027-03-02 17:00']);
  });

  test('of a tenth of a short turn is a long one', () => {
    const table = outage(started(every(20)), '2027-03-01 00:19', '2027-03-01 00:21');
    expect(dawnOf(table)).toBe('2027-03-01 00:31');
  });

  test('early in a short turn gives back the time lost', () => {
    const table = outage(started(every(20)), '2027-03-01 00:01', '2027-03-01 00:06');
    expect(dawnOf(table)).toBe('2027-03-01 00:25');
  });

  test('before the last two hours leaves dawn alone', () => {
    const table = outage(started(berlin('daily')), '2027-03-01 09:00', '2027-03-01 14:59');
    expect([dawnOf(table), table.announced()]).toEqual(['2027-03-01 17:00', '']);
  });

  test.each([
    ['2027-03-01 14:56', '2027-03-01 15:01', '2027-03-02 17:00'],
    ['2027-03-01 12:00', '2027-03-02 12:00', '2027-03-03 17:00'],
    ['2027-03-01 12:00', '2027-03-06 12:00', '2027-03-08 17:00'],
  ])('from %s to %s extends the turn to %s and says so', (from, until, dawn) => {
    const table = outage(started(berlin('weekdays')), from, until);
    expect([table.view().turn, dawnOf(table)]).toEqual([1, dawn]);
    expect(table.announced()).toContain('you get extra time');
    expect(table.game.deadline(table.state)).toBeGreaterThan(table.now);
  });

  test('marks nobody as quiet, and does not empty the village', () => {
    const table = outage(started(berlin('daily')).dawns(2), '2027-03-01 12:00', '2027-03-02 12:00');
    table.reachDeadline().reachDeadline();
    expect([table.view().turn, table.quiet, table.paused]).toEqual([4, [], false]);
    expect(sleep(table).quiet).toContain('c2');
  });
});

describe.each([
  ['a pause', pause],
  ['an outage', outage],
])("%s during a seated host's notice", (_, interrupt) => {
  test('withdraws the notice in public', () => {
    const table = started(MANUAL).order({ name: 'end-turn', bySeated: true });
    interrupt(table, '2027-03-01 00:01', '2027-03-01 00:04');
    expect(table.announced()).toContain('that dawn is called off');
    expect([table.view().turn, table.game.deadline(table.state)]).toEqual([1, null]);
  });
});

import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../../src/engine/time/time.ts';
import { afterHoursTable, FOUR } from './cast.ts';

const allBut = (absent) => Object.keys(FOUR).filter((name) => name !== absent);

function playWithout(absent) {
  const table = afterHoursTable().open(...allBut(absent));
  return table
    .reachDeadline()
    .reachDeadline()
    .open(...allBut(absent))
    .reachDeadline();
}

test.each(Object.entries(FOUR))(
  '%s, the %s, costs the round two minutes by never looking',
  (name) => {
    const [present, absent] = [afterHoursTable().toPlay(), playWithout(name)];
    expect(absent.phase).toBe('play');
    expect(absent.now - present.now).toBe(2 * MINUTE);
    expect(['detective', 'leader'].map((role) => absent.holder(role))).toEqual(['Ana', 'Ben']);
  },
);

test('the wait begins with the first card that is opened, so a break costs nothing', () => {
  const table = afterHoursTable();
  expect(table.timeLeft).toBeNull();
  expect(
    table
      .wait(30 * MINUTE)
      .open('Cy')
      .wait(SECOND)
      .open('Dee').timeLeft,
  ).toBe(119 * SECOND);
});

test('the table is told whom it goes on without', () => {
  const table = afterHoursTable().open('Ana', 'Ben').reachDeadline();
  expect(table.announced()).toContain('Cy and Dee');
});

test('a ballot does not wait for them, until they are back', () => {
  const table = playWithout('Dee');
  const notYet = { Ana: null, Ben: null, Cy: null };
  expect(table.move('Cy', 'call-check-in').answer(notYet).phase).toBe('play');
  expect(table.open('Dee').move('Cy', 'call-check-in').answer(notYet).phase).toBe('ballot');
  expect(table.answer({ Dee: null }).phase).toBe('play');
});

test('the next round waits for them again', () => {
  const table = playWithout('Dee').reachDeadline().nextRound();
  expect(table.open(...allBut('Dee')).phase).toBe('roles');
});

test('an outage gives the wait its time back, and pauses nothing', () => {
  const table = afterHoursTable().open('Ana').wait(MINUTE);
  const from = table.now;
  table.wait(10 * MINUTE).input({ type: 'outage', from, until: table.now });
  expect([table.timeLeft, table.paused]).toEqual([MINUTE, false]);
});

test('a match that was dealt without the limit keeps waiting for every card', () => {
  const table = afterHoursTable();
  table.state = { ...table.state, waitsForEveryCard: true };
  expect(table.open('Ana').timeLeft).toBeNull();
});

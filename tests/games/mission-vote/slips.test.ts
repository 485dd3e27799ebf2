import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../../src/engine/time/time.ts';
import { missionVote } from '../../../src/games/mission-vote/index.ts';
import { missionTable } from './cast.ts';

describe('slips', () => {
  test.each([
    [{ Ana: 'pass', Dee: 'pass' }, 'succeeded.**\nEveryone on the team played Pass'],
    [{ Ana: 'pass', Dee: 'fail' }, 'failed.**\nThe team played 1 Pass and 1 Fail'],
    [{ Dee: 'fail', Eve: 'fail' }, 'failed.**\nThe team played 0 Pass and 2 Fail'],
  ])('%j is announced as %j', (slips, result) => {
    expect(missionTable().mission(slips).announced()).toContain(result);
  });

  test('only the team hands in', () => {
    const table = missionTable().send('Ana', 'Dee');
    expect(table.refusal('Eve', 'fail')).toMatch(/not on this team/);
    expect(table.refusal('Ben', 'fail')).toBe(table.refusal('Eve', 'fail'));
  });

  test('a Helper who presses Fail is refused and still has to press Pass', () => {
    const table = missionTable().send('Ana', 'Dee').move('Dee', 'pass');
    expect(table.refusal('Ana', 'fail')).toMatch(/only play Pass/);
    expect(table.view().phase).toBe('slips');
  });

  test('the board and both roles have the same two silent buttons', () => {
    const table = missionTable().send('Ana', 'Dee');
    for (const viewer of [undefined, 'Ana', 'Dee']) {
      expect(table.choices(viewer)).toMatchObject([
        { label: 'Pass', tone: 'good', silent: true },
        { label: 'Fail', tone: 'bad', silent: true },
      ]);
    }
  });

  test('nobody else can tell that a slip is in', () => {
    const table = missionTable().send('Ana', 'Dee');
    const seen = () => [table.view(), table.view('Ana'), missionVote.secrets(table.state)];
    const before = seen();
    table.move('Dee', 'fail');
    expect(seen()).toEqual(before);
    expect(Object.keys(table.last)).toEqual(['state']);
    expect(missionVote.standing(table.view()).holdingUp).toEqual([0, 3]);
  });

  test('a slip may be changed until the last is in, and the card shows it', () => {
    const table = missionTable().send('Ana', 'Dee').move('Dee', 'fail').move('Dee', 'pass');
    expect(table.card('Dee')).toContain('Your slip is **Pass**');
    expect(table.move('Ana', 'pass').announced()).toContain('Mission 1 succeeded');
  });

  test('nothing that is kept says who played the Fail', () => {
    const byDee = missionTable().mission({ Dee: 'fail', Eve: 'pass' });
    const byEve = missionTable().mission({ Eve: 'fail', Dee: 'pass' });
    expect([byDee.state, byDee.facts, byDee.news]).toEqual([byEve.state, byEve.facts, byEve.news]);
  });

  test('a slip is forgotten when somebody leaves', () => {
    const [failed, passed] = ['fail', 'pass'].map(
      (slip) => missionTable().send('Ana', 'Dee').move('Dee', slip).leave('Ana').state,
    );
    expect(failed).toEqual(passed);
  });
});

describe('the reminder', () => {
  test('goes to the whole team after three minutes, once, and plays no slip', () => {
    const table = missionTable().send('Ana', 'Dee');
    const sentAt = table.now;
    table.now += MINUTE;
    table.move('Dee', 'fail').reachDeadline();
    expect(table.now - sentAt).toBe(3 * MINUTE);
    expect(table.last.reminders).toEqual([0, 3]);
    expect(missionVote.wording.news(table.last.news[0], table.info).ping).toEqual([0, 3]);
    expect(missionVote.deadline(table.state)).toBeNull();
    expect(table.view('Ana')).toMatchObject({ phase: 'slips', me: { slip: null } });
  });

  test('waits out a pause', () => {
    const table = missionTable().send('Ana', 'Dee');
    table.now += MINUTE;
    expect(missionVote.deadline(table.input({ type: 'pause' }).state)).toBeNull();
    table.now += 60 * MINUTE;
    table.input({ type: 'resume' });
    expect(missionVote.deadline(table.state)).toBe(table.now + 2 * MINUTE);
  });

  test('is dropped when the mission resolves', () => {
    const table = missionTable().mission({ Ana: 'pass', Ben: 'pass' });
    expect(missionVote.deadline(table.state)).toBeNull();
  });
});

import { describe, expect, test } from 'vitest';
import { missionVote } from '../../../src/games/mission-vote/index.ts';
import { missionTable } from './cast.ts';

const twoSuccesses = () =>
  missionTable()
    .mission({ Ana: 'pass', Ben: 'pass' })
    .mission({ Ana: 'pass', Ben: 'pass', Cy: 'pass' });

describe('the end', () => {
  test('the third mission is played even when the winner is certain', () => {
    expect(twoSuccesses().outcome).toBeNull();
    expect(missionTable().reject(6).outcome).toBeNull();
  });

  test('two successes: Helpers win', () => {
    expect(twoSuccesses().mission({ Ana: 'pass', Dee: 'fail' }).outcome).toEqual({
      headline: { id: 'helpers-win' },
      turns: 3,
      contests: [{ winner: 'helper', sides: ['helper', 'helper', 'helper', 'blocker', 'blocker'] }],
    });
  });

  test('one success: Blockers win', () => {
    const table = missionTable().mission({ Ana: 'pass', Dee: 'fail' }).reject(3);
    expect(table.mission({ Ana: 'pass', Ben: 'pass' }).headline).toBe('Blockers win');
  });

  test('a third rejection can end the game', () => {
    const table = missionTable().reject(9);
    expect(table.headline).toBe('Blockers win');
    expect(table.choices()).toEqual([]);
  });

  test('all five roles are shown', () => {
    const { roles } = missionVote.secrets(missionTable().reject(9).state);
    expect(roles.map(({ role }) => role).join()).toBe('helper,helper,helper,blocker,blocker');
  });
});

describe('leaving', () => {
  test.each([
    ['the proposer', () => missionTable()],
    ['a missing voter', () => missionTable().propose('Ana', 'Ben').move('Ben', 'yes')],
    ['a missing slip', () => missionTable().send('Ana', 'Ben').move('Ben', 'pass')],
    ['a paused game', () => missionTable().send('Ana', 'Ben').input({ type: 'pause' })],
  ])('ends the game with no winner: %s', (_, arrange) => {
    const table = arrange().leave('Ana');
    expect(table.outcome).toEqual({ headline: { id: 'no-winner' }, contests: [], turns: 0 });
    expect(missionVote.deadline(table.state)).toBeNull();
  });

  test('one mission each decides nothing', () => {
    const table = missionTable().mission({ Ana: 'pass', Ben: 'pass' }).reject(3).leave('Cy');
    expect(table.outcome.contests).toEqual([]);
  });

  test('two missions that agree stand for those who stayed', () => {
    expect(twoSuccesses().leave('Dee').outcome.contests).toEqual([
      { winner: 'helper', sides: ['helper', 'helper', 'helper', null, 'blocker'] },
    ]);
    expect(missionTable().reject(6).leave('Ana').headline).toBe('Blockers win');
  });
});

import { describe, expect, test } from 'vitest';
import { missionVote } from '../../../src/games/mission-vote/index.ts';
import { CAST, missionTable } from './cast.ts';

const holdingUp = (table) => missionVote.standing(table.view()).holdingUp;
const pings = (table) =>
  table.last.news.flatMap((news) => missionVote.wording.news(news, table.info).ping ?? []);

describe('proposing', () => {
  test('only the proposer picks the team', () => {
    const table = missionTable();
    expect(table.refusal('Ben', 'team', ['Ana', 'Ben'])).toMatch(/not your turn\. Ana picks/);
    expect(holdingUp(table)).toEqual([table.seat('Ana')]);
  });

  test('the board offers the Team menu to everyone', () => {
    expect(missionTable().choices()).toMatchObject([{ label: 'Team', count: 2 }]);
  });

  test.each([[['Ana', 'Ben']], [['Cy', 'Dee']]])('Ana may pick %j', (team) => {
    expect(missionTable().refusal('Ana', 'team', team)).toBeNull();
  });

  test.each([[[]], [['Ana']], [['Ana', 'Ana']], [['Ana', 'Ben', 'Cy']]])(
    '%j is no team of two',
    (team) => {
      expect(missionTable().refusal('Ana', 'team', team)).toBe('Pick 2 different players.');
    },
  );

  test('teams have two, three and two members', () => {
    const table = missionTable();
    const size = () => table.choices()[0].count;
    const sizes = [size(), table.reject(3) && size(), table.reject(3) && size()];
    expect(sizes).toEqual([2, 3, 2]);
  });

  test('a rejected team may be picked again', () => {
    const table = missionTable().propose('Cy', 'Dee').vote();
    expect(table.refusal('Ben', 'team', ['Cy', 'Dee'])).toBeNull();
  });

  test('nobody votes before there is a team', () => {
    expect(missionTable().refusal('Ben', 'yes')).toMatch(/no team yet/);
  });
});

describe('voting', () => {
  test('three Yes votes send the team, which is pinged and gets its cards', () => {
    const table = missionTable().propose('Dee', 'Ben').vote('Ana', 'Ben', 'Cy');
    expect(table.view().phase).toBe('slips');
    expect(table.last.cards).toEqual([1, 3]);
    expect(pings(table)).toEqual([1, 3]);
  });

  test('two Yes votes reject it, and the next seat is pinged to propose', () => {
    const table = missionTable().propose('Ana', 'Ben').vote('Ana', 'Ben');
    expect(table.announced()).toContain('That is rejection 1. After 3, the mission fails.');
    expect(table.proposer).toBe('Ben');
    expect(pings(table)).toEqual([table.seat('Ben')]);
  });

  test('the proposal wraps from the last seat to the first', () => {
    expect(missionTable(CAST, { first: 'Eve' }).reject().proposer).toBe('Ana');
  });

  test('votes stay sealed until the fifth', () => {
    const [forIt, againstIt] = ['yes', 'no'].map((vote) => {
      const table = missionTable().propose('Ana', 'Ben');
      for (const name of ['Ana', 'Ben', 'Cy', 'Dee']) table.move(name, vote);
      return [table.view(), table.view('Eve'), table.news, table.facts];
    });
    expect(forIt).toEqual(againstIt);
  });

  test('the fifth vote shows them all by name', () => {
    const table = missionTable().propose('Ana', 'Ben').vote('Ana', 'Eve');
    expect(table.announced()).toContain('Voted yes: Ana and Eve\n-# Voted no: Ben, Cy and Dee');
  });

  test('the board names who has yet to vote', () => {
    const table = missionTable().propose('Ana', 'Ben').move('Ben', 'no').move('Dee', 'yes');
    expect(table.board()).toContain('We are waiting for Ana, Cy and Eve.');
    expect(holdingUp(table)).toEqual([0, 2, 4]);
  });

  test('a changed vote counts once and touches no other', () => {
    const table = missionTable().propose('Ana', 'Ben');
    table.move('Ana', 'yes').move('Ben', 'yes').move('Cy', 'yes').move('Dee', 'no');
    table.move('Cy', 'no').move('Cy', 'no');
    expect(table.view().phase).toBe('voting');
    expect(table.move('Eve', 'no').view().proposals).toMatchObject([
      { yes: [0, 1], no: [2, 3, 4], approved: false },
    ]);
  });

  test('a card shows the vote on record', () => {
    const table = missionTable().propose('Ana', 'Ben').move('Cy', 'no');
    expect(table.card('Cy')).toContain('Your vote is **No**');
    expect(table.card('Dee')).toContain('Press **Yes** or **No**');
    expect(table.card('Dee')).not.toContain('Your vote is');
  });

  test('each proposal and ballot has its own step, so an old vote cannot land on a new one', () => {
    const table = missionTable().propose('Ana', 'Ben');
    const step = missionVote.step(table.state);
    expect(missionVote.step(table.move('Ana', 'no').state)).toBe(step);
    table.vote().propose('Ana', 'Ben');
    expect(missionVote.step(table.state)).toBe(step + 2);
    expect(missionVote.wording.tooLate(table.view('Cy'), 'yes')).toMatch(/That vote is over/);
  });
});

describe('rejections', () => {
  test('the board warns after the second', () => {
    const warning = 'Two teams were rejected. If this one is too, the mission fails.';
    const table = missionTable().reject();
    expect(table.board()).not.toContain(warning);
    expect(table.reject().board()).toContain(warning);
    expect(table.propose('Ana', 'Ben').board()).toContain(warning);
  });

  test('the third fails the mission with no slips', () => {
    const table = missionTable().reject(3);
    expect(table.view().results).toEqual([{ succeeded: false, slips: null }]);
    expect(table.board()).toContain('**Mission 1 failed.**\n-# Three teams were rejected.');
  });

  test('the third moves the proposal on by one seat', () => {
    expect(missionTable().reject(3).proposer).toBe('Dee');
  });

  test('the count starts again with each mission', () => {
    const table = missionTable().reject(2).mission({ Ana: 'pass', Ben: 'pass' }).reject(2);
    expect(table.view()).toMatchObject({ mission: 1, phase: 'proposing' });
  });

  test('the seat after the last proposer opens the next mission', () => {
    expect(missionTable().reject().mission({ Ana: 'pass', Eve: 'pass' }).proposer).toBe('Cy');
  });
});

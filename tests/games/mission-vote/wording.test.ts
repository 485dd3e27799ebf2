import { describe, expect, test } from 'vitest';
import { MAX_BOARD_LENGTH, MAX_CARD_LENGTH } from '../../../src/engine/contract/wording.ts';
import { MAX_NAME_LENGTH } from '../../../src/engine/text/text.ts';
import { missionVote } from '../../../src/games/mission-vote/index.ts';
import { CAST, missionTable } from './cast.ts';

const { wording } = missionVote;
const recap = (table) => table.recap();

describe('the board', () => {
  test('shows each result with its team, and then what to do', () => {
    const table = missionTable().propose('Ana', 'Ben').vote('Ana', 'Ben');
    table.propose('Ben', 'Dee').vote('Ben', 'Cy', 'Dee').move('Ben', 'pass').move('Dee', 'fail');
    table.propose('Ana', 'Ben', 'Cy').vote('Ana', 'Cy');
    expect(table.board().split('\n')).toEqual([
      '❌ **Mission 1 failed.** 1 Pass, 1 Fail',
      '-# Team: Ben and Dee. Voted no: Ana and Eve',
      '',
      '### Mission 2: pick a team',
      '**Dee**, choose 3 players from the **Team** menu. You may include yourself.',
    ]);
  });

  test('names no team for a mission that three rejections failed', () => {
    expect(missionTable().reject(3).board()).toContain(
      '❌ **Mission 1 failed.**\n-# Three teams were rejected.\n\n### Mission 2',
    );
  });

  test('says after 2–0 that the last mission is always played', () => {
    const sentence = 'That decides the game, but the last mission is always played.';
    const oneWon = () => missionTable().mission({ Ana: 'pass', Ben: 'pass' });
    expect(oneWon().mission({ Ana: 'pass', Ben: 'pass', Cy: 'pass' }).board()).toContain(sentence);
    expect(missionTable().reject(6).board()).toContain(sentence);
    expect(oneWon().board()).not.toContain(sentence);
    expect(oneWon().reject(3).board()).not.toContain(sentence);
  });

  test('and the cards fit a message through the longest game with the longest names', () => {
    const table = missionTable(
      Object.fromEntries(
        Object.entries(CAST).map(([name, role]) => [name.padEnd(MAX_NAME_LENGTH, 'x'), role]),
      ),
    );
    const expectToFit = () => {
      expect(table.board().length).toBeLessThan(MAX_BOARD_LENGTH);
      for (const name of table.names) expect(table.card(name).length).toBeLessThan(MAX_CARD_LENGTH);
    };
    for (let proposal = 1; proposal <= 9; proposal++) {
      table.propose(...table.names.slice(0, table.choices()[0].count));
      expectToFit();
      table.vote(...table.names.slice(0, proposal === 9 ? 3 : 2));
      expectToFit();
    }
    expect(table.view().phase).toBe('slips');
  });
});

describe('the recap', () => {
  test('has the cast and a page for each mission', () => {
    const pages = recap(missionTable().mission({ Ana: 'pass', Dee: 'fail' }).reject(6));
    expect(pages).toHaveLength(4);
    expect(pages[1]).toContain('Ana (Helper) picked Ana (Helper) and Dee (Blocker).');
    expect(pages[1]).toContain(
      'Approved · Voted yes: Ana, Ben, Cy, Dee and Eve · Voted no: nobody',
    );
    expect(pages[1]).toContain('Failed: 1 Pass, 1 Fail');
  });

  test('and the ending cover a game that stopped in the middle of a vote', () => {
    const table = missionTable().propose('Ana', 'Ben').move('Ana', 'yes');
    expect(recap(table)[1]).toContain('The game ended before the vote did.');
    expect(wording.ending(table.view(), table.info)).toBe('No mission was finished.');
  });

  test('can word every fact', () => {
    const table = missionTable().mission({ Ana: 'pass', Dee: 'fail' }).leave('Cy');
    expect(table.facts.map((fact) => wording.fact(fact, table.info))).toEqual(
      expect.arrayContaining([
        'Dee was a Blocker.',
        'Ana proposed a team.',
        'Ana picked Dee.',
        'Eve voted Yes.',
        'Mission 1 · Approved',
        'Mission 1 · Failed: 1 Pass, 1 Fail',
        'Cy left, which ended the game.',
      ]),
    );
  });
});

test('the rules open with an overview, cover both roles and fit a message', () => {
  const titles = wording.rules().map(({ title }) => title);
  expect(titles[0]).toBe('Overview');
  expect(titles).toEqual(expect.arrayContaining(['Helper', 'Blocker']));
  for (const { text } of wording.rules()) expect(text.length).toBeLessThan(3500);
});

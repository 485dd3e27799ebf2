import { describe, expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../../src/engine/time/time.ts';
import { afterHours } from '../../../src/games/after-hours/index.ts';
import { afterHoursTable } from './cast.ts';

const { wording } = afterHours;
const inPlay = () => afterHoursTable().toPlay();

const CATCH_ANA = { Ana: 'Cy', Ben: 'Ana', Cy: 'Ana', Dee: 'Ben' };
const BLAME_CY = { Ana: 'Cy', Ben: 'Cy', Cy: 'Ana', Dee: 'Cy' };
const TIE = { Ana: 'Cy', Ben: 'Ana', Cy: 'Ana', Dee: 'Cy' };

describe('the five endings', () => {
  test.each([
    ['the Leader is named', 'Detective wins', () => inPlay().checkIn({ Ana: 'Ben' })],
    [
      'two wrong guesses',
      'Group wins',
      () => inPlay().checkIn({ Ana: 'Cy' }).checkIn({ Ana: 'Dee' }),
    ],
    ['the Detective has the most votes', 'Group wins', () => inPlay().vote(CATCH_ANA)],
    ['two failed votes', 'Detective wins', () => inPlay().vote(BLAME_CY).vote(TIE)],
    ['the clock runs out', 'Group wins', () => inPlay().reachDeadline()],
  ])('%s: %s, for good', (_, headline, play) => {
    const table = play();
    expect(table.announced()).toContain(`Round 1: ${headline}`);
    expect(table.timeLeft).toBeNull();
    expect(table.refusal('Cy', 'call-vote')).toMatch(/round is over/);
  });
});

describe('a call', () => {
  test('names the caller, stops the gestures and pings everyone', () => {
    const table = inPlay().move('Dee', 'call-check-in');
    expect(table.board()).toContain('## Dee called a check-in.');
    expect(table.announced()).toContain('**Dee called a check-in.** Stop making gestures');
    expect(wording.news(table.last.news[0], table.info).ping).toEqual([0, 1, 2, 3]);
  });

  test('stops the clock, which goes on from where it was', () => {
    const table = inPlay()
      .wait(45 * SECOND)
      .move('Cy', 'call-vote');
    expect(table.board()).toContain('paused at 1:15');
    expect(table.wait(100 * SECOND).answer(TIE).timeLeft).toBe(75 * SECOND);
  });

  test('in the same instant as another is too late', () => {
    const table = inPlay();
    const { step } = table;
    expect(table.move('Cy', 'call-vote').step).not.toBe(step);
    expect(wording.tooLate(table.view('Dee'), 'call-check-in')).toMatch(
      /Someone else called first/,
    );
    expect(table.refusal('Dee', 'call-check-in')).toMatch(/Someone else called first/);
    expect(wording.tooLate(table.view('Cy'), 'call-vote')).toMatch(/You have called already/);
  });

  test("in the clock's last millisecond is heard in full", () => {
    const table = inPlay()
      .wait(2 * MINUTE - 1)
      .move('Ana', 'call-check-in');
    table.wait(MINUTE).answer({ Ana: 'Ben', Ben: null, Cy: null, Dee: null });
    expect(table.ending).toBe('leader-named');
  });

  test('that misses in the last millisecond leaves that millisecond', () => {
    const table = inPlay()
      .wait(2 * MINUTE - 1)
      .checkIn({ Ana: 'Cy' });
    expect(table.timeLeft).toBe(1);
    expect(table.reachDeadline().ending).toBe('out-of-time');
  });

  test('and the return to play each have their own step', () => {
    const table = inPlay();
    const { step } = table;
    expect(table.checkIn().step).toBe(step + 2);
  });
});

describe('a check-in', () => {
  test('spends no guess on "Not yet"', () => {
    const table = inPlay().checkIn().checkIn().checkIn();
    expect(table.announced()).toContain('no guess');
    expect(table.view()).toMatchObject({ phase: 'play', wrongGuesses: 0 });
  });

  test("counts only the Detective's pick", () => {
    expect(inPlay().checkIn({ Cy: 'Ben', Dee: 'Ben' }).announced()).toContain('no guess');
  });

  test('waits for everyone, even when the Detective is right', () => {
    const table = inPlay().move('Ana', 'call-check-in').answer({ Ana: 'Ben', Ben: null, Cy: null });
    expect(table.phase).toBe('ballot');
  });

  test('announces a wrong guess, and one guess is left', () => {
    const table = inPlay().checkIn({ Ana: 'Dee' });
    expect(table.announced()).toContain('wrong guess');
    expect(table.board()).toContain('The Detective has 1 guess left, and the group has 2 votes.');
  });
});

describe('a vote', () => {
  test('for the wrong suspect names them and gives no totals', () => {
    const table = inPlay().vote(BLAME_CY);
    expect(table.announced()).toContain('**Cy** got the most votes, but is not the Detective');
    expect(table.announced()).not.toMatch(/\d/);
    expect(table.view()).toMatchObject({ phase: 'play', failedVotes: 1 });
  });

  test("fails on a tie, which the Detective's own ballot can make", () => {
    const table = inPlay().vote(TIE);
    expect(table.announced()).toContain('tie');
    expect(table.view()).toMatchObject({ phase: 'play', failedVotes: 1 });
  });

  test('has no "Not yet"', () => {
    expect(inPlay().move('Cy', 'call-vote').refusal('Cy', 'answer', [])).toBe('Pick one player.');
  });

  test('is counted apart from guesses, and both start again each round', () => {
    const table = inPlay().vote(TIE).checkIn({ Ana: 'Cy' });
    expect(table.view()).toMatchObject({ phase: 'play', failedVotes: 1, wrongGuesses: 1 });
    table.reachDeadline().nextRound();
    expect(table.view()).toMatchObject({ failedVotes: 0, wrongGuesses: 0 });
  });
});

describe('an answer', () => {
  const inCheckIn = () => inPlay().move('Cy', 'call-check-in');

  test('is a sealed press on the board, with a button for each player', () => {
    expect(inCheckIn().choices()).toMatchObject([
      { among: [0, 1, 2, 3], nobody: 'Not yet', asButtons: true, sealed: true, boardOnly: true },
    ]);
  });

  test('cannot be oneself', () => {
    expect(inCheckIn().refusal('Ben', 'answer', ['Ben'])).toMatch(/cannot pick yourself/);
  });

  test('cannot be changed or repeated, and the card says that it is in', () => {
    const table = inCheckIn().answer({ Ana: null });
    expect(table.refusal('Ana', 'answer', ['Ben'])).toMatch(/in already/);
    expect(table.refusal('Ana', 'answer', [])).toMatch(/in already/);
    expect(table.card('Ana')).toContain('Your answer is in');
  });

  test('gets the same receipt whoever gives it and whatever it is', () => {
    const table = inCheckIn();
    const receipt = (name, seats) =>
      wording.receipt(table.view(name), { verb: 'answer', seats }, table.info);
    expect(receipt('Ana', [1])).toBe(receipt('Cy', []));
  });

  test('that is missing after two minutes is "Not yet"', () => {
    const table = inCheckIn().answer({ Cy: 'Ben' });
    expect(table.timeLeft).toBe(2 * MINUTE);
    expect(table.reachDeadline().announced()).toContain('no guess');
  });

  test('of the Detective stands when others are missing', () => {
    expect(inCheckIn().answer({ Ana: 'Ben' }).reachDeadline().ending).toBe('leader-named');
  });

  test('that is missing after two minutes is no vote', () => {
    const table = inPlay().vote({ Cy: 'Ana' }).reachDeadline();
    expect(table.ending).toBe('detective-caught');
  });

  test.each(['call-check-in', 'call-vote'])('to a %s is asked for with its Confirm', (call) => {
    expect(inPlay().move('Cy', call).board()).toContain('then **Confirm**');
  });

  test('that is not confirmed keeps the ballot open, and the latest counts when time runs out', () => {
    const table = inCheckIn().pick({ Ana: 'Cy', Ben: null, Cy: null, Dee: null });
    expect(table.pick({ Ana: 'Ben' }).view()).toEqual(inCheckIn().view());
    expect(table.card('Ana')).toContain('You have not confirmed your pick yet');
    expect(table.reachDeadline().ending).toBe('leader-named');
  });

  test('that is not confirmed can be taken back with "Not yet"', () => {
    const table = inCheckIn().pick({ Ana: 'Ben' }).pick({ Ana: null });
    expect(table.reachDeadline().announced()).toContain('no guess');
  });

  test('that is not confirmed weighs as much as one that is, when time runs out', () => {
    const table = inPlay().vote({ Ana: 'Cy' }).pick({ Ben: 'Ana', Cy: 'Ana' });
    expect(table.reachDeadline().ending).toBe('detective-caught');
  });

  test('from nobody at all makes a vote a tie', () => {
    expect(inPlay().vote({}).reachDeadline().announced()).toContain('tie');
  });
});

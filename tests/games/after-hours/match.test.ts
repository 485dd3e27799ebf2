import { describe, expect, test } from 'vitest';
import { SECOND } from '../../../src/engine/time/time.ts';
import { afterHours } from '../../../src/games/after-hours/index.ts';
import { afterHoursTable, FIVE, IN_PHASE, TRIGGER } from './cast.ts';

const MID_ROUND = Object.keys(IN_PHASE).filter((phase) => phase !== 'between');
const ending = (table) => afterHours.wording.ending(table.view(), table.info);

describe('a match', () => {
  test('has as many rounds as players', () => {
    const table = afterHoursTable(FIVE).runOut(4);
    expect(table.outcome).toBeNull();
    expect(table.runOut().outcome).toMatchObject({ turns: 5 });
  });

  test("shows a round's roles and trigger with its result", () => {
    expect(afterHoursTable().runOut().announced()).toContain(
      `**Ana** was the Detective, and **Ben** was the Leader.\nThe trigger was: ${TRIGGER}`,
    );
  });

  test('lets any player start the next round, but not before the result', () => {
    expect(IN_PHASE.play().refusal('Eve', 'next-round')).toMatch(/still going/);
    expect(IN_PHASE.between().move('Eve', 'next-round').board()).toContain('Round 2 of 5');
  });

  test('has a contest for each round', () => {
    const { headline, contests } = afterHoursTable()
      .toPlay()
      .checkIn({ Ana: 'Ben' })
      .runOut(3).outcome;
    expect(headline).toEqual({ id: 'match-over', counts: { group: 3, detective: 1 } });
    expect(afterHours.wording.terms().headline(headline)).toBe('Match over: Group 3, Detectives 1');
    expect(contests).toHaveLength(4);
    expect(contests[0]).toEqual({
      winner: 'detective',
      sides: ['detective', 'group', 'group', 'group'],
    });
  });

  test('ends with the rounds that each player won', () => {
    const text = ending(afterHoursTable().runOut().nextRound().leave('Dee'));
    expect(text).toContain('**1 round:** Ben, Cy and Dee (left)\n-# **0 rounds:** Ana');
  });

  test("tells its last round once, in the match's result, with that round's roles", () => {
    const table = afterHoursTable().runOut(4);
    const [detective, leader] = ['detective', 'leader'].map((role) => table.holder(role));
    expect(table.announced()).not.toContain('Round 4');
    expect(ending(table).match(/Round \d/g)).toEqual(['Round 4']);
    expect(ending(table).split('\n').slice(0, 4)).toEqual([
      '### Round 4: Group wins',
      'The clock ran out.',
      `**${detective}** was the Detective, and **${leader}** was the Leader.`,
      `The trigger was: ${TRIGGER}`,
    ]);
    expect(afterHours.wording.endingTellsRoles(table.view())).toBe(true);
  });

  test('that stops within a round leaves the roles of that deal to be listed', () => {
    const table = afterHoursTable().runOut().nextRound().toPlay().leave('Dee');
    expect(ending(table)).toMatch(/^-# Those were the roles of round 2\./);
    expect(afterHours.wording.endingTellsRoles(table.view())).toBe(false);
  });
});

describe('a redeal', () => {
  test.each(MID_ROUND)('in the %s phase starts the same round over', (phase) => {
    const table = IN_PHASE[phase]();
    const { step } = table;
    expect(table.objection({ name: 'redeal' })).toBeNull();
    expect(table.redeal().view()).toMatchObject({ phase: 'roles', round: 1, results: [] });
    expect(table.last.cards).toEqual([0, 1, 2, 3, 4]);
    expect(table.step).toBeGreaterThan(step);
  });

  test('clears the trigger and the misses', () => {
    const table = IN_PHASE.play().checkIn({ Ana: 'Cy' }).redeal();
    expect(table.view(table.holder('leader'))).toMatchObject({
      wrongGuesses: 0,
      me: { trigger: null },
    });
  });

  test('cannot undo a result', () => {
    const table = IN_PHASE.between();
    expect(table.objection({ name: 'redeal' })).toMatch(/round is already over/);
  });
});

describe('leaving', () => {
  test.each(MID_ROUND)('in the %s phase voids the round and deals it to the others', (phase) => {
    const table = IN_PHASE[phase]().leave('Ben');
    expect(table.announced()).toContain('starts again');
    expect(table.board()).toContain('Round 1 of 4');
    expect(table.view()).toMatchObject({ phase: 'roles', unopened: [0, 2, 3, 4] });
    expect(table.last.cards).toEqual([0, 2, 3, 4]);
    expect([table.holder('detective'), table.holder('leader')]).not.toContain('Ben');
    expect(table.timeLeft).toBeNull();
  });

  test('between rounds keeps the result and shortens the match', () => {
    const table = IN_PHASE.between().leave('Ana');
    expect(table.announced()).not.toContain('starts again');
    expect(table.nextRound().board()).toContain('Round 2 of 4');
  });

  test('counts the rounds played for the leaver, and no later ones', () => {
    const { contests } = IN_PHASE.between().leave('Ana').runOut(3).outcome;
    expect(contests.map(({ sides }) => sides[0])).toEqual(['detective', null, null, null]);
  });

  test('during or just before the last round ends the match', () => {
    const fourPlayed = () => afterHoursTable(FIVE).runOut(4);
    expect(fourPlayed().leave('Cy').outcome).toMatchObject({ turns: 4 });
    expect(fourPlayed().nextRound().toPlay().leave('Cy').outcome).toMatchObject({ turns: 4 });
  });

  test('a table of four ends the match', () => {
    const table = afterHoursTable().toPlay().leave('Cy');
    expect(table.outcome).toEqual({ headline: { id: 'no-winner' }, contests: [], turns: 0 });
    expect(table.timeLeft).toBeNull();
  });

  test('takes away the card, the moves and the button', () => {
    const table = afterHoursTable(FIVE).leave('Cy').toPlay();
    expect(table.view('Cy').me).toBeNull();
    expect(table.refusal('Cy', 'call-vote')).toMatch(/You have left/);
    expect(table.move('Ana', 'call-vote').choices()[0].among).toEqual([0, 1, 3, 4]);
    expect(afterHours.secrets(table.state).roles[2]).toEqual({
      seat: 2,
      role: 'no-role',
      marks: ['left'],
    });
  });

  test('in a pause starts no timer', () => {
    const table = IN_PHASE.play().input({ type: 'pause' }).leave('Eve');
    expect(table.timeLeft).toBeNull();
    expect(table.input({ type: 'resume' }).phase).toBe('roles');
  });
});

describe.each(['trigger', 'lead-in', 'play', 'ballot'])('the timer of the %s phase', (phase) => {
  test('waits out a pause', () => {
    const table = IN_PHASE[phase]().wait(2 * SECOND);
    const { timeLeft } = table;
    expect(table.input({ type: 'pause' }).timeLeft).toBeNull();
    expect(table.board()).toContain('Paused with');
    expect(table.wait(999 * SECOND).input({ type: 'resume' }).timeLeft).toBe(timeLeft);
  });

  test('comes back from an outage paused, with the time that it had', () => {
    const table = IN_PHASE[phase]().wait(2 * SECOND);
    const { timeLeft, now: from } = table;
    table.wait(999 * SECOND).input({ type: 'outage', from, until: table.now });
    expect(table.last.pause).toBe('anyone');
    expect(table.announced()).toContain('**Resume**');
    expect(table.timeLeft).toBeNull();
    expect(table.input({ type: 'resume' }).timeLeft).toBe(timeLeft);
  });

  test('never comes back longer than it started', () => {
    const table = IN_PHASE[phase]();
    const { timeLeft, now } = table;
    table.input({ type: 'outage', from: now - 3 * SECOND, until: now });
    expect(table.input({ type: 'resume' }).timeLeft).toBe(timeLeft);
  });
});

test('resuming in a ballot leaves the clock of the round stopped', () => {
  const table = IN_PHASE.ballot().input({ type: 'pause' }).input({ type: 'resume' });
  expect(table.reachDeadline().timeLeft).toBe(120 * SECOND);
});

test.each(['roles', 'briefing', 'between'])(
  'an outage in the %s phase changes nothing',
  (phase) => {
    const table = IN_PHASE[phase]();
    const { state, now } = table;
    expect(table.input({ type: 'outage', from: now, until: now + SECOND }).last).toEqual({ state });
  },
);

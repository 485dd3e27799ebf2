import { describe, expect, test } from 'vitest';
import { OPEN_CARD } from '../../../src/engine/contract/choices.ts';
import { MINUTE, SECOND } from '../../../src/engine/time/time.ts';
import { afterHours } from '../../../src/games/after-hours/index.ts';
import { triggersFor } from '../../../src/games/after-hours/triggers.ts';
import { afterHoursTable, FOUR, TRIGGER } from './cast.ts';

describe('the roles', () => {
  test('go to everyone, and the board names who has not opened their card', () => {
    const table = afterHoursTable();
    expect(table.last.cards).toEqual([0, 1, 2, 3]);
    expect(table.open('Ben', 'Dee').board()).toContain('We are waiting for Ana and Cy.');
    expect(afterHours.standing(table.view()).holdingUp).toEqual([0, 2]);
    expect(table.timeLeft).toBe(2 * MINUTE);
  });

  test('opening a card is a move only once', () => {
    const table = afterHoursTable().open('Cy');
    expect(table.choices('Cy')).toMatchObject([{ verb: 'trigger' }]);
    expect(table.choices('Dee')).toMatchObject([{ verb: OPEN_CARD }, { verb: 'trigger' }]);
  });

  test("a Follower's card names the Leader and not the Detective", () => {
    const card = afterHoursTable().card('Cy');
    expect(card).toContain('Leader: Ben');
    expect(card).not.toContain('Ana');
  });
});

describe('the trigger', () => {
  test('has a window that opens with the last card and ignores what the Leader does', () => {
    const table = afterHoursTable().wait(90 * SECOND);
    expect(table.openAll().timeLeft).toBe(30 * SECOND);
    expect(table.move('Ben', 'trigger', TRIGGER).timeLeft).toBe(30 * SECOND);
  });

  test('is one silent choice, the same for every role', () => {
    const table = afterHoursTable().openAll();
    const choice = { kind: 'text', label: 'Trigger', writeLabel: 'Write my own', silent: true };
    for (const name of table.names) {
      expect(table.choices(name)).toMatchObject([{ ...choice, suggestions: { length: 6 } }]);
    }
    expect(table.choices()).toEqual([]);
  });

  test("is the Leader's pick, and the window stays open when everybody has picked", () => {
    const table = afterHoursTable().openAll();
    for (const name of table.names) table.move(name, 'trigger', `Wave at ${name}`);
    for (const name of table.names)
      expect(table.card(name)).toContain(`Your pick: Wave at ${name}`);
    expect(table.timeLeft).toBe(30 * SECOND);
    expect(table.reachDeadline().card('Dee')).toContain('Trigger: Wave at Ben');
  });

  test("is never another player's pick, even when the Leader has none", () => {
    const table = afterHoursTable().openAll();
    for (const name of ['Ana', 'Cy', 'Dee']) table.move(name, 'trigger', TRIGGER);
    expect(table.reachDeadline().state).toEqual(afterHoursTable().openAll().reachDeadline().state);
  });

  test('can be set from the card that the Leader opened first', () => {
    const table = afterHoursTable().open('Ben').move('Ben', 'trigger', TRIGGER);
    const { step } = table;
    expect(table.open('Ana', 'Cy', 'Dee').step).toBe(step);
    expect(table.reachDeadline().view('Cy').me.trigger).toBe(TRIGGER);
  });

  test('can be changed until the window closes, and not after', () => {
    const table = afterHoursTable().move('Ben', 'trigger', 'Wink').toBriefing('Cough');
    expect(table.card('Ben')).toContain('Trigger: Cough');
    expect(table.refusal('Ben', 'trigger', 'Wink')).toMatch(/is over/);
  });

  test('has at most 80 characters', () => {
    const table = afterHoursTable();
    expect(table.refusal('Ben', 'trigger', '🦉'.repeat(80))).toBeNull();
    expect(table.refusal('Ben', 'trigger', 'x'.repeat(81))).toMatch(/I can take 80/);
  });

  test('is drawn from the whole list when the Leader chose none', () => {
    const drawn = Array.from({ length: 600 }, (_, seed) => {
      const table = afterHoursTable(FOUR, { seed: `fallback-${seed}` });
      return table.openAll().reachDeadline().view('Ben').me.trigger;
    });
    expect(new Set(drawn)).toEqual(new Set(triggersFor('video')));
  });

  test('has a list of at least 40, each short enough to pick', () => {
    expect(new Set(triggersFor('video')).size).toBeGreaterThanOrEqual(40);
    expect(triggersFor('video').filter((trigger) => trigger.length > 80)).toEqual([]);
  });

  test('is suggested from a different handful each round', () => {
    const table = afterHoursTable();
    const handfuls = () => table.names.map((name) => table.view(name).me.handful);
    for (let round = 1; round < 4; round++) {
      const before = handfuls();
      table.runOut().nextRound();
      const sizes = handfuls().map((now, seat) => new Set([...before[seat], ...now]).size);
      expect(sizes).toEqual([12, 12, 12, 12]);
    }
  });
});

describe('the briefing', () => {
  test('goes to everyone, and shows the trigger to all but the Detective', () => {
    const table = afterHoursTable().toBriefing();
    expect(table.last.cards).toEqual([0, 1, 2, 3]);
    expect(table.names.filter((name) => table.card(name).includes(TRIGGER))).toEqual([
      'Ben',
      'Cy',
      'Dee',
    ]);
  });

  test('waits for every card to be opened again', () => {
    const table = afterHoursTable().toBriefing().open('Ana', 'Ben', 'Cy');
    expect(table.board()).toContain('We are waiting for Dee.');
    expect(table.timeLeft).toBe(2 * MINUTE);
  });

  test('leads to the clock after five seconds, with no calls until then', () => {
    const table = afterHoursTable().toBriefing().openAll();
    expect(table.timeLeft).toBe(5 * SECOND);
    expect(table.refusal('Cy', 'call-vote')).toMatch(/while the clock is running/);
    expect(table.reachDeadline().timeLeft).toBe(120 * SECOND);
    expect(table.board()).toContain('2:00 left');
    expect(table.choices().map(({ label }) => label)).toEqual(['Call check-in', 'Call vote']);
  });
});

describe('the settings', () => {
  test('set the window and the clock', () => {
    const table = afterHoursTable(FOUR, { settings: { roundSeconds: 600, triggerSeconds: 5 } });
    expect(table.openAll().timeLeft).toBe(5 * SECOND);
    expect(table.reachDeadline().openAll().reachDeadline().timeLeft).toBe(600 * SECOND);
  });

  test.each([
    { roundSeconds: 29 },
    { roundSeconds: 601 },
    { triggerSeconds: 4 },
    { triggerSeconds: 121 },
  ])('refuse %j', (settings) => {
    expect(afterHours.settings.safeParse(settings).success).toBe(false);
  });
});

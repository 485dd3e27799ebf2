import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../../src/engine/time/time.ts';
import { CAST, EIGHT, missionTable } from './cast.ts';

/** Cy is the Informant. Fay, Gus and Hal are the Blockers. */
const WITH_INFORMANT = { ...EIGHT, Cy: 'informant' };
const atTheGuess = (seed) => missionTable(WITH_INFORMANT, { seed }).missions(true, true, true);
const HELPERS = { Ana: 'Cy', Ben: 'Cy', Cy: 'Ana', Dee: 'Cy', Eve: 'Cy' };

test('the Informant and the Blockers know the Blockers, and nobody knows the Informant', () => {
  const table = missionTable(WITH_INFORMANT);
  const namedOn = (name) =>
    table.names.filter((other) => other !== 'Ana' && table.card(name).includes(other));
  expect(namedOn('Cy')).toEqual(['Fay', 'Gus', 'Hal']);
  expect(namedOn('Gus')).toEqual(['Fay', 'Hal']);
  expect(namedOn('Ben')).toEqual([]);
});

test('without an Informant, the Blockers of a large table are strangers too', () => {
  expect(missionTable(EIGHT).view('Gus').me.knownBlockers).toEqual([]);
});

test('the Informant cannot play Fail', () => {
  const table = missionTable(WITH_INFORMANT).send('Cy', 'Fay');
  expect(table.refusal('Cy', 'fail')).toContain('can only play Pass');
});

test('Blockers who have their missions need no guess', () => {
  expect(missionTable(WITH_INFORMANT).missions(false, false, false).headline).toBe('Blockers win');
});

test('five players guess after the third mission, unless they skip it', () => {
  const cast = { ...CAST, Cy: 'informant' };
  expect(missionTable(cast).missions(true, true).view().phase).toBe('proposing');
  expect(missionTable(cast).missions(true, true, false).view().phase).toBe('guessing');
  expect(missionTable(cast, { lastMission: 'skip' }).missions(true, true).view().phase).toBe(
    'guessing',
  );
});

describe('the guess', () => {
  test.each([
    [{ Fay: 'Cy', Gus: 'Cy', Hal: 'Ana' }, 'Blockers win'],
    [{ Fay: 'Ana', Gus: 'Cy', Hal: 'Ana' }, 'Helpers win'],
  ])('is the name that most Blockers pick: %j', (picks, headline) => {
    expect(atTheGuess().guess({ ...HELPERS, ...picks }).headline).toBe(headline);
  });

  test('is drawn by lot among names that tie', () => {
    const picks = { ...HELPERS, Fay: 'Cy', Gus: 'Ben', Hal: 'Ana' };
    const guesses = Array.from(
      { length: 30 },
      (_, seed) => atTheGuess(`${seed}`).guess(picks).view().guess.seat,
    );
    expect(new Set(guesses)).toEqual(new Set([0, 1, 2]));
  });

  test('waits for the Helpers too, and a pick can be changed until then', () => {
    const table = atTheGuess().guess({ Fay: 'Ana', Gus: 'Ana', Hal: 'Cy' });
    expect(table.outcome).toBeNull();
    expect(table.guess({ Fay: 'Cy' }).guess(HELPERS).headline).toBe('Blockers win');
  });

  test('is counted after two minutes with the picks that are in', () => {
    const table = atTheGuess().guess({ Hal: 'Cy' });
    const openedAt = table.now;
    expect(table.reachDeadline().headline).toBe('Blockers win');
    expect(table.now - openedAt).toBe(2 * MINUTE);
    expect(atTheGuess().guess(HELPERS).reachDeadline().headline).toBe('Helpers win');
  });

  test('gets back the time of an outage', () => {
    const table = atTheGuess();
    const from = table.now + MINUTE;
    table.now += 10 * MINUTE;
    table.input({ type: 'outage', from, until: table.now });
    expect(table.game.deadline(table.state) - table.now).toBe(MINUTE);
  });

  test('never lasts longer than two minutes, even if an outage is dated before it began', () => {
    const table = atTheGuess();
    table.input({ type: 'outage', from: table.now - 1000 * MINUTE, until: table.now });
    expect(table.game.deadline(table.state) - table.now).toBe(2 * MINUTE);
  });

  test('cannot be dodged by leaving, which gives nobody the win', () => {
    expect(atTheGuess().leave('Ana').outcome.contests).toEqual([]);
  });

  test('counts the Informant among the Helpers, and stands in the recap', () => {
    const table = atTheGuess().guess({ ...HELPERS, Fay: 'Ben', Gus: 'Ben', Hal: 'Ben' });
    expect(table.outcome.contests[0].sides[table.seat('Cy')]).toBe('helper');
    expect(table.recap().at(-1)).toContain('guessed wrongly that Ben was the Informant');
  });
});

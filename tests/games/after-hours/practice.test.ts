import { expect, test } from 'vitest';
import { afterHours } from '../../../src/games/after-hours/index.ts';
import { afterHoursTable, FIVE, IN_PHASE } from './cast.ts';

const movesOf = (table, name) => table.play.practiceMoves(table.state, table.seat(name));

function letEveryoneAct(table) {
  for (const name of table.players) {
    const seat = table.seat(name);
    for (const move of movesOf(table, name)) {
      expect(table.play.judge(table.state, seat, move).allowed).toBe(true);
      table.input({ type: 'move', seat, move });
      expect(afterHours.state.parse(table.state)).toEqual(table.state);
    }
    expect(movesOf(table, name)).toEqual([]);
  }
  return table;
}

test('practice players open their cards, and each picks from its handful', () => {
  const table = letEveryoneAct(afterHoursTable());
  for (const name of table.names) {
    const { pickedTrigger, handful } = table.view(name).me;
    expect(handful).toContain(pickedTrigger);
  }
  expect(letEveryoneAct(table.reachDeadline()).phase).toBe('lead-in');
});

test.each(['call-check-in', 'call-vote'])('practice players answer a %s', (call) => {
  for (let seed = 0; seed < 20; seed++) {
    const table = afterHoursTable(FIVE, { seed: `practice-${seed}` }).toPlay();
    expect(letEveryoneAct(table.move('Cy', call)).phase).not.toBe('ballot');
  }
});

test.each(['lead-in', 'play', 'between'])('practice players wait in the %s phase', (phase) => {
  const table = IN_PHASE[phase]();
  expect(table.names.flatMap((name) => movesOf(table, name))).toEqual([]);
});

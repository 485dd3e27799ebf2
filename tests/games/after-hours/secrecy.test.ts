import { expect, test } from 'vitest';
import { afterHours } from '../../../src/games/after-hours/index.ts';
import { afterHoursTable, FOUR, TRIGGER } from './cast.ts';

const seenBy = (table, name) => [table.view(name), table.news, table.step, table.timeLeft];
const kept = (table) => [table.facts, table.news, afterHours.secrets(table.state)];

test.each([undefined, 'Ana'])('%s learns neither the Leader nor the trigger', (viewer) => {
  const ledByBen = afterHoursTable().toPlay('Wink');
  const ledByCy = afterHoursTable({ ...FOUR, Ben: 'follower', Cy: 'leader' }).toPlay(TRIGGER);
  expect(seenBy(ledByCy, viewer)).toEqual(seenBy(ledByBen, viewer));
});

test.each(['Ben', 'Cy'])('%s does not learn the Detective', (viewer) => {
  const withAna = afterHoursTable().toPlay();
  const withDee = afterHoursTable({ ...FOUR, Ana: 'follower', Dee: 'detective' }).toPlay();
  expect(seenBy(withDee, viewer)).toEqual(seenBy(withAna, viewer));
});

test.each([undefined, 'Ana', 'Cy'])('%s cannot tell whether the Leader has chosen', (viewer) => {
  const chosen = afterHoursTable().openAll().move('Ben', 'trigger', TRIGGER);
  expect(seenBy(chosen, viewer)).toEqual(seenBy(afterHoursTable().openAll(), viewer));
});

test('the board shows how many have answered, never who', () => {
  const byAna = afterHoursTable().toPlay().vote({ Ana: 'Cy' });
  const byDee = afterHoursTable().toPlay().vote({ Dee: 'Ben' });
  expect(byAna.board()).toContain('Confirmed so far: 1 of 4');
  expect(seenBy(byAna)).toEqual(seenBy(byDee));
  expect(kept(byAna)).toEqual(kept(byDee));
  expect(afterHours.standing(byAna.view()).holdingUp).toEqual([]);
});

test('a player cannot see their own answer again', () => {
  const [forCy, forDee] = ['Cy', 'Dee'].map((Ana) => afterHoursTable().toPlay().vote({ Ana }));
  expect(seenBy(forCy, 'Ana')).toEqual(seenBy(forDee, 'Ana'));
});

test('the name in a wrong guess is kept nowhere', () => {
  const [atCy, atDee] = ['Cy', 'Dee'].map((Ana) => afterHoursTable().toPlay().checkIn({ Ana }));
  expect([atCy.state, kept(atCy)]).toEqual([atDee.state, kept(atDee)]);
});

test('who voted for whom is kept nowhere', () => {
  const narrow = afterHoursTable().toPlay().vote({ Ana: 'Cy', Ben: 'Cy', Cy: 'Ana', Dee: 'Ben' });
  const clear = afterHoursTable().toPlay().vote({ Ana: 'Cy', Ben: 'Cy', Cy: 'Dee', Dee: 'Cy' });
  expect([narrow.state, kept(narrow)]).toEqual([clear.state, kept(clear)]);
});

test('a void round gives away nothing', () => {
  const other = afterHoursTable({ ...FOUR, Ana: 'leader', Ben: 'detective' }).toPlay('Wink');
  expect(seenBy(other.redeal())).toEqual(seenBy(afterHoursTable().toPlay().redeal()));
});

test('a moderator is shown the roles and the trigger', () => {
  const { roles, facts } = afterHours.secrets(afterHoursTable().toPlay().state);
  expect(roles.map(({ role }) => role)).toEqual(['detective', 'leader', 'follower', 'follower']);
  expect(facts).toEqual([{ turn: 1, event: 'trigger', detail: TRIGGER }]);
});

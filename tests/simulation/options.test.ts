import { expect, test } from 'vitest';
import { readOptions } from '../../src/simulation/options/read.ts';
import { SetupProblem } from '../../src/support/setup-problem.ts';

function read(game, options = {}) {
  return readOptions(game, { games: '10', attendance: '100%', maxTurns: '100', ...options });
}

test.each([
  ['80', 0.8],
  ['80%', 0.8],
  ['80 %', 0.8],
  ['0.8', 0.8],
  ['.8', 0.8],
  ['1', 1],
  ['1%', 0.01],
  ['0.5%', 0.005],
  ['100', 1],
])('an attendance of %s is a chance of %s', (attendance, chance) => {
  expect(read('village', { attendance }).plan.attendance).toBe(chance);
});

test.each([
  ['VILLAGE', 'village'],
  ['The Village', 'village'],
  ['Mission Vote', 'mission-vote'],
  ['after_hours', 'after-hours'],
])('"%s" names %s, first or after --game', (name, id) => {
  expect(read(name).plan.game.id).toBe(id);
  expect(read(undefined, { game: name }).plan.game.id).toBe(id);
});

test('house rules reach the settings and the report, in any letter case', () => {
  const { plan, remarks } = read('village', {
    suspicion: 'Everyone',
    injuries: 'LASTING',
    rolesOnDeath: 'shown',
    werewolves: '8',
  });
  expect(plan.settings).toMatchObject({
    suspicion: 'everyone',
    injuries: 'lasting',
    rolesOnDeath: 'shown',
    werewolves: 8,
  });
  expect(remarks.houseRules).toMatch(/Werewolves: 8.*everyone.*lasting.*shown/);
});

test.each([
  [undefined, {}, 'Name the game to simulate: mission-vote, village or after-hours.'],
  ['chess', {}, 'There is no game called "chess".'],
  ['village', { game: 'after-hours' }, 'not both "village" and "after-hours"'],
  ['village', { players: '8' }, 'The Village takes 9 to 40 players, not 8.'],
  ['mission-vote', { players: '6' }, 'Mission Vote takes exactly 5 players, not 6.'],
  ['village', { players: '12.5' }, '--players takes a whole number from 1 up, not "12.5".'],
  ['village', { games: '0' }, '--games takes a whole number'],
  ['village', { maxTurns: 'many' }, '--max-turns takes a whole number'],
  ['village', { attendance: '120%' }, '--attendance takes a share up to 100%'],
  ['village', { attendance: '-5' }, '--attendance takes a share up to 100%'],
  ['village', { attendance: '' }, '--attendance takes a share up to 100%'],
  ['mission-vote', { attendance: '80%' }, 'waits for everybody. Leave out --attendance.'],
  ['village', { suspicion: 'all' }, '--suspicion takes citizens or everyone, not "all".'],
  ['village', { werewolves: '12' }, 'A village of 25 takes 6 to 9 Werewolves, not 12.'],
  ['after-hours', { injuries: 'lasting' }, '--injuries is a house rule of The Village'],
])('%s with %o is refused with its cause', (game, options, message) => {
  expect(() => read(game, options)).toThrow(message);
  expect(() => read(game, options)).toThrow(SetupProblem);
});

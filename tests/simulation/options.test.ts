import { expect, test } from 'vitest';
import { listed } from '../../src/engine/text/text.ts';
import { games } from '../../src/games/index.ts';
import { SetupProblem } from '../../src/support/setup-problem.ts';
import { planOf } from './plans.ts';

const GAME_IDS = games.map(({ id }) => id);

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
  expect(planOf('village', { attendance }).attendance).toBe(chance);
});

test.each([
  ['VILLAGE', 'village'],
  ['The Village', 'village'],
  ['Mission Vote', 'mission-vote'],
  ['after_hours', 'after-hours'],
])('"%s" names %s, first or after --game', (name, id) => {
  expect(planOf(name).game.id).toBe(id);
  expect(planOf(undefined, { game: name }).game.id).toBe(id);
});

test('house rules reach the settings and the report, in any letter case', () => {
  const plan = planOf('village', {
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
  expect(plan.game.simulation.houseRules(plan.settings, plan.seats).join()).toMatch(
    /everyone.*lasting.*shown.*8 Werewolves/,
  );
});

test('a Village is simulated under the standard rules, and the report has its set-up', () => {
  const { game, settings, seats } = planOf('village', { players: '12' });
  expect(game.simulation.houseRules(settings, seats).join()).toMatch(
    /^Rules: standard.*Pack: shared.*Injuries: lasting.*4 Werewolves.*and no Sheriff\.$/,
  );
});

test.each([
  [undefined, {}, `Name the game to simulate: ${listed(GAME_IDS, 'or')}.`],
  ['chess', {}, 'There is no game called "chess".'],
  ['village', { game: 'after-hours' }, 'not both "village" and "after-hours"'],
  ['village', { players: '8' }, 'The Village takes 9 to 40 players, not 8.'],
  ['mission-vote', { players: '11' }, 'Mission Vote takes 5 to 10 players, not 11.'],
  ['mission-vote', { attendance: '80%' }, 'waits for everybody. Leave out --attendance.'],
  ['village', { suspicion: 'all' }, '--suspicion takes citizens or everyone, not "all".'],
  ['village', { rules: 'new' }, '--rules takes standard or original, not "new".'],
  ['village', { werewolves: '12' }, 'A village of 25 takes 6 to 9 Werewolves, not 12.'],
  ['after-hours', { roundSeconds: '5' }, '--round-seconds takes 30 to 600, not "5".'],
  ['after-hours', { injuries: 'lasting' }, '--injuries is a house rule of The Village'],
])('%s with %o is refused with its cause', (game, options, message) => {
  expect(() => planOf(game, options)).toThrow(message);
  expect(() => planOf(game, options)).toThrow(SetupProblem);
});

test.each([
  [{ players: '12.5' }, /--players .*'12.5'.* Give a whole number/],
  [{ games: '0' }, /--games .*'0'.* Give a whole number from 1 up/],
  [{ maxTurns: 'many' }, /--max-turns .*'many'.* Give a whole number/],
  [{ werewolves: 'few' }, /--werewolves .*'few'.* Give a whole number/],
  [{ attendance: '120%' }, /--attendance .* Give a share up to 100%/],
  [{ attendance: '-5' }, /--attendance .* Give a share up to 100%/],
  [{ attendance: '' }, /--attendance .* Give a share up to 100%/],
])('%o cannot be read, and the error says what can', (flags, message) => {
  expect(() => planOf('village', flags)).toThrow(message);
});

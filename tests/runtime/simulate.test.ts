import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { CLI } from '../support/journey-bot.ts';

function nightjar(line) {
  return spawnSync(process.execPath, [CLI, ...line.split(' ')], { encoding: 'utf8', env: {} });
}

test('the command needs no token, prints figures to stdout and progress to stderr', () => {
  const { status, stdout, stderr } = nightjar(
    'simulate village --players 12 --games 20 --attendance 80% --rules original --pack shared --injuries lasting --werewolves 3',
  );
  expect(status).toBe(0);
  expect(stdout).toContain('The Village: 20 games, 12 players, 80% attendance');
  expect(stdout).toContain(
    'Rules: original; Suspicion: citizens; Pack: shared; Injuries: lasting; Omens: off; Recall: off; Pardons: off; Execution: mayor; Ballots: secret; Roles on death: hidden; The cast for 12: 3 Werewolves, ',
  );
  expect(stdout).not.toContain('Played');
  expect(stderr).toContain('Played 20 of 20');
});

test('the seed that a run prints repeats it', () => {
  const line = 'simulate --game mission-vote --games 200';
  const { stdout } = nightjar(line);
  const [, seed] = /^Seed: (\w+)$/m.exec(stdout);
  expect(nightjar(`${line} --seed ${seed}`).stdout).toBe(stdout);
});

test('bad input gets one plain line and a failing exit', () => {
  expect(nightjar('simulate village --players 50')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'The Village takes 9 to 40 players, not 50.\n',
  });
});

import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launchd } from '../../src/cli/service/launchd.ts';
import { systemd } from '../../src/cli/service/systemd.ts';
import { taskScheduler } from '../../src/cli/service/task-scheduler.ts';
import { launch, run, temporaryFolder } from '../support/command-line.ts';
import { startJourney } from '../support/journey.ts';

const AWKWARD = "Zoë's 100% <bots> & $HOME";
const NO_SETTINGS = Object.fromEntries(
  [
    'DISCORD_TOKEN',
    'DISCORD_API_URL',
    'DATABASE_PATH',
    'LOG_LEVEL',
    'PRESSES_PER_MINUTE',
    'FIRST_DMS_PER_MINUTE',
  ].map((name) => [name, undefined]),
);
const hasSystemd = spawnSync('systemd-analyze', ['--version']).status === 0;
const setting = (unit, name) => new RegExp(`^${name}=(.*)`, 'm').exec(unit)[1];

async function inAwkwardFolder() {
  const journey = await startJourney({ startBot: false });
  const folder = join(journey.folder, AWKWARD);
  mkdirSync(folder);
  return { ...journey, folder };
}

test('the unit runs the bot in this folder, from its .env alone', async () => {
  const place = await inAwkwardFolder();
  const { token, apiUrl } = place.discord;
  writeFileSync(join(place.folder, '.env'), `DISCORD_TOKEN=${token}\nDISCORD_API_URL=${apiUrl}\n`);
  const { stdout: unit, stderr } = await run(place, ['service', 'systemd'], { env: NO_SETTINGS });
  expect(unit + stderr).not.toContain(token);
  expect(stderr).not.toContain('first');
  expect(['User', 'Restart', 'WantedBy'].map((name) => setting(unit, name))).toEqual([
    userInfo().username,
    'always',
    'multi-user.target',
  ]);

  const folder = setting(unit, 'WorkingDirectory').replaceAll('%%', '%');
  const program = setting(unit, 'ExecStart')
    .match(/"[^"]+"|\S+/g)
    .map((word) => word.replaceAll('"', ''));
  await launch({ ...place, folder }, [], { program, env: NO_SETTINGS }).prints(
    /100% <bots> & \$HOME\/data\/nightjar\.db.*Ready/s,
  );
});

test('the first line to paste writes that unit, from any folder', async () => {
  const place = await inAwkwardFolder();
  const { stdout: unit, stderr } = await run(place, ['service', 'systemd']);
  const file = join(temporaryFolder(), 'nightjar.service');
  const [line] = /cd .*/.exec(stderr);
  execFileSync('sh', [
    '-c',
    line.replace('sudo tee /etc/systemd/system/nightjar.service', `tee ${file}`),
  ]);
  expect(readFileSync(file, 'utf8')).toBe(unit);
});

test.runIf(hasSystemd)('systemd accepts a unit with awkward paths', () => {
  const folder = join(temporaryFolder(), '100% of $HOME');
  mkdirSync(folder);
  const node = join(folder, 'node');
  symlinkSync(process.execPath, node);
  const file = join(temporaryFolder(), 'nightjar.service');
  writeFileSync(file, systemd({ node, program: `/${AWKWARD}`, folder, user: 'root' }).definition);
  const verdict = spawnSync('systemd-analyze', ['verify', file], { encoding: 'utf8' });
  expect(verdict).toMatchObject({ status: 0, stderr: '' });
});

test.each([
  [{}, 'first put DISCORD_TOKEN, DATABASE_PATH'],
  [NO_SETTINGS, 'no token in this folder yet, so first run: node .* setup'],
])('it says what has to come first', async (env, words) => {
  const journey = await startJourney({ startBot: false });
  const { stdout, stderr } = await run(journey, ['service'], { env });
  expect(stderr).toMatch(new RegExp(words));
  expect(stdout + stderr).not.toContain(journey.discord.token);
});

test.each([launchd, taskScheduler])('%o keeps a path as text', (service) => {
  const { definition } = service({ node: 'node', program: 'main', folder: AWKWARD, user: 'me' });
  expect(definition).toContain(">Zo&#235;'s 100% &#60;bots&#62; &#38; $HOME<");
});

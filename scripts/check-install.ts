import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../src/support/package-root.ts';
import { launch, run, temporaryFolder } from '../tests/support/command-line.ts';
import { startJourney } from '../tests/support/journey.ts';

// Installs the committed HEAD as a user would, outside the checkout, and uses what arrives.

async function shell(cwd, program, ...args) {
  return (await promisify(execFile)(program, args, { cwd, maxBuffer: 2 ** 26 })).stdout;
}

async function packedTarball() {
  const clone = temporaryFolder();
  await shell(clone, 'git', 'clone', '--quiet', PACKAGE_ROOT, '.');
  symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(clone, 'node_modules'));
  mkdirSync(join(clone, 'dist/src'), { recursive: true });
  writeFileSync(join(clone, 'dist/src/stale.js'), '');
  await shell(clone, 'npm', 'pack');
  return join(
    clone,
    readdirSync(clone).find((name) => name.endsWith('.tgz')),
  );
}

async function gitUrl() {
  const head = await shell(PACKAGE_ROOT, 'git', 'rev-parse', 'HEAD');
  return `git+${pathToFileURL(PACKAGE_ROOT)}#${head.trim()}`;
}

function filesIn(folder) {
  return readdirSync(folder, { recursive: true }).map(
    (name) => `${name} ${statSync(join(folder, name)).mtimeMs}`,
  );
}

/** The worker cannot even load without its fonts, so any picture proves that both arrived. */
async function drawADawn(journey) {
  const host = journey.person('Host');
  await host.command('/play village', { schedule: 'manual' });
  for (let seats = 0; seats < 10; seats++) await host.press('Add practice player');
  await host.press('Confirm', await host.press('Start'));
  await host.press('Confirm', await host.command('/host end-turn'));
  return (await journey.channel.waitFor(({ files }) => files.length > 0)).files[0].data;
}

test.each([
  ['a tarball', packedTarball],
  ['a git URL', gitUrl],
])('installed from %s, it runs the bot and the practice table', async (_, source) => {
  const journey = await startJourney({ startBot: false });
  const { folder, discord } = journey;
  const modules = join(folder, 'node_modules');
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  await shell(folder, 'npm', 'install', await source());
  const installed = filesIn(modules);
  expect(readdirSync(join(modules, 'nightjar/dist'))).toEqual([
    'commands',
    'page',
    'places.json',
    'src',
  ]);
  expect(existsSync(join(modules, 'nightjar/dist/src/stale.js'))).toBe(false);

  writeFileSync(join(folder, '.env'), `DISCORD_TOKEN=${discord.token}\n`);
  const asAUser = {
    program: [join(modules, '.bin/nightjar')],
    env: { PATH: process.env.PATH, DISCORD_TOKEN: undefined, DATABASE_PATH: undefined },
  };
  const bot = launch(journey, ['start'], asAUser);
  await bot.prints(/Ready/);
  const picture = await drawADawn(journey);
  expect(picture.toString('latin1', 1, 4)).toBe('PNG');
  const places = await journey
    .person('Guest')
    .autocomplete('/play village', 'timezone', { timezone: 'hamburg' });
  expect(places[0].name).toContain('Hamburg');
  for (const command of [
    ['health'],
    ['backup'],
    ['doctor'],
    ['simulate', 'village', '--games=2'],
  ]) {
    expect(await run(journey, command, asAUser)).toMatchObject({ code: 0 });
  }
  expect(await bot.stop()).toMatchObject({ code: 0, stderr: '' });
  expect(existsSync(join(folder, 'data/nightjar.db'))).toBe(true);

  const panel = launch(journey, [], {
    ...asAUser,
    program: [process.execPath, 'node_modules/nightjar'],
  });
  await panel.prints(/Opened the database.*Ready/s);
  expect((await journey.person('Visitor').command('/status')).text).toContain('The Village');
  expect(await panel.stop()).toMatchObject({ code: 0, stderr: '' });

  const demo = launch(journey, ['demo'], asAUser);
  const [pageUrl] = await demo.prints(/http:\/\/127\.0\.0\.1:\d+\//);
  for (const file of ['', 'main.js', 'style.css']) {
    expect((await fetch(pageUrl + file)).status).toBe(200);
  }
  expect(await demo.stop('SIGINT')).toMatchObject({ code: 0, stderr: '' });
  expect(filesIn(modules)).toEqual(installed);
});

test('a clone installs and starts as on a panel, which leaves out development packages', async () => {
  const journey = await startJourney({ startBot: false });
  await shell(journey.folder, 'git', 'clone', '--quiet', PACKAGE_ROOT, '.');
  await shell(journey.folder, 'npm', 'install', '--omit=dev');
  const panel = launch(journey, [], { program: [process.execPath, '.'] });
  await panel.prints(/Ready/);
  expect((await drawADawn(journey)).toString('latin1', 1, 4)).toBe('PNG');
  expect(await panel.stop()).toMatchObject({ code: 0, stderr: '' });
});

import { execFileSync } from 'node:child_process';
import { appendFileSync, copyFileSync, cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../src/support/package-root.ts';
import { launch, run, temporaryFolder } from '../support/command-line.ts';
import { startJourney } from '../support/journey.ts';
import { numbered } from '../support/tables.ts';

/** A copy of the package with one more file and one more line, type-checked and built. */
function packageWithBaker() {
  const root = temporaryFolder();
  for (const name of [
    'src',
    'commands',
    'drizzle',
    'package.json',
    'tsconfig.json',
    'dist/places.json',
  ])
    cpSync(join(PACKAGE_ROOT, name), join(root, name), { recursive: true });
  symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(root, 'node_modules'));
  const roles = join(root, 'src/games/village/roles');
  copyFileSync(join(import.meta.dirname, 'added-role/baker.ts.txt'), join(roles, 'baker.ts'));
  appendFileSync(join(roles, 'index.ts'), "export * from './baker.ts';\n");
  execFileSync(join(root, 'node_modules/.bin/tsc'), { cwd: root });
  return root;
}

test('a role from one file and one line is dealt, played, explained, recapped and simulated', async () => {
  const asTheCopy = { program: [process.execPath, packageWithBaker()] };
  const journey = await startJourney({ startBot: false });
  await launch(journey, ['start'], asTheCopy).prints(/Ready/);
  const host = journey.person('Host');
  const players = journey.people(...numbered(9));

  const [{ value: cast }] = await host.autocomplete('/play village', 'cast', { cast: 'bak' });
  await host.command('/play village', { schedule: 'manual', cast });
  for (const player of players) await player.press('Join');
  await journey.channel.waitFor(', Baker and');
  await host.press('Start');
  await journey.channel.waitFor('**Turn 1.**');
  const cards = await Promise.all(players.map((player) => player.command('/card')));
  const seat = cards.findIndex(({ text }) => text.includes('🥖 You are the Baker'));
  const [baker, guest] = [players[seat], players.at(seat - 1)];
  expect((await baker.pick('Feed', guest.name, cards[seat])).text).toContain('You will feed');
  await host.press('Confirm', await host.command('/host end-turn'));
  expect((await guest.command('/card')).text).toContain('Somebody left you a loaf.');
  expect((await guest.command('/rules', { topic: 'baker' })).text).toContain('They find bread');

  await host.press('Confirm', await host.command('/host end'));
  const turn = await host.press('Last', await host.press('Recap', journey.channel));
  expect(turn.text).toContain(`${baker.name} fed ${guest.name}.`);
  const simulated = await run(
    journey,
    ['simulate', 'village', '--games=5', '--cast=2 bakers'],
    asTheCopy,
  );
  expect(simulated).toMatchObject({ code: 0, stdout: expect.stringContaining('2 Bakers') });
});

test("`Check balance` plays the lobby's own cast, while other presses are answered", async () => {
  const journey = await startJourney();
  const [host, guest] = journey.people('Host', 'Guest');
  await host.command('/play village', { schedule: 'manual', cast: '1 werewolf, no noble, jester' });
  await journey.channel.waitFor('Hosted by');
  const order = [];
  const checked = host.press('Check balance').finally(() => order.push('checked'));
  await guest.press('Join');
  order.push('joined');

  const { text, ephemeral } = await checked;
  expect([order, ephemeral]).toEqual([['joined', 'checked'], true]);
  expect(text).toMatch(
    /400 times with 25 players.*Citizens\*\* won (9\d|100)%.*Jester\*\* won \d/s,
  );
  expect(text).not.toContain('Zombies');
});

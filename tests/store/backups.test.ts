import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/engine/time/time.ts';
import { backUp, isDailyBackupDue, listBackups } from '../../src/store/files/backups.ts';
import { openStore } from '../../src/store/open.ts';
import { PACKAGE_ROOT } from '../../src/support/package-root.ts';
import { launch, plainRefusal, run, sql, temporaryFolder } from '../support/command-line.ts';
import { startJourney } from '../support/journey.ts';
import { openBallot, openLobby, voteOnCard } from '../support/journey-games.ts';

const NOW = Date.UTC(2026, 2, 1);

function newDatabase() {
  const path = join(temporaryFolder(), 'nightjar.db');
  openStore(path).sqlite.close();
  return path;
}

async function takeBackup(journey, ...args) {
  const { stdout } = await run(journey, ['backup', ...args]);
  return /^Backed up to (.+)/.exec(stdout)[1];
}

function spoilLastPages(path) {
  const bytes = readFileSync(path);
  writeFileSync(path, bytes.fill(0xff, bytes.length / 2));
}

/** The built package with one more migration. */
function nextRelease() {
  const root = temporaryFolder();
  for (const part of ['package.json', 'drizzle', 'src/messages', 'dist/src', 'dist/commands']) {
    cpSync(join(PACKAGE_ROOT, part), join(root, part), { recursive: true });
  }
  symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(root, 'node_modules'));
  const journalPath = join(root, 'drizzle/meta/_journal.json');
  const journal = JSON.parse(readFileSync(journalPath, 'utf8'));
  const last = journal.entries.at(-1);
  journal.entries.push({ ...last, idx: last.idx + 1, when: last.when + 1, tag: 'next' });
  writeFileSync(journalPath, JSON.stringify(journal));
  writeFileSync(join(root, 'drizzle/next.sql'), 'create table novelties (id);');
  return [process.execPath, join(root, 'dist/src/cli/main.js')];
}

test('a backup made while the bot runs brings a game back, past a stale log', async () => {
  const journey = await startJourney();
  const {
    voters: [ben, cleo],
    board,
  } = await openBallot(journey);
  await ben.press('Yes', board);
  const file = await takeBackup(journey);
  await ben.press('No', board);
  await cleo.press('No', board);
  expect(await run(journey, ['restore', file])).toMatchObject(plainRefusal('already running'));

  await journey.bot.kill();
  expect(existsSync(`${journey.databasePath}-wal`)).toBe(true);
  const { stdout } = await run(journey, ['restore', file]);
  await journey.bot.start();
  expect([await voteOnCard(ben), await voteOnCard(cleo)]).toEqual(['Yes', undefined]);
  expect((await cleo.press('Yes', board)).text).toMatch('restored from a backup');
  const card = await cleo.command('/card');
  expect((await cleo.press('Yes', card)).text).toMatch('Your vote is **Yes**');

  await journey.bot.stop();
  await run(journey, ['restore', /kept as (.+)/.exec(stdout)[1]]);
  await journey.bot.start();
  expect([await voteOnCard(ben), await voteOnCard(cleo)]).toEqual(['No', 'No']);
});

test.each([
  ['is damaged', spoilLastPages],
  ['is overwritten', (path) => writeFileSync(path, 'x'.repeat(5000))],
  ['is lost', (path) => rmSync(path)],
])('a restore works when the database %s', async (_, harm) => {
  const journey = await startJourney();
  const host = await openLobby(journey);
  const file = await takeBackup(journey, 'kept.db');
  await journey.bot.stop();
  harm(journey.databasePath);
  expect(await run(journey, ['restore', file])).toMatchObject({ code: 0, stderr: '' });
  await journey.bot.start();
  expect((await host.command('/status')).text).toMatch('Mission Vote');
});

test('a bad backup is refused and changes nothing, and no file is overwritten', async () => {
  const journey = await startJourney({ startBot: false });
  expect(await run(journey, ['backup'])).toMatchObject(plainRefusal('There is no database'));
  openStore(journey.databasePath).sqlite.close();
  const before = readFileSync(journey.databasePath);
  spoilLastPages(await takeBackup(journey, 'spoilt.db'));
  writeFileSync(join(journey.folder, 'empty.db'), '');
  expect(await run(journey, ['restore', 'spoilt.db'])).toMatchObject(plainRefusal('damaged'));
  expect(await run(journey, ['restore', 'empty.db'])).toMatchObject(plainRefusal('no backup'));
  expect(await run(journey, ['restore', 'absent.db'])).toMatchObject(plainRefusal('no file'));
  expect(await run(journey, ['backup', 'nightjar.db'])).toMatchObject(plainRefusal('exists'));
  expect(readFileSync(journey.databasePath).equals(before)).toBe(true);
});

test('an upgrade backs up before it migrates, and that backup undoes it', async () => {
  const journey = await startJourney();
  const host = await openLobby(journey);
  await journey.bot.restart('SIGKILL');
  await journey.bot.kill();
  expect(listBackups(journey.databasePath)).toEqual([]);

  const upgraded = launch(journey, ['start'], { program: nextRelease() });
  await upgraded.prints(/Ready/);
  await upgraded.stop();
  expect(sql(journey.databasePath, 'select * from novelties')).toEqual([]);
  expect(await run(journey, ['start'])).toMatchObject(plainRefusal('newer release'));

  const [{ path, kind }] = listBackups(journey.databasePath);
  expect(kind).toBe('upgrade');
  await run(journey, ['restore', path]);
  await journey.bot.start();
  expect((await host.command('/status')).text).toMatch('Mission Vote');
});

test('each kind keeps its own few, and none outlives 30 days', () => {
  const path = newDatabase();
  const days = (kind) =>
    listBackups(path).flatMap((it) => (it.kind === kind ? (it.madeAt - NOW) / DAY : []));
  const notes = join(dirname(backUp(path, 'upgrade', NOW)), 'nightjar-notes.db');
  writeFileSync(notes, 'mine');
  for (let day = 1; day <= 9; day++) backUp(path, 'daily', NOW + day * DAY);
  expect([days('daily'), days('upgrade')]).toEqual([[9, 8, 7, 6, 5, 4, 3], [0]]);
  for (const day of [37, 38]) backUp(path, 'manual', NOW + day * DAY);
  expect([days('daily'), days('upgrade')]).toEqual([[9, 8], []]);
  expect(existsSync(notes)).toBe(true);
});

test('a clock that has just jumped costs no backup', () => {
  const path = newDatabase();
  const days = () => listBackups(path).map(({ madeAt }) => (madeAt - NOW) / DAY);
  for (const day of [0, 1, 365, -365]) backUp(path, 'daily', NOW + day * DAY);
  expect(days()).toEqual([365, 1, 0, -365]);
});

test('the backups of a bot that was off for weeks do not delete each other', () => {
  const path = newDatabase();
  backUp(path, 'daily', NOW);
  const kinds = ['upgrade', 'replaced', 'daily'];
  for (const [index, kind] of kinds.entries()) backUp(path, kind, NOW + 40 * DAY + index * MINUTE);
  expect(listBackups(path).map(({ kind }) => kind)).toEqual([...kinds.toReversed(), 'daily']);
});

test('a backup that fails leaves no file and costs no older one', () => {
  const path = newDatabase();
  const sound = backUp(path, 'daily', NOW);
  spoilLastPages(path);
  expect(() => backUp(path, 'daily', NOW + 40 * DAY)).toThrow('damaged');
  expect(readdirSync(dirname(sound))).toEqual([basename(sound)]);
});

test('what a killed backup left behind counts for nothing, and is cleared away', () => {
  const path = newDatabase();
  const folder = join(dirname(path), 'backups');
  mkdirSync(folder);
  writeFileSync(join(folder, 'nightjar-2026-03-01T00-00-00.000Z-daily.db.77.partial'), 'half');
  expect(isDailyBackupDue(path, NOW + MINUTE)).toBe(true);
  const made = backUp(path, 'daily', NOW + DAY);
  expect(readdirSync(folder)).toEqual([basename(made)]);
  const dueAt = (time) => isDailyBackupDue(path, time);
  expect([NOW + 2 * DAY - MINUTE, NOW + 2 * DAY, NOW - DAY].map(dueAt)).toEqual([
    false,
    true,
    true,
  ]);
});

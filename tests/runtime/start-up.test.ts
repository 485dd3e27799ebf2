import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { listenOnLoopback } from '../../src/demo/loopback.ts';
import { PACKAGE_ROOT } from '../../src/support/package-root.ts';
import { launch, plainRefusal, run, sql } from '../support/command-line.ts';
import { startJourney, until } from '../support/journey.ts';

const registrations = ({ discord }) => discord.requests.filter(({ method }) => method === 'PUT');
const stopped = { code: 0, stderr: '' };

test.each([
  ['missing', '', 'is not set'],
  ['rejected', 'not.the.token', 'rejected'],
  ['mangled', '“not.the.token”', 'character'],
])('a %s token gives one message that says how to get one', async (_, token, words) => {
  const journey = await startJourney({ startBot: false });
  const env = { DISCORD_TOKEN: token, LOG_LEVEL: 'info' };
  const result = await run(journey, ['start'], { env });
  expect(result).toMatchObject(plainRefusal(`${words}.* setup.*Reset Token`));
  expect(result.stdout).toMatch(/^(.*Made a new, empty database.*\n)?$/);
  expect(result.stderr).not.toContain('not.the.token');
});

test('it waits for Discord, longer each time, and then logs its invite link', async () => {
  const journey = await startJourney({ startBot: false });
  const { discord, bot } = journey;
  // The library makes two requests for each attempt.
  discord.faults.inject({ fail: 'serverError', path: /gateway/, times: 4 });
  await bot.start();
  const waits = bot.logs.filter(({ msg }) => msg === 'Could not reach Discord');
  expect(waits.map(({ retryInSeconds }) => retryInSeconds)).toEqual([1, 2]);
  expect(bot.output).toMatch(`oauth2/authorize?client_id=${discord.world.bot.id}`);
  expect((await journey.person('Ana').command('/history')).text).toMatch('No game has finished');
  expect(discord.gateway.logins.identified).toBe(1);
  expect(bot.output).not.toContain(discord.token);
});

test('a gateway that fails its handshakes at first gets one login once it is back', async () => {
  const { discord, bot } = await startJourney({ startBot: false });
  let refusalsLeft = 3;
  const front = createServer().on('upgrade', (request, socket) => {
    if (refusalsLeft-- > 0) return socket.end('HTTP/1.1 502 Bad Gateway\r\n\r\n');
    const back = connect(Number(new URL(discord.apiUrl).port), '127.0.0.1');
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    back.write(`GET ${request.url} HTTP/1.1\r\n${headers.join('')}\r\n`);
    pipeline(socket, back, socket, () => back.destroy());
  });
  discord.gatewayUrl = `ws://127.0.0.1:${await listenOnLoopback(front, 0)}`;
  onTestFinished(() => void front.close());
  await bot.start();
  expect(bot.logs.filter(({ msg }) => msg === 'Could not reach Discord')).toEqual([]);
  expect([refusalsLeft, discord.gateway.logins.identified]).toEqual([-1, 1]);
});

test('a failed registration is tried again', async () => {
  const journey = await startJourney({ startBot: false });
  journey.discord.faults.inject({ fail: 'serverError', method: 'PUT', times: 2 });
  await journey.bot.start();
  expect(registrations(journey).map(({ status }) => status)).toEqual([500, 500, 200]);
});

test('commands are registered only when they differ from the last ones', async () => {
  const journey = await startJourney();
  await journey.bot.restart();
  expect(registrations(journey)).toHaveLength(1);
  await journey.bot.stop();
  sql(journey.databasePath, "update marks set value = 'older' where name = 'commands'");
  await journey.bot.start();
  expect(registrations(journey)).toHaveLength(2);
});

test.each([
  [4004, 'rejected DISCORD_TOKEN'],
  [4010, 'invalid shard'],
  [4011, 'too many servers'],
  [4012, 'API version'],
  [4013, 'invalid intents'],
  [4014, 'disallowed intents'],
])('gateway close %i ends the process with a plain message', async (code, words) => {
  const journey = await startJourney({ startBot: false });
  const bot = launch(journey, ['start']);
  await bot.prints(/Ready/);
  journey.discord.gateway.drop({ code });
  expect(await bot.ended).toMatchObject(plainRefusal(words));
});

test('so does one in answer to the login itself', async () => {
  const journey = await startJourney({ startBot: false });
  // The stand-in's API takes the new token, and its gateway goes on expecting the old one.
  journey.discord.token = 'another.token';
  const result = await run(journey, ['start'], { env: { DISCORD_TOKEN: 'another.token' } });
  expect(result).toMatchObject(plainRefusal('rejected DISCORD_TOKEN'));
  expect(journey.discord.requests.map(({ status }) => status)).not.toContain(401);
});

test.each([
  ['a request hangs', { fail: 'hang', path: /gateway/ }],
  ['it waits to try again', { fail: 'serverError', times: Number.POSITIVE_INFINITY }],
  ['it registers its commands', { fail: 'hang', method: 'PUT' }],
])('a signal is a clean stop while %s', async (_, plan) => {
  const journey = await startJourney({ startBot: false });
  const fault = journey.discord.faults.inject(plan);
  const bot = launch(journey, ['start']);
  await until(
    () => fault.hits > 0,
    () => 'The bot made no such request.',
  );
  expect(await bot.stop('SIGINT')).toMatchObject({
    ...stopped,
    stdout: expect.stringMatching('Stopped'),
  });
});

test('a path that cannot hold a database gives a plain message', async () => {
  const journey = await startJourney({ startBot: false });
  const start = (DATABASE_PATH) => run(journey, ['start'], { env: { DATABASE_PATH } });
  writeFileSync(join(journey.folder, 'file'), '');
  expect(await start('file/nightjar.db')).toMatchObject(plainRefusal('Cannot write to'));
  expect(await start('.')).toMatchObject(plainRefusal('is not a file'));
  expect(await start('node_modules/nightjar/a.db')).toMatchObject(plainRefusal('node_modules'));
});

test.skipIf(process.getuid?.() === 0)('so does a folder that may not be written', async () => {
  const journey = await startJourney({ startBot: false, env: { DATABASE_PATH: 'closed/a.db' } });
  mkdirSync(join(journey.folder, 'closed'), { mode: 0o500 });
  expect(await run(journey, ['start'])).toMatchObject(plainRefusal('Cannot write to'));
  expect((await run(journey, ['doctor'])).stdout).toMatch(/MEND +Database: Cannot write to/);
});

test('the demo names a port that is in use', async () => {
  const journey = await startJourney({ startBot: false });
  const { port } = new URL(journey.discord.apiUrl);
  expect(await run(journey, ['demo', '--port', port])).toMatchObject(plainRefusal('is in use'));
});

test('a start says where its database is, and whether it has made a new one', async () => {
  const { bot, databasePath } = await startJourney();
  await bot.restart();
  expect(bot.logs.map(({ msg }) => msg).filter((msg) => msg.includes(databasePath))).toEqual([
    expect.stringMatching(/^Made a new, empty database at .* If you had games/),
    `Opened the database at ${databasePath}`,
  ]);
});

test('`node` with just the folder of the package starts the bot, and also takes a command', async () => {
  const journey = await startJourney({ startBot: false });
  const asAPanel = { program: [process.execPath, PACKAGE_ROOT] };
  const bot = launch(journey, [], asAPanel);
  await bot.prints(/"msg":"Ready/);
  expect(await run(journey, ['health'], asAPanel)).toMatchObject({ code: 0 });
  expect(await bot.stop()).toMatchObject(stopped);
});

import { REST } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { LATENCY, LIMITS, OLD_MESSAGE_AGE } from '../../src/demo/stand-in/facts.ts';
import { Latency } from '../../src/demo/stand-in/rest/latency.ts';
import { StandIn } from '../../src/demo/stand-in/stand-in.ts';
import { startServer } from './server.ts';

const HELLO = { content: 'Hello' };

/** With the stand-in's clock held still, so that no window ends on a slow machine. */
async function limitedServer() {
  const server = await startServer({ rateLimits: true });
  const time = { now: Date.now() };
  server.discord.clock.now = () => time.now;
  const rest = new REST({ api: server.discord.apiUrl, rejectOnRateLimit: () => true });
  return { ...server, time, rest: rest.setToken(server.discord.token) };
}

test('a stand-in is slow and limited unless told otherwise', async () => {
  const discord = await StandIn.start();
  onTestFinished(() => discord.close());
  expect(discord.conditions).toEqual({ latency: true, rateLimits: true });
});

test('delays follow their seed, span the range, and fall on both sides of the effect', () => {
  const draw = (latency) => Array.from({ length: 2000 }, () => latency.next());
  const delays = draw(new Latency(1));
  const totals = delays.map(({ before, after }) => before + after);
  expect([Math.min(...totals), Math.max(...totals)]).toEqual([LATENCY.min, LATENCY.max]);
  expect(delays.every(({ before, after }) => before > 0 && after > 0)).toBe(true);
  expect(draw(new Latency(1))).toEqual(delays);
  expect(draw(new Latency(2))).not.toEqual(delays);
});

test('with latency, a message stands before its sender is answered', async () => {
  const { discord, post } = await startServer({ latency: true });
  const statusSoonAfter = new Promise((resolve) => {
    discord.messages.once('change', () => setImmediate(() => resolve(discord.requests[0].status)));
  });
  expect([(await post(HELLO)).status, await statusSoonAfter]).toEqual([200, undefined]);
});

test('a sixth send is refused and counted, in a channel or a DM, until the window ends', async () => {
  const { discord, world, channel, ana, time, post } = await limitedServer();
  for (const place of [channel, world.dmWith(ana)]) {
    for (let sent = 0; sent < 5; sent += 1) await post(HELLO, place);
    expect(await post(HELLO, place)).toMatchObject({ status: 429, retry_after: 5, global: false });
    expect(place.messages.size).toBe(5);
  }
  time.now += LIMITS.send.per;
  expect([(await post(HELLO)).status, discord.limiter.refused.send]).toEqual([200, 2]);
});

test('discord.js learns the limit from the headers, even those of a refusal', async () => {
  const { discord, channel, rest } = await limitedServer();
  const remove = () => rest.delete(`/channels/${channel.id}/messages/${discord.clock.newId()}`);
  for (let tried = 0; tried < 5; tried += 1) {
    await expect(remove()).rejects.toMatchObject({ code: 10008 });
  }
  await expect(remove()).rejects.toMatchObject({ limit: 5, hash: 'message-delete' });
  expect(discord.limiter.refusedInAll).toBe(0);
});

test('the fourth edit of an old message takes discord.js by surprise', async () => {
  const { discord, channel, time, post, rest } = await limitedServer();
  const { id } = await post(HELLO);
  time.now += OLD_MESSAGE_AGE + 1;
  const edit = () => rest.patch(`/channels/${channel.id}/messages/${id}`, { body: HELLO });
  for (let edited = 0; edited < 3; edited += 1) await edit();
  const { retryAfter } = await edit().catch((error) => error);
  expect(retryAfter).toBe(LIMITS.oldEdit.per + rest.options.offset);
  expect(discord.requests.at(-1)).toMatchObject({ status: 429, code: 30046 });
});

test('past the global limit, an interaction is still answered', async () => {
  const { discord, channel, ana, call, rest } = await limitedServer();
  discord.commands.overwrite([{ name: 'ping', description: 'Say hello' }]);
  for (let asked = 0; asked < 50; asked += 1) await call('GET', '/users/@me');
  await expect(rest.get('/users/@me')).rejects.toMatchObject({ global: true, scope: 'global' });
  const { id, token } = discord.command(ana, channel, { path: 'ping' });
  const answer = await call('POST', `/interactions/${id}/${token}/callback`, { type: 5 });
  expect(answer.status).toBe(204);
});

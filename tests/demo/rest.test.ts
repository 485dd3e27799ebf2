import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { until } from '../support/journey-wait.ts';
import { loadSchemaCheck } from '../support/openapi.ts';
import { button, picture, privately, row, text, v2 } from './client.ts';
import { startServer } from './server.ts';

const HELLO = v2(text('Hello'));

function withFile(body, name = 'a.png', bytes = 3) {
  const form = new FormData();
  form.set('payload_json', JSON.stringify(body));
  form.set('files[0]', new Blob([new Uint8Array(bytes)]), name);
  return form;
}

test('a wrong token gets 401, and an unknown route is a violation', async () => {
  const { world, call, claimViolations } = await startServer();
  expect(await call('GET', '/users/@me')).toMatchObject({ id: world.bot.id, bot: true });
  expect(await call('GET', '/applications/@me')).toMatchObject({ id: world.bot.id });
  expect((await call('GET', '/gateway/bot', undefined, 'wrong')).status).toBe(401);
  expect((await call('GET', '/users/@me/connections')).status).toBe(404);
  expect(claimViolations()).toBe('GET /users/@me/connections: the stand-in has no such route');
});

test.each([
  ['an ephemeral flag', privately(text('Secret')), 50035],
  ['nothing in it', {}, 50006],
  ['a picture that is not attached', v2(picture('a.png')), 50035],
  ['an attachment with no file', { content: 'Hi', attachments: [{ id: '0' }] }, 50035],
  ['a file over 10 MiB', withFile(v2(picture('a.png')), 'a.png', 10 * 2 ** 20 + 1), 40005],
])('a channel message with %s is refused and recorded', async (_, body, code) => {
  const { channel, post, claimViolations } = await startServer();
  expect((await post(body)).code).toBe(code);
  expect(claimViolations()).toContain(`POST /channels/${channel.id}/messages`);
  expect(channel.messages.size).toBe(0);
});

test('an edit keeps the V2 flag, and drops the attachments that it leaves out', async () => {
  const { channel, call, post, claimViolations } = await startServer();
  const { id } = await post(withFile(v2(picture('a.png'))));
  const edit = (body) => call('PATCH', `/channels/${channel.id}/messages/${id}`, body);

  expect((await edit({ flags: 0, content: 'Hi', components: [] })).code).toBe(50035);
  expect((await edit({ attachments: [] })).code).toBe(50035);
  expect(claimViolations()).toMatch(/cannot be removed\n.*a.png is shown but not attached/);
  const replacement = withFile({ ...v2(picture('b.png')), attachments: [{ id: '0' }] }, 'b.png');
  expect((await edit(replacement)).attachments).toMatchObject([{ filename: 'b.png', size: 3 }]);
});

test('an enforced nonce gives back the earlier message for a few minutes', async () => {
  const { discord, channel, post } = await startServer();
  const enforced = { ...HELLO, nonce: 'n', enforce_nonce: true };
  const first = await post(enforced);
  expect((await post(enforced)).id).toBe(first.id);
  const unenforced = await post({ ...HELLO, nonce: 'n' });
  expect(unenforced.id).not.toBe(first.id);

  discord.messages.delete(channel.messages.get(unenforced.id));
  expect((await post(enforced)).code).toBe(10008);
  discord.clock.skip(5 * 60_000);
  expect((await post(enforced)).status).toBe(200);
  expect(channel.messages.size).toBe(2);
});

test('allowed_mentions decides who is pinged, and an edit without it pings again', async () => {
  const { channel, call, post, ana, mod } = await startServer();
  const shout = v2(text(`@everyone <@${ana.id}> <@${mod.id}>`));
  const send = async (allowed_mentions) =>
    channel.messages.get((await post({ ...shout, allowed_mentions })).id);

  expect((await send(undefined)).pinged).toEqual(['everyone', ana.id, mod.id]);
  expect((await send({ users: [mod.id] })).pinged).toEqual([mod.id]);
  const quiet = await send({ parse: [] });
  expect(quiet.pinged).toEqual([]);
  await call('PATCH', `/channels/${channel.id}/messages/${quiet.id}`, shout);
  expect(quiet.pinged).toHaveLength(3);
});

test('each lost permission refuses what needs it', async () => {
  const { world, guild, channel, call, post } = await startServer();
  const { id } = await post(HELLO);
  const thread = world.addThread(channel, 'thread');
  const voice = world.addChannel(guild, 'voice', 'voice');
  const without = async (permission, request, where = channel) => {
    world.deny(where, world.bot, [permission]);
    return (await request()).code;
  };

  expect(await without('ViewChannel', () => post(HELLO))).toBe(50001);
  expect(await without('SendMessages', () => post(HELLO))).toBe(50013);
  expect(await without('SendMessages', () => post(HELLO, thread))).toBeUndefined();
  expect(await without('SendMessagesInThreads', () => post(HELLO, thread))).toBe(50013);
  expect(await without('AttachFiles', () => post(withFile(v2(picture('a.png')))))).toBe(50013);
  expect(await without('Connect', () => post(HELLO, voice), voice)).toBe(50001);
  const read = () => call('GET', `/channels/${channel.id}/messages/${id}`);
  expect(await without('ReadMessageHistory', read)).toBe(50001);
});

test('an archived thread takes no edit until a post reopens it, and a locked one no post', async () => {
  const { world, channel, call, post } = await startServer();
  const thread = world.addThread(channel, 'thread');
  const { id } = await post(HELLO, thread);
  const edit = () => call('PATCH', `/channels/${thread.id}/messages/${id}`, HELLO);

  world.setArchived(thread, true);
  expect((await edit()).code).toBe(50083);
  await post(HELLO, thread);
  expect((await edit()).status).toBe(200);
  world.setArchived(thread, true, { locked: true });
  expect((await post(HELLO, thread)).code).toBe(160005);
});

test('what is gone answers with its own code', async () => {
  const { discord, world, guild, channel, ana, call, post } = await startServer();
  const { id } = await post(HELLO);
  const member = () => call('GET', `/guilds/${guild.id}/members/${ana.id}`);
  const dm = await call('POST', '/users/@me/channels', { recipient_id: ana.id });
  expect([(await member()).user.id, (await post(HELLO, dm)).status]).toEqual([ana.id, 200]);

  discord.messages.delete(channel.messages.get(id));
  expect((await call('PATCH', `/channels/${channel.id}/messages/${id}`, HELLO)).code).toBe(10008);
  ana.dmsClosed = true;
  expect((await post(HELLO, dm)).code).toBe(50007);
  world.removeMember(guild, ana);
  expect([(await member()).code, (await post(HELLO, dm)).code]).toEqual([10007, 50278]);
  world.removeMember(guild, world.bot);
  expect([(await member()).code, (await post(HELLO)).code]).toEqual([10004, 50001]);
  world.deleteChannel(channel);
  expect((await post(HELLO)).code).toBe(10003);
});

test('a fault hits matching requests, before or after they take effect', async () => {
  const { discord, channel, ana, call, post } = await startServer();
  discord.faults.inject({ path: /@me\/channels/, fail: 'openingDmsTooFast' });
  discord.faults.inject({ path: /messages/, fail: 'rateLimit', times: 2 });
  discord.faults.inject({ path: /messages/, fail: 'serverError' });
  discord.faults.inject({ path: /messages/, fail: 'serverError', afterEffect: true });

  for (let attempt = 0; attempt < 5; attempt += 1) await post(HELLO);
  expect(discord.requests.map(({ status }) => status)).toEqual([429, 429, 500, 500, 200]);
  expect(channel.messages.size).toBe(2);
  const opening = await call('POST', '/users/@me/channels', { recipient_id: ana.id });
  expect(opening).toMatchObject({ status: 403, code: 40003 });
});

test('a hanging request carries on when its fault is cleared', async () => {
  const { discord, channel, post } = await startServer();
  const fault = discord.faults.inject({ fail: 'hang' });
  const pending = post(HELLO);
  await until(
    () => fault.hits > 0,
    () => 'The request never arrived.',
  );
  expect(channel.messages.size).toBe(0);
  fault.clear();
  expect([(await pending).status, channel.messages.size]).toEqual([200, 1]);
});

test('with a schema file, a body must fit that as well', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'nightjar-schema-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const openApiFile = join(folder, 'openapi.json');
  const requestBody = { content: { 'application/json': { schema: { required: ['nonce'] } } } };
  const spec = {
    paths: { '/channels/{channel_id}/messages': { post: { requestBody } } },
    components: { schemas: { ApplicationCommandUpdateRequest: { properties: {} } } },
  };
  writeFileSync(openApiFile, JSON.stringify(spec));
  const { post, claimViolations } = await startServer({
    schemaCheck: loadSchemaCheck(openApiFile),
  });

  expect((await post({ ...HELLO, nonce: 'n' })).status).toBe(200);
  expect((await post(HELLO)).code).toBe(50035);
  expect(claimViolations()).toContain("Discord's schema");
});

test('a 50035 names the fields at fault, and an injected one is no violation', async () => {
  const { discord, post, claimViolations } = await startServer({ schemaCheck: undefined });
  const tooBig = { _errors: [{ code: 'TOO_BIG', message: expect.any(String) }] };
  const long = await post({ content: 'x'.repeat(2001), components: [row(button('x'.repeat(81)))] });
  expect(long.errors).toEqual({
    content: tooBig,
    components: { 0: { components: { 0: { label: tooBig } } } },
  });
  expect(claimViolations()).toContain('content');

  const errors = [{ path: 'components.2', code: 'BAD', message: 'No.' }];
  discord.faults.inject({ fail: 'invalidBody', errors });
  expect(await post(HELLO)).toMatchObject({
    code: 50035,
    errors: { components: { 2: { _errors: [{ code: 'BAD', message: 'No.' }] } } },
  });
});

test('the bot deletes its own message once, even in an archived thread', async () => {
  const { world, channel, call, post } = await startServer();
  const thread = world.addThread(channel, 'thread');
  const { id } = await post(HELLO, thread);
  const remove = () => call('DELETE', `/channels/${thread.id}/messages/${id}`);
  world.setArchived(thread, true, { locked: true });
  expect((await remove()).code).toBe(50083);
  world.setArchived(thread, true);
  expect([(await remove()).status, thread.messages.size]).toEqual([204, 0]);
  expect((await remove()).code).toBe(10008);
});

import { expect, test } from 'vitest';
import { canSee } from '../../src/demo/stand-in/permissions.ts';
import { button, menu, NOTE_MODAL, privately, row, text, v2 } from './client.ts';
import { startServer } from './server.ts';

const HELLO = v2(text('Hello'));

async function setUp(options = {}) {
  const server = await startServer(options);
  const { discord, call, ana, channel } = server;
  const appId = discord.world.bot.id;
  await server.connect();
  const { id } = await server.post(
    v2(text('Board'), row(button('Go')), row(menu('m', ['A', 'B']))),
  );
  const board = channel.messages.get(id);
  return {
    ...server,
    board,
    ping: () => discord.command(ana, channel, { path: 'ping' }),
    press: () => discord.use(ana, board, 'Go'),
    ack: (it, type, data?, query = '') =>
      call('POST', `/interactions/${it.id}/${it.token}/callback${query}`, { type, data }, 'none'),
    edit: (it, body) => call('PATCH', `/webhooks/${appId}/${it.token}/messages/%40original`, body),
    followUp: (it, body) => call('POST', `/webhooks/${appId}/${it.token}`, body),
  };
}

test('an interaction takes one acknowledgement', async () => {
  const { ping, ack, claimViolations } = await setUp();
  const it = ping();
  expect(await ack(it, 4, HELLO)).toEqual({ status: 204 });
  expect(await ack(it, 4, HELLO)).toMatchObject({ status: 400, code: 40060 });
  expect(claimViolations()).toContain('acknowledged twice');
});

test('asking for the response, or deleting it, is refused and recorded', async () => {
  const { world, call, ping, ack, claimViolations } = await setUp();
  const it = ping();
  expect((await ack(it, 4, HELLO, '?with_response=true')).status).toBe(404);
  expect((await ack(it, 4, HELLO, '?with_response=false')).status).toBe(204);
  const original = `/webhooks/${world.bot.id}/${it.token}/messages/@original`;
  expect((await call('DELETE', original)).status).toBe(404);
  expect(claimViolations()).toMatch(/does not support with_response\n.*no such route/);
});

test('answering a repeated delivery is refused, but is no violation', async () => {
  const { discord, ping, ack } = await setUp();
  const it = ping();
  await ack(it, 4, HELLO);
  discord.interactions.repeat(it);
  expect((await ack(it, 4, HELLO)).code).toBe(40060);
});

test('an acknowledgement after three seconds finds no interaction', async () => {
  const { discord, ping, ack, claimViolations } = await setUp();
  const it = ping();
  discord.clock.skip(3001);
  expect(await ack(it, 4, HELLO)).toMatchObject({ status: 404, code: 10062 });
  expect(claimViolations()).toContain('3 seconds');
});

test('a token works from the acknowledgement until fifteen minutes have passed', async () => {
  const { discord, ping, ack, edit, followUp, claimViolations } = await setUp();
  const it = ping();
  expect((await followUp(it, HELLO)).code).toBe(10015);
  await ack(it, 4, HELLO);
  discord.clock.skip(14 * 60_000);
  expect((await edit(it, HELLO)).status).toBe(200);
  discord.clock.skip(61_000);
  expect(await edit(it, HELLO)).toMatchObject({ status: 401, code: 50027 });
  expect(claimViolations()).toMatch(/before acknowledging\n.*15 minutes/);
});

test('an ephemeral reply is for its invoker alone, and a follow-up inherits nothing', async () => {
  const { ana, mod, channel, call, ping, ack, followUp, claimViolations } = await setUp();
  const it = ping();
  await ack(it, 4, privately(text('Secret')));
  const secret = channel.messages.get(it.original.id);
  expect([canSee(ana, secret), canSee(mod, secret)]).toEqual([true, false]);
  expect((await call('GET', `/channels/${channel.id}/messages/${secret.id}`)).code).toBe(10008);
  expect(claimViolations()).toContain('only through its token');

  const next = await followUp(it, HELLO);
  expect(canSee(mod, channel.messages.get(next.id))).toBe(true);
  expect(next.interaction_metadata.user.id).toBe(ana.id);
});

test('the first follow-up after a public deferral is public, whatever it asks', async () => {
  const { mod, ping, ack, followUp, claimViolations } = await setUp();
  const it = ping();
  await ack(it, 5);
  expect((await followUp(it, privately(text('Secret')))).id).toBe(it.original.id);
  expect(canSee(mod, it.original)).toBe(true);
  expect(claimViolations()).toContain('went to a public message');
});

test('an update, direct or deferred, edits the public message that holds the control', async () => {
  const { mod, board, press, ack, edit, claimViolations } = await setUp();
  const [direct, deferred] = [press(), press()];
  await ack(direct, 7, privately(text('Secret')));
  expect([board.components, canSee(mod, board)]).toEqual([[text('Secret')], true]);
  expect(claimViolations()).toContain('went to a public message');

  await ack(deferred, 6);
  await edit(deferred, HELLO);
  expect(board.components).toEqual(HELLO.components);
});

test('each kind of interaction takes only its own kinds of response', async () => {
  const { discord, ana, channel, ping, ack, claimViolations } = await setUp();
  const opener = ping();
  expect((await ack(opener, 7, HELLO)).code).toBe(50035);
  expect((await ack(opener, 5, { flags: 1 << 15 })).code).toBe(50035);
  expect((await ack(opener, 9, { ...NOTE_MODAL, title: '' })).code).toBe(50035);
  await ack(opener, 9, NOTE_MODAL);
  const submitted = discord.submit(opener, (await opener.answer).modal, { body: 'Hi' });
  expect((await ack(submitted, 9, NOTE_MODAL)).code).toBe(50035);

  const typing = { path: 'order tea', values: { blend: '' }, focused: 'blend' };
  const asking = discord.command(ana, channel, typing);
  const choices = Array(26).fill({ name: 'a', value: 'a' });
  expect((await ack(asking, 4, HELLO)).code).toBe(50035);
  expect((await ack(asking, 8, { choices })).code).toBe(50035);
  expect((await ack(asking, 8, { choices: [{ name: 'a', value: 1 }] })).code).toBe(50035);
  expect((await ack(asking, 8, { choices: choices.slice(1) })).status).toBe(204);
  expect(claimViolations().split('\n')).toHaveLength(7);
});

test("people can do only what Discord's app lets them", async () => {
  const { discord, world, ana, mod, channel, board, ping } = await setUp();
  const order = (values) => () => discord.command(ana, channel, { path: 'order tea', values });
  expect(order({ cups: 10 })).toThrow('at most 9');
  expect(order({ cups: 'two' })).toThrow('whole number');
  expect(order({ size: 'huge' })).toThrow('one of: Small cup, Large mug');
  expect(order({ sugar: true })).toThrow('no option sugar');
  expect(() => discord.command(ana, world.dmWith(ana), { path: 'purge' })).toThrow('no command');
  expect(() => discord.use(ana, board, 'Stop')).toThrow('gone or disabled');
  expect(() => discord.use(ana, board, 'm', ['c'])).toThrow('does not offer');
  expect(() => discord.use(ana, board, 'm', ['a', 'b'])).toThrow('takes 1 to 1');

  const paths = (user) => discord.commands.offeredTo(user, channel).map(({ path }) => path);
  expect(paths(ana)).toEqual(['order tea', 'ping']);
  expect(paths(mod)).toEqual(['order tea', 'ping', 'purge']);
  world.deny(channel, ana, ['ViewChannel']);
  expect(ping).toThrow('cannot see');
});

test('for benchmarks, neither requests nor ephemeral messages are kept', async () => {
  const { discord, channel, board, ping, ack } = await setUp({
    logRequests: false,
    keepEphemeral: false,
  });
  const it = ping();
  await ack(it, 4, privately(text('Receipt')));
  expect((await it.answer).message.components).toEqual([text('Receipt')]);
  expect([...channel.messages.values(), ...discord.requests]).toEqual([board]);
});

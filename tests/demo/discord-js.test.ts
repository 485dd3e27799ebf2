import { once } from 'node:events';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { nextInteraction, picture, text, v2 } from './client.ts';
import { startServer } from './server.ts';

test('discord.js reads every type of option', async () => {
  const { discord, channel, ana, mod, connect } = await startServer();
  const client = await connect();
  const values = { blend: 'mint', cups: 2, milk: false, for: mod.id };
  discord.command(ana, channel, { path: 'order tea', values });
  const { options, user } = await nextInteraction(client);

  expect([
    user.displayName,
    options.getSubcommand(),
    options.getString('blend'),
    options.getInteger('cups'),
    options.getBoolean('milk'),
    options.getMember('for').displayName,
  ]).toEqual(['Ana', 'tea', 'mint', 2, false, 'Mod']);
});

test('the permissions that discord.js works out agree with those in the interaction', async () => {
  const { discord, world, guild, channel, ana, mod, connect } = await startServer();
  const earlyThread = world.addThread(channel, 'early');
  const client = await connect();
  const places = [
    channel,
    earlyThread,
    world.addThread(channel, 'late'),
    world.addChannel(guild, 'voice', 'voice'),
  ];
  world.deny(channel, world.bot, ['AttachFiles']);
  world.deny(channel, ana, ['SendMessages']);

  for (const place of places) {
    for (const user of [ana, mod]) {
      discord.command(user, place, { path: 'ping' });
      const it = await nextInteraction(client);
      expect(it.channel.permissionsFor(it.member).bitfield).toBe(it.memberPermissions.bitfield);
      expect(it.channel.permissionsFor(client.user).bitfield).toBe(it.appPermissions.bitfield);
      expect(it.memberPermissions.has('ManageMessages')).toBe(user === mod);
      expect(it.appPermissions.has('AttachFiles')).toBe(place.kind === 'voice');
    }
  }
});

test('files arrive through a reply, a follow-up and a channel send', async () => {
  const { discord, channel, ana, connect } = await startServer();
  const client = await connect();
  const file = { name: 'a.png', attachment: Buffer.from('png'), description: 'Alt' };
  const body = { ...v2(picture('a.png')), files: [file] };
  discord.command(ana, channel, { path: 'ping' });
  const it = await nextInteraction(client);
  await it.reply(body);
  await it.editReply(body);
  await it.followUp(body);
  await it.channel.send(body);

  const upload = { filename: 'a.png', description: 'Alt', data: new Uint8Array(file.attachment) };
  const attachments = [...channel.messages.values()].map((message) => message.attachments);
  expect(attachments).toMatchObject([[upload], [upload], [upload]]);
});

test("discord.js's retries after 429 and 500 post once with an enforced nonce", async () => {
  const { discord, channel, connect } = await startServer();
  const client = await connect();
  discord.faults.inject({ fail: 'rateLimit' });
  const lostAnswer = discord.faults.inject({ fail: 'serverError', afterEffect: true });
  const body = { ...v2(text('Once')), nonce: 'n', enforceNonce: true };
  await client.channels.cache.get(channel.id).send(body);
  expect([lostAnswer.hits, channel.messages.size]).toEqual([1, 1]);
});

test('the bot hears of deleted threads and channels, and of its own removal', async () => {
  const { world, guild, channel, connect } = await startServer();
  const client = await connect();
  const thread = world.addThread(channel, 'thread');
  const heard = ['threadDelete', 'channelDelete', 'guildDelete'].map((name) => once(client, name));
  world.deleteChannel(thread);
  world.deleteChannel(channel);
  world.removeMember(guild, world.bot);
  const ids = (await Promise.all(heard)).map(([{ id }]) => id);
  expect(ids).toEqual([thread.id, channel.id, guild.id]);
});

test('a dropped gateway resumes and replays, and a repeated delivery arrives again', async () => {
  const { discord, channel, ana, connect } = await startServer();
  const client = await connect();
  discord.gateway.drop({ stayDown: true });
  const missed = discord.command(ana, channel, { path: 'ping' });
  await once(client, 'shardReconnecting');
  discord.gateway.restore();
  expect((await nextInteraction(client)).id).toBe(missed.id);
  expect(discord.gateway.logins).toEqual({ identified: 1, resumed: 1 });

  discord.interactions.repeat(missed);
  expect((await nextInteraction(client)).id).toBe(missed.id);
});

test('the gateway answers heartbeats, and refuses what Discord would', async () => {
  const { discord, claimViolations } = await startServer();
  const { token } = discord;
  const exchange = async (frame, awaited) => {
    const socket = new WebSocket(discord.gatewayUrl);
    await once(socket, 'message');
    socket.send(JSON.stringify(frame));
    return JSON.parse(String((await once(socket, awaited))[0]));
  };

  expect(await exchange({ op: 1, d: null }, 'message')).toEqual({ op: 11 });
  const resume = { op: 6, d: { token, session_id: 'gone', seq: 1 } };
  expect(await exchange(resume, 'message')).toEqual({ op: 9, d: false });
  expect(await exchange({ op: 2, d: { token: 'wrong', intents: 1 } }, 'close')).toBe(4004);
  expect(await exchange({ op: 2, d: { token, intents: 3 } }, 'close')).toBe(4014);
  expect(await exchange({ op: 99 }, 'close')).toBe(4002);
  expect(claimViolations()).toMatch(/privileged intent\n.*does not know/);
});

import { once } from 'node:events';
import { ChannelType } from 'discord.js';
import { expect, test } from 'vitest';
import { FIRST_DMS } from '../../src/demo/stand-in/facts.ts';
import { nextInteraction } from './client.ts';
import { startServer } from './server.ts';

const HELLO = { content: 'Hello' };
const PING = { name: 'ping', description: 'Say hello' };

test("the application tells of the portal's settings", async () => {
  const { world, call } = await startServer();
  expect((await call('GET', '/applications/@me')).bot_public).toBe(false);
  const params = { scopes: ['applications.commands'], permissions: '0' };
  const settings = {
    bot_public: true,
    install_params: params,
    integration_types_config: { 0: { oauth2_install_params: params } },
  };
  Object.assign(world.application, settings);
  expect(await call('GET', '/applications/@me')).toMatchObject(settings);
});

test('without the bot scope, commands arrive from a server where the bot cannot post', async () => {
  const { discord, world, ana, connect, call, post } = await startServer();
  const guild = world.addGuild('Commands only', { botScope: false });
  const channel = world.addChannel(guild, 'general');
  world.addMember(guild, ana);
  const client = await connect();
  discord.command(ana, channel, { path: 'ping' });
  const it = await nextInteraction(client);
  await it.reply({ ...HELLO, flags: 64 });

  expect([it.guildId, it.guild, it.inRawGuild()]).toEqual([guild.id, null, true]);
  expect(it.appPermissions.has('SendMessages')).toBe(true);
  expect((await post(HELLO, channel)).code).toBe(50001);
  expect((await call('GET', `/channels/${channel.id}`)).code).toBe(50001);

  world.addMember(guild, world.bot);
  await once(client, 'guildCreate');
  expect(await call('GET', `/channels/${channel.id}`)).toMatchObject({ type: 0, name: 'general' });
  world.removeMember(guild, world.bot);
  expect(() => discord.command(ana, channel, { path: 'ping' })).toThrow('not in this server');
});

test('a private thread sends interactions, and takes posts only while the bot is in it', async () => {
  const { discord, world, channel, ana, mod, connect, call, post } = await startServer();
  const thread = world.addPrivateThread(channel, 'secret', [ana]);
  const client = await connect();
  expect(client.channels.cache.has(thread.id)).toBe(false);
  expect(() => discord.command(mod, thread, { path: 'ping' })).toThrow('cannot see');
  discord.command(ana, thread, { path: 'ping' });
  const it = await nextInteraction(client);
  await it.reply({ ...HELLO, flags: 64 });

  expect([it.channel.type, it.channel.joined]).toEqual([ChannelType.PrivateThread, false]);
  expect(it.appPermissions.has('SendMessagesInThreads')).toBe(true);
  expect((await post(HELLO, thread)).code).toBe(50001);
  expect((await call('GET', `/channels/${thread.id}`)).code).toBe(50001);

  world.addToThread(thread, world.bot);
  await once(client, 'threadMembersUpdate');
  expect(it.channel.joined).toBe(true);
  expect((await call('GET', `/channels/${thread.id}`)).member.user_id).toBe(world.bot.id);
  await post({ content: `<@${mod.id}>` }, thread);
  expect(thread.invited.has(mod)).toBe(true);

  world.removeFromThread(thread, world.bot);
  expect((await post(HELLO, thread)).code).toBe(50001);
});

test("commands come back with Discord's defaults, and as another program left them", async () => {
  const { discord, world, connect } = await startServer();
  const { rest } = await connect();
  const route = `/applications/${world.bot.id}/commands`;
  const option = { type: 4, name: 'times', description: 'How often', min_value: 0 };
  const body = [{ ...PING, options: [{ ...option, required: false, choices: [] }] }];
  const [first] = await rest.put(route, { body });
  await rest.put(route, { body });
  expect(await rest.get(route)).toEqual([
    {
      ...PING,
      id: first.id,
      version: first.version,
      application_id: world.bot.id,
      type: 1,
      description_localizations: null,
      default_member_permissions: null,
      dm_permission: true,
      contexts: null,
      integration_types: [0],
      options: [option],
      nsfw: false,
    },
  ]);

  discord.commands.overwrite([PING, { name: 'music', description: 'Play a song' }]);
  const [changed, added] = await rest.get(route);
  expect([changed.id, changed.options, added.name]).toEqual([first.id, undefined, 'music']);
});

test('an overwrite must keep the entry point, which nobody can type', async () => {
  const { discord, world, channel, ana, connect } = await startServer();
  const { rest } = await connect();
  const route = `/applications/${world.bot.id}/commands`;
  discord.commands.addEntryPoint();
  await expect(rest.put(route, { body: [PING] })).rejects.toMatchObject({ code: 50240 });

  const entryPoint = (await rest.get(route)).find(({ type }) => type === 4);
  expect((await rest.put(route, { body: [PING, entryPoint] }))[1]).toMatchObject({
    id: entryPoint.id,
    handler: 2,
  });
  expect(discord.commands.offeredTo(ana, channel).map(({ path }) => path)).toEqual(['ping']);
});

async function strangers(options) {
  const server = await startServer(options);
  const { world, guild, post } = server;
  async function writeToNew(people) {
    const codes = [];
    for (let count = 0; count < people; count += 1) {
      const { user } = world.addMember(guild, world.addUser('Stranger'));
      codes.push((await post(HELLO, world.dmWith(user))).code);
    }
    return codes.filter(Boolean);
  }
  return { ...server, writeToNew };
}

test('a quarantine stops DMs to new people only', async () => {
  const { discord, world, ana, mod, call, post, writeToNew } = await strangers({});
  await post(HELLO, world.dmWith(ana));
  expect(await writeToNew(FIRST_DMS.people + 2)).toEqual([]);
  discord.quarantine.isOn = true;

  const open = ({ id }) => call('POST', '/users/@me/channels', { recipient_id: id });
  expect([(await open(mod)).code, ...(await writeToNew(1))]).toEqual([20026, 20026]);
  expect((await post(HELLO, await open(ana))).status).toBe(200);
});

test('with limits on, too many first DMs in a minute start a quarantine', async () => {
  const { discord, writeToNew } = await strangers({ rateLimits: true });
  await writeToNew(FIRST_DMS.people);
  discord.clock.skip(FIRST_DMS.per);
  await writeToNew(FIRST_DMS.people);
  expect(discord.quarantine.isOn).toBe(false);
  expect(await writeToNew(2)).toEqual([20026]);
});

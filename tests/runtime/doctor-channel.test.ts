import { readdirSync } from 'node:fs';
import { MessageFlags } from 'discord.js';
import { expect, test } from 'vitest';
import { channelId } from '../../src/cli/channel-id.ts';
import { games } from '../../src/games/index.ts';
import { launch, run, sql } from '../support/command-line.ts';
import { startJourney, until } from '../support/journey.ts';

const MESSAGES = /^\/channels\/\d+\/messages/;
const made = ({ discord }, verb) =>
  discord.requests.filter(({ method, path }) => method === verb && MESSAGES.test(path));
const about = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
const componentsIn = (nodes = []) =>
  nodes.reduce((sum, { components }) => sum + 1 + componentsIn(components), 0);

async function complaints(journey, id = journey.channel.id) {
  const { code, stdout, stderr } = await run(journey, ['doctor', '--channel', id]);
  expect({ code, stderr }).toEqual({ code: 1, stderr: '' });
  expect(stdout).not.toContain(journey.discord.token);
  return stdout.split('\n').filter((line) => line.startsWith('MEND'));
}

test('under delay and limits it tries every kind of message, and leaves nothing', async () => {
  const journey = await startJourney({ startBot: false, unkind: true });
  const { discord, channel } = journey;
  const ana = journey.person('Ana');
  const { code, stdout } = await run(journey, ['doctor', '--channel', `<#${channel.id}>`]);
  expect(code).toBe(0);
  for (const title of games.map((game) => game.title())) {
    for (const kind of ['lobby', 'board', 'announcement', 'card', 'result', 'recap'])
      expect(stdout).toMatch(new RegExp(`^ok +${title}: (ringing )?${kind}`, 'm'));
  }
  for (const kind of ['list of players', 'rest of a card', 'timeline with a picture'])
    expect(stdout).toContain(`The Village: ${kind}`);
  for (const kind of ['ringing announcement', 'ringing DM', ': DM', 'a picture', 'CSV', 'JSON'])
    expect(stdout).toContain(kind);
  expect(stdout).toMatch(/note +Channel: This cannot prove private answers.*forms.*DMs.*phone/);

  const posts = made(journey, 'POST').map(({ body }) => body);
  expect(stdout).toContain(`Discord took all ${posts.length} messages`);
  // At five sends in five seconds, more would take over a minute.
  expect(posts.length).toBeLessThanOrEqual(55);
  expect(Math.max(...posts.map(({ components }) => componentsIn(components)))).toBe(40);
  expect(posts.some(({ content }) => content?.includes(`<@${discord.world.bot.id}>`))).toBe(true);
  expect(posts.every(({ flags }) => flags & MessageFlags.SuppressNotifications)).toBe(true);
  expect(made(journey, 'PATCH').length).toBeGreaterThan(posts.length / 2);
  expect([...channel.messages, ...channel.notifications, ...ana.notifications]).toEqual([]);
  expect([discord.limiter.refusedInAll, discord.gateway.logins.identified]).toEqual([0, 0]);
  expect(readdirSync(journey.folder)).toEqual([]);
}, 180_000);

test('beside the running bot, it refuses a channel with a game and stores nothing', async () => {
  const journey = await startJourney();
  await journey.person('Ana').command('/play mission-vote');
  expect(await complaints(journey)).toEqual(about('A game is open there'));
  const { code } = await run(journey, ['doctor', '--channel', journey.addChannel('free').id]);
  expect(code).toBe(0);
  expect(sql(journey.databasePath, 'select status from games')).toEqual(['lobby']);
});

test('it reports each refusal with its code and cure, and carries on', async () => {
  const journey = await startJourney({ startBot: false });
  const { faults } = journey.discord;
  const errors = [{ path: 'components.0.content', code: 'TOO_LONG', message: 'An echo' }];
  faults.inject({ fail: 'invalidBody', method: 'POST', errors });
  faults.inject({ fail: 'autoMod', method: 'PATCH' });
  journey.channel.denyBot('AttachFiles');
  const [malformed, filtered, ...rest] = await complaints(journey);
  expect(malformed).toMatch(/lobby.*post it \(50035\).*\(components\.0\.content: TOO_LONG\).*bug/);
  expect(filtered).toMatch(/edit it \(200000\).*AutoMod/);
  expect(rest.pop()).toMatch(
    `${rest.length + 2} of ${made(journey, 'POST').length} messages failed`,
  );
  expect(rest).not.toEqual([]);
  for (const line of rest) expect(line).toMatch(/(picture|file).*\(50013\).*Attach Files/);
  expect(journey.channel.messages).toEqual([]);
});

test('a channel that takes no message is asked only once', async () => {
  const journey = await startJourney({ startBot: false });
  journey.channel.denyBot('SendMessages');
  expect(await complaints(journey)).toEqual(about('50013.*Send Messages', 'Stopped early'));
  expect(made(journey, 'POST')).toHaveLength(1);
});

test('it names the cure for a channel that it cannot reach', async () => {
  const journey = await startJourney({ startBot: false });
  const ana = journey.person('Ana');
  const thread = journey.channel.addPrivateThread('den', ana);
  const dm = journey.discord.world.dmWith(ana.user);
  expect(await complaints(journey, thread.id)).toEqual(about('50001.*mention the bot'));
  expect(await complaints(journey, journey.guild.id)).toEqual(about('10003.*that of a server'));
  expect(await complaints(journey, dm.id)).toEqual(about('Pick a text channel'));
});

test('it links the message that it could not delete, and posts no other', async () => {
  const journey = await startJourney({ startBot: false });
  journey.discord.faults.inject({ fail: 'serverError', method: 'DELETE', times: 2 });
  const lines = await complaints(journey);
  const { guild, channel } = journey;
  const links = channel.messages.map(({ id }) => `by hand: .*/${guild.id}/${channel.id}/${id}$`);
  expect(lines).toEqual(about(...links, 'after 1 message.*still be in the channel'));
});

test('a post whose answer is lost is found by its nonce, or else reported', async () => {
  const journey = await startJourney({ startBot: false });
  const lost = { fail: 'serverError', method: 'POST', afterEffect: true } as const;
  journey.discord.faults.inject(lost);
  journey.discord.faults.inject({
    ...lost,
    times: 2,
    when: () => made(journey, 'DELETE').length > 0,
  });
  expect(await complaints(journey)).toEqual(about('500.*may have arrived', 'after 2 messages'));
  expect(journey.channel.messages).toHaveLength(1);
});

test('Ctrl+C deletes the message that is on its way', async () => {
  const journey = await startJourney({ startBot: false });
  const fault = journey.discord.faults.inject({ fail: 'hang', method: 'POST' });
  const doctor = launch(journey, ['doctor', '--channel', journey.channel.id]);
  await until(
    () => fault.hits > 0,
    () => 'It posted nothing.',
  );
  const ended = doctor.stop('SIGINT');
  await doctor.prints(/Stopping/);
  fault.clear();
  expect(await ended).toMatchObject({
    code: 1,
    stdout: expect.stringMatching('Stopped early, after 1 message. None is left'),
  });
  expect(made(journey, 'DELETE')).toHaveLength(1);
  expect(journey.channel.messages).toEqual([]);
});

const [SERVER, ID, MESSAGE] = ['81384788765712384', '1234567890123456789', '1334567890123456789'];

test.each([
  ` ${ID} `,
  `<#${ID}>`,
  `https://discord.com/channels/${SERVER}/${ID}`,
  `<https://ptb.discord.com/channels/${SERVER}/${ID}/>`,
  `https://discordapp.com/channels/${SERVER}/${ID}/${MESSAGE}`,
])('%j names the channel', (text) => {
  expect(channelId(text)).toBe(ID);
});

test.each([
  '',
  '#games',
  '12345',
  `<@${ID}>`,
  `${ID}/messages`,
  `https://discord.com/channels/@me/${ID}`,
  `https://discord.com/channels/${SERVER}`,
  `https://example.com/channels/${SERVER}/${ID}`,
])('%j does not', (text) => {
  expect(() => channelId(text)).toThrow('Copy Link');
});

test('a name in place of an id is refused before any request', async () => {
  const journey = await startJourney({ startBot: false });
  const result = await run(journey, ['doctor', '--channel', '#games']);
  expect(result).toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching('Copy Link') });
  expect(journey.discord.requests).toEqual([]);
});

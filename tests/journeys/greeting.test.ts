import { expect, test } from 'vitest';
import { startJourney, until } from '../support/journey.ts';

const HELLO = 'Hello! I run games';
const greetings = ({ sent }) => sent.filter(({ text }) => text.includes(HELLO));
const attempts = ({ discord }) =>
  discord.requests.filter(({ body }) => JSON.stringify(body ?? '').includes(HELLO));

/** An answer comes after all that the bot has made of earlier events. */
const settled = (journey) => journey.person('Somebody').command('/help');

test('added to a server, it says hello once, and each button opens its game', async () => {
  const journey = await startJourney({ botScope: false });
  const { discord, bot, channel } = journey;
  journey.addBot();
  const hello = await channel.waitFor(HELLO);
  expect(hello.buttons).toEqual(['Mission Vote', 'The Village', 'After Hours']);
  expect(channel.notifications).toEqual([]);

  await bot.restart();
  discord.gateway.drop({ resumable: false });
  await bot.waitForLog(/Connected to Discord again/);

  const host = journey.person('Host');
  for (const title of hello.buttons) {
    const answer = await host.press(title, hello);
    if (title === 'The Village') {
      await host.open('Type a city', answer);
      await host.submit('Leeds');
    }
    await channel.waitFor(new RegExp(`^## ${title}.*Hosted by Host`, 's'));
    await host.press('Confirm', await host.command('/host end'));
  }
  // The stand-in would hide a second one behind its nonce, as Discord does for a few minutes.
  expect(attempts(journey)).toHaveLength(1);
});

test('it greets a server that added it while it was stopped, or cut off', async () => {
  const journey = await startJourney({ botScope: false, startBot: false });
  const { world, gateway } = journey.discord;
  journey.addBot();
  await journey.bot.start();
  await journey.channel.waitFor(HELLO);

  const other = world.addGuild('Other', { botScope: false });
  world.addChannel(other, 'general');
  gateway.drop({ resumable: false, stayDown: true });
  world.addMember(other, world.bot, { joinedAt: Date.now() });
  gateway.restore();
  await until(
    () => greetings(journey).length === 2,
    () => journey.diagnosis(),
  );
  expect(greetings(journey)[1].message.channel.guild).toBe(other);
});

test('a new database greets no server that has long had the bot', async () => {
  const journey = await startJourney();
  await settled(journey);
  expect(attempts(journey)).toEqual([]);
});

test.each([
  ['the system channel', [], 'welcome'],
  ['the first channel in which it may post', ['welcome', 'games'], 'chat'],
])('it chooses %s', async (_, closed, expected) => {
  const journey = await startJourney({ botScope: false });
  journey.addChannel('call', 'voice');
  const places = {
    games: journey.channel,
    chat: journey.addChannel('chat'),
    welcome: journey.addChannel('welcome'),
  };
  journey.guild.systemChannel = places.welcome.channel;
  for (const name of closed) places[name].denyBot('SendMessages');
  journey.addBot();
  await places[expected].waitFor(HELLO);
  expect(attempts(journey)).toHaveLength(1);
});

test('where it may post nowhere, it does not try', async () => {
  const journey = await startJourney({ botScope: false });
  journey.channel.denyBot('ViewChannel');
  journey.addBot();
  await journey.bot.waitForLog(/added to a server/);
  await settled(journey);
  expect(attempts(journey)).toEqual([]);
});

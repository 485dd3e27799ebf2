import { expect, test } from 'vitest';
import { commandsFor } from '../../commands/index.ts';
import { differencesOf } from '../../src/discord/slash/command-differences.ts';
import { games } from '../../src/games/index.ts';
import { startJourney } from '../support/journey.ts';

const overwrites = ({ discord }) => discord.requests.filter(({ method }) => method === 'PUT');
const warnings = ({ bot }) => bot.logs.filter(({ level }) => level >= 40);
const ours = () => commandsFor(games).map(({ definition }) => definition.toJSON());

test('overwritten commands name the cure, and come back at the next start and no sooner', async () => {
  const journey = await startJourney();
  const { discord, bot } = journey;
  const ana = journey.person('Ana');
  discord.commands.overwrite([
    { name: 'skip', description: 'Skip a song' },
    { name: 'play', description: 'Play a song' },
  ]);
  expect((await ana.command('/skip')).text).toMatch(/another program.*restart me/);
  expect((await ana.command('/play')).text).toMatch(/another program.*restart me/);
  await bot.waitForLog(/does not have.*restart Nightjar/);
  expect(overwrites(journey)).toHaveLength(1);

  await bot.restart('SIGTERM');
  expect((await ana.command('/history')).text).toMatch('No game has finished');
  await bot.restart('SIGTERM');
  expect(overwrites(journey)).toHaveLength(2);
  expect(warnings(journey)).toMatchObject([
    { command: 'skip' },
    {
      msg: expect.stringMatching('overwritten.*application of its own'),
      missing: expect.arrayContaining(['/card']),
      changed: ['/play'],
      foreign: ['/skip'],
    },
  ]);
});

test('an entry point is kept as it is, and is no reason to register again', async () => {
  const journey = await startJourney({ startBot: false });
  const { discord, bot } = journey;
  discord.commands.addEntryPoint();
  const [{ id }] = discord.commands.registered;
  await bot.start();
  expect(discord.commands.registered.at(-1)).toMatchObject({ id, type: 4, handler: 2 });
  expect((await bot.waitForLog(/entry-point/)).msg).toMatch(new RegExp(`DELETE.*/commands/${id}$`));
  await bot.restart();
  expect(overwrites(journey).map(({ status }) => status)).toEqual([200]);
  expect(warnings(journey)).toEqual([]);
});

test('what Discord adds, leaves out or reorders is no difference', () => {
  const echoed = ours().map((command) => ({
    id: '1',
    nsfw: false,
    name_localizations: null,
    a_field_of_next_year: true,
    options: [],
    ...JSON.parse(JSON.stringify(command, (_, value) => (value === false ? undefined : value))),
    contexts: command.contexts.toReversed(),
  }));
  expect(differencesOf(ours(), echoed.toReversed())).toBeNull();
});

test.each([
  ['play', (command) => command.options.pop()],
  [
    'host',
    (command) =>
      Object.assign(command.options.find(({ name }) => name === 'unseat').options[0], {
        required: false,
      }),
  ],
  ['reveal', (command) => Object.assign(command, { default_member_permissions: null })],
])('a change within /%s is one', (name, alter) => {
  const theirs = ours();
  alter(theirs.find((command) => command.name === name));
  expect(differencesOf(ours(), theirs)).toEqual({
    missing: [],
    changed: [`/${name}`],
    foreign: [],
  });
});

test('so is a context-menu command with the name of a slash command', () => {
  const theirs = [...ours(), { type: 2, name: 'card' }];
  expect(differencesOf(ours(), theirs)).toEqual({ missing: [], changed: [], foreign: ['"card"'] });
});

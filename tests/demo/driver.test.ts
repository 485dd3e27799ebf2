import { expect, test } from 'vitest';
import { startJourney } from '../support/journey.ts';
import { button, connectClient, menu, NOTE_MODAL, privately, row, text, v2 } from './client.ts';

/** The journey driver against a tiny bot that repeats what it receives. */
async function echoJourney() {
  const journey = await startJourney({ startBot: false });
  const client = await connectClient(journey.discord);
  client.on('interactionCreate', async (it) => {
    if (it.isAutocomplete()) return it.respond([{ name: it.options.getFocused(), value: 'x' }]);
    if (it.isModalSubmit()) return it.reply(privately(text(it.fields.getTextInputValue('body'))));
    if (it.isStringSelectMenu()) return it.reply(privately(text(`${it.customId} ${it.values}`)));
    if (it.isButton() && it.customId === 'Write') return it.showModal(NOTE_MODAL);
    if (it.isButton()) return it.reply(privately(text(`${it.customId} in ${it.guild?.name}`)));
    if (!it.isChatInputCommand()) return;
    await it.deferReply({ flags: 64 });
    await it.editReply(v2(text(`for ${it.options.getMember('for')?.displayName}`)));
  });
  const post = (channelId, body) => client.rest.post(`/channels/${channelId}/messages`, { body });
  return { journey, post };
}

test('a command resolves with the answer that follows a deferral', async () => {
  const { journey } = await echoJourney();
  const [ana, cy] = journey.people('Ana', 'Cy');
  const ben = journey.person('Ben', { nickname: 'Benny' });

  expect(await ana.command('/order tea', { for: ben })).toMatchObject({
    text: 'for Benny',
    ephemeral: true,
  });
  expect(ana.history.at(-1).text).toBe('for Benny');
  expect([...cy.history, ...journey.channel.history]).toEqual([]);
  expect(await ana.autocomplete('/order tea', 'blend', { blend: 'ea' })).toEqual([
    { name: 'ea', value: 'x' },
  ]);
});

test('a press waits for its label and takes the newest message, unless told which', async () => {
  const { journey, post } = await echoJourney();
  const ana = journey.person('Ana');
  const early = ana.press('Go');
  await post(journey.channel.id, v2(text('First'), row(button('Go', 'one'))));
  expect((await early).text).toBe('one in Test server');

  await post(ana.dms.id, v2(text('Second'), row(button('Go', 'two'))));
  const first = await journey.channel.waitFor(/First/);
  expect((await ana.press('Go')).text).toBe('two in undefined');
  expect((await ana.press('Go', first)).text).toBe('one in Test server');
  expect((await ana.forge(first, 'made-up')).text).toBe('made-up in Test server');
});

test('a pick continues into a second menu, and a modal is submitted', async () => {
  const { journey, post } = await echoJourney();
  const ana = journey.person('Ana');
  await post(
    journey.channel.id,
    v2(
      row(menu('a', ['Ana', 'Ben'], { placeholder: 'Team (A to B)' })),
      row(menu('b', ['Cy', 'Di'], { placeholder: 'Team (C to D)', max_values: 2 })),
      row(button('Write')),
    ),
  );

  expect((await ana.pick('Team', ['Cy', 'Di'])).text).toBe('b cy,di');
  await expect(ana.pick('Team', ['Ana', 'Ben'])).rejects.toThrow('takes 1 to 1');
  expect((await ana.open('Write')).title).toBe('Leave a note');
  await expect(ana.submit('x'.repeat(21))).rejects.toThrow('1 to 20 characters');
  expect((await ana.submit('Hello')).text).toBe('Hello');
});

test('the built bot is killed and restarted on the same database', async () => {
  const journey = await startJourney();
  const { bot, channel, discord } = journey;
  const ana = journey.person('Ana', { dmsClosed: true });
  await ana.command('/play mission-vote');
  await channel.waitFor(({ buttons }) => buttons.includes('Join'));
  await bot.restart('SIGKILL');
  await ana.press('Join');
  await channel.waitFor(/Ana/);

  expect(discord.gateway.logins.identified).toBe(2);
  expect(await bot.stop('SIGTERM')).toBe(0);
});

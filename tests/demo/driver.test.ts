import { once } from 'node:events';
import { expect, test } from 'vitest';
import { startJourney } from '../support/journey.ts';
import { button, connectClient, menu, NOTE_MODAL, privately, row, text, v2 } from './client.ts';

/** The journey driver against a tiny bot that repeats what it receives. */
async function echoJourney(options = {}) {
  const journey = await startJourney({ startBot: false, ...options });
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
  return { journey, post, client };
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

test('a deferred reply thinks, and then holds its file', async () => {
  const journey = await startJourney({ startBot: false, unkind: true });
  const client = await connectClient(journey.discord);
  client.on('interactionCreate', async (it) => {
    await it.deferReply({ flags: 64 });
    const files = [{ name: 'a.csv', attachment: Buffer.from('a,b') }];
    await it.editReply({ ...v2({ type: 13, file: { url: 'attachment://a.csv' } }), files });
    client.emit('done');
  });
  const ana = journey.person('Ana');
  const [answer] = await Promise.all([ana.command('/ping'), once(client, 'done')]);

  expect(answer).toMatchObject({ ephemeral: true, classic: false, files: [{ name: 'a.csv' }] });
  expect(ana.history.map(({ thinking }) => thinking)).toEqual([true, false]);
  expect(ana.notifications).toEqual([]);
  expect(journey.discord.conditions).toEqual({ latency: true, rateLimits: true });
});

test('a classic message is read, pressed and deleted like any other', async () => {
  const { journey, post, client } = await echoJourney();
  const { channel } = journey;
  const { id } = await post(channel.id, { content: '**Vote**', components: [row(button('Yes'))] });
  expect(channel.messages).toMatchObject([{ text: '**Vote**', buttons: ['Yes'], classic: true }]);
  expect((await journey.person('Ana').press('Yes')).text).toBe('Yes in Test server');
  await client.rest.delete(`/channels/${channel.id}/messages/${id}`);
  expect(channel.messages).toEqual([]);
});

test('DMs and pings notify a person, unless they are silent or edited in', async () => {
  const { journey, post, client } = await echoJourney();
  const { channel } = journey;
  const ana = journey.person('Ana', { nickname: 'Annie' });
  const ben = journey.person('Ben');
  await post(ana.dms.id, v2(text('Your card')));
  await post(ana.dms.id, { content: 'Hush', flags: 1 << 12 });
  await post(channel.id, { content: `<@${ana.id}>, **vote**` });
  await post(channel.id, { content: `<@${ben.id}> is out`, allowed_mentions: { parse: [] } });
  const { id } = await post(channel.id, { content: `<@${ben.id}>`, flags: 1 << 12 });
  const body = { content: `<@${ben.id}>!`, flags: 0 };
  await client.rest.patch(`/channels/${channel.id}/messages/${id}`, { body });

  const previews = ({ notifications }) => notifications.map(({ preview }) => preview);
  expect([ana, ben, channel].map(previews)).toEqual([
    ['', '@Annie, vote'],
    [],
    ['@Annie, vote', '@Ben is out'],
  ]);
  expect(channel.messages.map(({ silent }) => silent)).toEqual([false, false, true]);
});

test('a menu stays selected for whoever picked, until its message is updated', async () => {
  const { journey, post, client } = await echoJourney();
  const [ana, ben] = journey.people('Ana', 'Ben');
  const who = menu('m', ['Cy', 'Di'], { placeholder: 'Who' });
  const { id } = await post(journey.channel.id, v2(row(who)));
  const update = () =>
    client.rest.patch(`/channels/${journey.channel.id}/messages/${id}`, { body: v2(row(who)) });

  await ana.pick('Who', 'Cy');
  await expect(ana.pick('Who', 'Cy')).rejects.toThrow('already shows that pick');
  expect((await ben.pick('Who', 'Cy')).text).toBe('m cy');
  await update();
  expect((await ana.pick('Who', 'Cy')).text).toBe('m cy');

  who.options[1].default = true;
  await update();
  await expect(ana.pick('Who', 'Di')).rejects.toThrow('already shows that pick');
  await ana.pick('Who', 'Cy');
  expect((await ana.pick('Who', 'Di')).text).toBe('m di');
});

test('the bot is added to a server and then to a private thread', async () => {
  const { journey, post } = await echoJourney({ botScope: false });
  const ana = journey.person('Ana');
  const thread = journey.channel.addPrivateThread('secret', ana);
  const tryIn = ({ id }) =>
    post(id, { content: 'Hi' }).then(
      () => 'sent',
      ({ code }) => code,
    );
  const tryBoth = async () => [await tryIn(journey.channel), await tryIn(thread)];

  expect((await ana.in(thread).command('/order tea', { for: ana })).ephemeral).toBe(true);
  expect(await tryBoth()).toEqual([50001, 50001]);
  journey.addBot();
  expect(await tryBoth()).toEqual(['sent', 50001]);
  thread.addBot();
  expect(await tryBoth()).toEqual(['sent', 'sent']);
  thread.removeBot();
  expect(await tryBoth()).toEqual(['sent', 50001]);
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

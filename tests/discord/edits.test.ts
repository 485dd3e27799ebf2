import { REST } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { DiscordApi } from '../../src/discord/api.ts';
import { button } from '../../src/referee/table/screen/controls.ts';
import { text, v2 } from '../demo/client.ts';
import { startServer } from '../demo/server.ts';
import { FakeDiscord, textOf } from '../support/fake-discord.ts';

const buttons = [button('My card', 'game', 'card')];
const LAYOUTS = { plain: { rings: true }, card: {} };
const EVERY_CHANGE = ['plain', 'card'].flatMap((from) => ['plain', 'card'].map((to) => [from, to]));

/** Each gives a DM's channel, and a way to press the button of a message there. */
const FAKES = {
  async 'the stand-in'() {
    const { discord, world, ana, connect } = await startServer();
    await connect();
    const rest = new REST({ api: discord.apiUrl }).setToken(discord.token);
    const channelId = await new DiscordApi(rest, '').openDm(ana.id);
    const stored = (id) => world.channels.get(channelId).messages.get(id);
    return {
      rest,
      channelId,
      violations: discord.violations,
      shown: (id) => stored(id).content || textOf({ components: stored(id).components }),
      press: (id) => discord.forge(ana, stored(id), 'any'),
    };
  },
  'the fake'() {
    const rest = new FakeDiscord(() => 0);
    return {
      rest,
      channelId: 'dm1',
      violations: rest.violations,
      shown: (id) => rest.messages.get(id).text,
      press(id) {
        rest.expect('token', { userId: '1', channelId: 'dm1', message: rest.messages.get(id) });
        return { id: '2', token: 'token' };
      },
    };
  },
};

describe.each(Object.keys(FAKES))('on %s', (name) => {
  async function sent(layout) {
    const fake = await FAKES[name]();
    const api = new DiscordApi(fake.rest, '');
    const id = await api.send(fake.channelId, 'key', { text: 'Old', buttons, ...LAYOUTS[layout] });
    return { ...fake, api, id };
  }

  test.each(EVERY_CHANGE)('a %s message takes a %s screen, edited or pressed', async (from, to) => {
    const edited = await sent(from);
    await edited.api.edit(edited.channelId, edited.id, { text: 'New', ...LAYOUTS[to] });
    expect(edited.shown(edited.id)).toBe('New');

    const pressed = await sent(from);
    const { id, token } = pressed.press(pressed.id);
    const press = { kind: 'press', onPrivateMessage: true, request: { id }, token };
    await pressed.api.replace(press, { text: 'New', ...LAYOUTS[to] });
    expect(pressed.shown(pressed.id)).toBe('New');
  });

  test.each([
    ['plain', 'cannot have content', v2(text('New'))],
    ['card', 'cannot be removed', { flags: 0, content: 'New', components: [] }],
  ])('an edit or update of a %s message is refused: %s', async (from, words, body) => {
    const { rest, channelId, id, press, shown, violations } = await sent(from);
    const { id: pressId, token } = press(id);
    for (const request of [
      () => rest.patch(`/channels/${channelId}/messages/${id}`, { body }),
      () =>
        rest.post(`/interactions/${pressId}/${token}/callback`, { body: { type: 7, data: body } }),
    ]) {
      await expect(request()).rejects.toMatchObject({ code: 50035 });
      expect(violations.splice(0)).toEqual([expect.stringContaining(words)]);
    }
    expect(shown(id)).toBe('Old');
  });
});

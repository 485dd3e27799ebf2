import { expect, test } from 'vitest';
import { toIncoming } from '../../src/discord/interactions/read.ts';
import { FORM_FIELD, toModal } from '../../src/discord/messages/forms.ts';
import { nextInteraction } from '../demo/client.ts';
import { startServer } from '../demo/server.ts';
import { numbered } from '../support/tables.ts';

const FORM_OF_TWO_MENUS = {
  control: { gameId: 'game', purpose: 'send', args: [] },
  label: 'Whisper',
  maxLength: 100,
  pick: {
    label: 'To',
    laterLabel: 'Or to',
    placeholder: 'Pick a player',
    options: numbered(30).map((label, seat) => ({ label, value: `${seat}` })),
  },
};

test.each([
  [{ 'pick-0': '3' }, ['3']],
  [{ 'pick-1': '29' }, ['29']],
  [{}, []],
])("a form's unused menus count as empty: %j", async (picks, values) => {
  const { discord, ana, channel, connect } = await startServer();
  const client = await connect();
  const opener = discord.command(ana, channel, { path: 'ping' });
  await (await nextInteraction(client)).showModal(toModal(FORM_OF_TWO_MENUS, ''));
  discord.submit(opener, (await opener.answer).modal, { ...picks, [FORM_FIELD]: 'Hello' });
  const submitted = await nextInteraction(client);
  expect(submitted.fields.fields.filter((field) => 'values' in field).size).toBe(values.length);
  expect(toIncoming(submitted)).toMatchObject({ values, text: 'Hello' });
});

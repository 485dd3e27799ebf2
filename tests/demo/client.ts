import { once } from 'node:events';
import { Client, type Interaction, Partials } from 'discord.js';
import { onTestFinished } from 'vitest';
import type { StandIn } from '../../src/demo/stand-in/stand-in.ts';

export const COMMANDS = [
  {
    name: 'order',
    description: 'Order something',
    options: [
      {
        type: 1,
        name: 'tea',
        description: 'Order tea',
        options: [
          { type: 3, name: 'blend', description: 'Which blend', autocomplete: true },
          { type: 4, name: 'cups', description: 'How many', min_value: 1, max_value: 9 },
          { type: 5, name: 'milk', description: 'With milk' },
          { type: 6, name: 'for', description: 'For whom' },
          {
            type: 3,
            name: 'size',
            description: 'How big',
            choices: [
              { name: 'Small cup', value: 'small' },
              { name: 'Large mug', value: 'large' },
            ],
          },
        ],
      },
    ],
  },
  { name: 'ping', description: 'Say hello' },
  { name: 'purge', description: 'Tidy up', default_member_permissions: '8192', contexts: [0] },
];

/** A plain discord.js client, logged in with `COMMANDS` registered, until the test ends. */
export async function connectClient({ apiUrl, token }: Pick<StandIn, 'apiUrl' | 'token'>) {
  const client = new Client({
    intents: ['Guilds'],
    partials: [Partials.Channel],
    rest: { api: apiUrl },
  });
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, 'clientReady'), client.login(token)]);
  await client.rest.put(`/applications/${client.application?.id}/commands`, { body: COMMANDS });
  return client as Client<true>;
}

export async function nextInteraction<Kind = Interaction>(client: Client) {
  const [interaction] = await once(client, 'interactionCreate');
  return interaction as Kind;
}

export const text = (content: string) => ({ type: 10, content });
export const row = (...components: object[]) => ({ type: 1, components });
export const button = (label: string, id = label) => ({ type: 2, style: 1, label, custom_id: id });
export const menu = (id: string, labels: string[], more = {}) => ({
  type: 3,
  custom_id: id,
  options: labels.map((label) => ({ label, value: label.toLowerCase() })),
  ...more,
});
export const v2 = (...components: object[]) => ({ flags: 1 << 15, components });
export const privately = (...components: object[]) => ({ flags: (1 << 15) | 64, components });
export const picture = (name: string, description = 'A picture') => ({
  type: 12,
  items: [{ media: { url: `attachment://${name}` }, description }],
});
export const NOTE_MODAL = {
  custom_id: 'note',
  title: 'Leave a note',
  components: [
    {
      type: 18,
      label: 'Note',
      component: { type: 4, custom_id: 'body', style: 2, max_length: 20 },
    },
  ],
};

import { Client, Events, GatewayIntentBits, MessageFlags } from 'discord.js';

// The least that any discord.js bot does: it answers every interaction with one fixed word.
const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: process.env.DISCORD_API_URL },
});
client.on(Events.InteractionCreate, (interaction) =>
  interaction.reply({ content: 'ok', flags: MessageFlags.Ephemeral }),
);
await client.login(process.env.DISCORD_TOKEN);

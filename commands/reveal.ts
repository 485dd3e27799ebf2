import { PermissionFlagsBits } from 'discord.js';
import { type Command, choicesOf, slashCommand } from '../src/discord/command.ts';
import { askToReveal } from '../src/referee/actions/reveal.ts';

export const revealCommand: Command = {
  definition: slashCommand('reveal', "Moderators: see the game's secrets, or end it and show them")
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageMessages)
    .addStringOption((option) =>
      option
        .setName('to')
        .setDescription('me (default): privately. table: end the game and show everyone')
        .addChoices(choicesOf('me', 'table')),
    ),
  run: (context, { request, options }) =>
    askToReveal(context, request, options.string('to') === 'table' ? 'table' : 'me'),
};

import { PermissionFlagsBits } from 'discord.js';
import { type Command, slashCommand } from '../src/discord/slash/command.ts';
import { askToReset, undoReset } from '../src/referee/hosting/reset.ts';

export const resetCommand: Command = {
  definition: slashCommand(
    'reset',
    "Moderators: clear this channel's game without showing its secrets",
  )
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageMessages)
    .addBooleanOption((option) =>
      option.setName('undo').setDescription('Bring back the last game that was reset here'),
    ),
  run: (context, { request, options }) =>
    options.boolean('undo') ? undoReset(context, request) : askToReset(context, request),
};

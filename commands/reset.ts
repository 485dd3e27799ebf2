import { PermissionFlagsBits } from 'discord.js';
import { type Command, slashCommand } from '../src/discord/slash/command.ts';
import { say } from '../src/engine/words/say.ts';
import { askToReset, undoReset } from '../src/referee/hosting/reset.ts';

export function resetCommand(): Command {
  return {
    definition: slashCommand('reset', say('command-reset'))
      .setDefaultMemberPermissions(PermissionFlagsBits.ManageMessages)
      .addBooleanOption((option) =>
        option.setName('undo').setDescription(say('option-reset-undo')),
      ),
    run: (context, { request, options }) =>
      options.boolean('undo') ? undoReset(context, request) : askToReset(context, request),
  };
}

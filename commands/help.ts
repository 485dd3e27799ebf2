import { type Command, choicesOf, slashCommand } from '../src/discord/slash/command.ts';
import { HELP_TOPICS, helpScreen } from '../src/referee/cards/help.ts';
import { decision } from '../src/referee/table/action.ts';

export const helpCommand: Command = {
  definition: slashCommand('help', 'How to play, host and moderate', {
    inDms: true,
  }).addStringOption((option) =>
    option
      .setName('topic')
      .setDescription('What you need help with. Leave it out for help with playing')
      .addChoices(choicesOf(...HELP_TOPICS)),
  ),
  run: (_, { options }) => decision(helpScreen(options.string('topic'))),
};

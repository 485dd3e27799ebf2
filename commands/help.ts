import { type Command, slashCommand } from '../src/discord/slash/command.ts';
import { say } from '../src/engine/words/say.ts';
import { HELP_TOPICS, helpScreen } from '../src/referee/cards/help.ts';
import { decision } from '../src/referee/table/action.ts';

export function helpCommand(): Command {
  return {
    definition: slashCommand('help', say('command-help'), {
      inDms: true,
    }).addStringOption((option) =>
      option
        .setName('topic')
        .setDescription(say('option-help-topic'))
        .addChoices(HELP_TOPICS.map((value) => ({ name: say(`choice-help-${value}`), value }))),
    ),
    run: (_, { options }) => decision(helpScreen(options.string('topic'))),
  };
}

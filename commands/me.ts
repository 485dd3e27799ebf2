import { type Command, choicesOf, slashCommand } from '../src/discord/slash/command.ts';
import { setDms } from '../src/referee/table/dms.ts';
import { askToForget } from '../src/referee/upkeep/forget.ts';

export const meCommand: Command = {
  definition: slashCommand('me', 'Your own settings and data', { inDms: true })
    .addSubcommand((dms) =>
      dms
        .setName('dms')
        .setDescription('Turn cards and reminders by DM off or on')
        .addStringOption((option) =>
          option
            .setName('set')
            .setDescription('Leave this out to switch between on and off')
            .addChoices(choicesOf('on', 'off')),
        ),
    )
    .addSubcommand((forget) =>
      forget.setName('forget').setDescription('Remove your name and Discord ID from your games'),
    ),

  run(context, { request, subcommand, options }) {
    if (subcommand === 'forget') return askToForget(context, request);
    const wanted = options.string('set');
    return setDms(context, request, wanted === null ? null : wanted === 'on');
  },
};

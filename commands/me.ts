import { type Command, choicesOf, slashCommand } from '../src/discord/slash/command.ts';
import { languageOfCode } from '../src/engine/words/languages.ts';
import { say } from '../src/engine/words/say.ts';
import { setOwnLanguage } from '../src/referee/cards/own-language.ts';
import { setDms } from '../src/referee/table/dms.ts';
import { LANGUAGE } from '../src/referee/table/languages.ts';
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
    .addSubcommand((language) =>
      language
        .setName('language')
        .setDescription(say('own-language-help'))
        .addStringOption((option) =>
          option
            .setName('set')
            .setDescription(say('own-language-option-help'))
            .addChoices(LANGUAGE.values.map((value) => ({ name: LANGUAGE.nameOf(value), value }))),
        ),
    )
    .addSubcommand((forget) =>
      forget.setName('forget').setDescription('Remove your name and Discord ID from your games'),
    ),

  run(context, { request, subcommand, options }) {
    if (subcommand === 'forget') return askToForget(context, request);
    const wanted = options.string('set');
    if (subcommand === 'language') return setOwnLanguage(request, languageOfCode(wanted));
    return setDms(context, request, wanted === null ? null : wanted === 'on');
  },
};

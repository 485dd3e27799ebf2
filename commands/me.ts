import { type Command, slashCommand } from '../src/discord/slash/command.ts';
import { languageOfCode } from '../src/engine/words/languages.ts';
import { say } from '../src/engine/words/say.ts';
import { setOwnLanguage } from '../src/referee/cards/own-language.ts';
import { setDms } from '../src/referee/table/dms.ts';
import { LANGUAGE } from '../src/referee/table/languages.ts';
import { askToForget } from '../src/referee/upkeep/forget.ts';

export function meCommand(): Command {
  return {
    definition: slashCommand('me', say('command-me'), { inDms: true })
      .addSubcommand((dms) =>
        dms
          .setName('dms')
          .setDescription(say('command-me-dms'))
          .addStringOption((option) =>
            option
              .setName('set')
              .setDescription(say('option-me-dms'))
              .addChoices(
                (['on', 'off'] as const).map((value) => ({ name: say(`choice-${value}`), value })),
              ),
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
              .addChoices(
                LANGUAGE.values.map((value) => ({ name: LANGUAGE.nameOf(value), value })),
              ),
          ),
      )
      .addSubcommand((forget) => forget.setName('forget').setDescription(say('command-me-forget'))),

    run(context, { request, subcommand, options }) {
      if (subcommand === 'forget') return askToForget(context, request);
      const wanted = options.string('set');
      if (subcommand === 'language') return setOwnLanguage(request, languageOfCode(wanted));
      return setDms(context, request, wanted === null ? null : wanted === 'on');
    },
  };
}

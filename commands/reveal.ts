import type { SlashCommandBuilder } from '@discordjs/builders';
import { PermissionFlagsBits } from 'discord.js';
import { type Command, choicesOf, matching, slashCommand } from '../src/discord/slash/command.ts';
import { addFields } from '../src/discord/slash/fields.ts';
import type { SeatField } from '../src/engine/contract/fields.ts';
import { say } from '../src/engine/words/say.ts';
import { askToReveal, revealableNames } from '../src/referee/hosting/reveal.ts';

const PLAYER: SeatField = {
  type: 'seat',
  name: 'player',
  help: () => say('option-reveal-player'),
  suggests: 'held',
};

function definition(): SlashCommandBuilder {
  const command = slashCommand('reveal', say('command-reveal')).setDefaultMemberPermissions(
    PermissionFlagsBits.ManageMessages,
  );
  command.addStringOption((option) =>
    option
      .setName('to')
      .setDescription(say('option-reveal-to'))
      .addChoices(
        { name: say('choice-me'), value: 'me' },
        { name: say('choice-table'), value: 'table' },
      ),
  );
  return addFields(command, [PLAYER]);
}

export function revealCommand(): Command {
  return {
    definition: definition(),
    run(context, { request, options }) {
      const to = options.string('to') === 'table' ? 'table' : 'me';
      return askToReveal(context, request, to, options.string(PLAYER.name));
    },
    suggest: (context, { request, typed }) =>
      matching(choicesOf(...revealableNames(context, request)), typed),
  };
}

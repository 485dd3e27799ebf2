import { PermissionFlagsBits } from 'discord.js';
import { type Command, choicesOf, matching, slashCommand } from '../src/discord/slash/command.ts';
import { addFields } from '../src/discord/slash/fields.ts';
import type { SeatField } from '../src/engine/contract/fields.ts';
import { askToReveal, revealableNames } from '../src/referee/hosting/reveal.ts';

const PLAYER: SeatField = {
  type: 'seat',
  name: 'player',
  help: () => 'Read their picks and private messages, or remove their words',
  suggests: 'held',
};

const definition = slashCommand(
  'reveal',
  "Moderators: see the game's secrets, or end it and show them",
).setDefaultMemberPermissions(PermissionFlagsBits.ManageMessages);
definition.addStringOption((option) =>
  option
    .setName('to')
    .setDescription(
      'Pick table to end the game and show everyone. Otherwise only you see the secrets',
    )
    .addChoices(choicesOf('me', 'table')),
);
addFields(definition, [PLAYER]);

export const revealCommand: Command = {
  definition,
  run(context, { request, options }) {
    const to = options.string('to') === 'table' ? 'table' : 'me';
    return askToReveal(context, request, to, options.string(PLAYER.name));
  },
  suggest: (context, { request, typed }) =>
    matching(choicesOf(...revealableNames(context, request)), typed),
};

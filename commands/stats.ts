import { type Command, slashCommand } from '../src/discord/command.ts';
import { decision } from '../src/referee/action.ts';
import { stats } from '../src/referee/actions/history.ts';

export const statsCommand: Command = {
  definition: slashCommand('stats', "See a player's record in this server").addUserOption(
    (option) => option.setName('player').setDescription('Whose record; your own if left out'),
  ),
  run: (context, { request, options }) =>
    decision(stats(context, request, options.person('player') ?? request.person)),
};

import { type Command, slashCommand } from '../src/discord/command.ts';
import { stats } from '../src/referee/actions/history.ts';

export const statsCommand: Command = {
  definition: slashCommand('stats', "See a player's record in this server").addUserOption(
    (option) => option.setName('player').setDescription('Whose record; your own if left out'),
  ),
  run: (referee, { request, options }) =>
    stats(referee, request, options.person('player') ?? request.person),
};

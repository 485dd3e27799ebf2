import { type Command, slashCommand } from '../src/discord/slash/command.ts';
import { standings, stats } from '../src/referee/records/history.ts';
import { decision } from '../src/referee/table/action.ts';
import { Refusal } from '../src/referee/table/request.ts';

export const statsCommand: Command = {
  definition: slashCommand('stats', "See a player's record in this server, or its table of players")
    .addUserOption((option) =>
      option.setName('player').setDescription('Whose record; your own if left out'),
    )
    .addBooleanOption((option) =>
      option.setName('table').setDescription("Show the server's table of players instead"),
    ),
  run(context, { request, options }) {
    const player = options.person('player');
    if (!options.boolean('table'))
      return decision(stats(context, request, player ?? request.person));
    if (player)
      throw new Refusal('The table has every player. Leave out either `player` or `table`.');
    return decision(standings(context, request));
  },
};

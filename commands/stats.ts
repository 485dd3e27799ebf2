import { type Command, slashCommand } from '../src/discord/slash/command.ts';
import { standings, stats } from '../src/referee/records/history.ts';
import { decision } from '../src/referee/table/action.ts';
import { Refusal } from '../src/referee/table/request.ts';

export const statsCommand: Command = {
  definition: slashCommand('stats', 'See how often a player has won in this server')
    .addUserOption((option) =>
      option.setName('player').setDescription('Which player. Leave it out to see your own wins'),
    )
    .addBooleanOption((option) =>
      option
        .setName('table')
        .setDescription('Show the ranking of all players in this server instead'),
    ),
  run(context, { request, options }) {
    const player = options.person('player');
    if (!options.boolean('table'))
      return decision(stats(context, request, player ?? request.person));
    if (player)
      throw new Refusal(
        'The ranking already shows every player. Leave out either `player` or `table`.',
      );
    return decision(standings(context, request));
  },
};

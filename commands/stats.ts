import { type Command, slashCommand } from '../src/discord/slash/command.ts';
import type { AnyGame } from '../src/engine/contract/game.ts';
import { stats } from '../src/referee/records/history.ts';
import { standings } from '../src/referee/records/standings.ts';
import { decision } from '../src/referee/table/action.ts';
import { gameIfNamed } from '../src/referee/table/lookup.ts';
import { Refusal } from '../src/referee/table/request.ts';

export function statsCommand(games: readonly AnyGame[]): Command {
  return {
    definition: slashCommand('stats', 'See how often a player has won in this server')
      .addUserOption((option) =>
        option.setName('player').setDescription('Which player. Leave it out to see your own wins'),
      )
      .addBooleanOption((option) =>
        option
          .setName('table')
          .setDescription('Show the ranking of all players in this server instead'),
      )
      .addStringOption((option) =>
        option
          .setName('game')
          .setDescription('Count only this game')
          .addChoices(games.map(({ id, title }) => ({ name: title(), value: id }))),
      ),
    run(context, { request, options }) {
      const player = options.person('player');
      const game = gameIfNamed(context, options.string('game'));
      if (!options.boolean('table'))
        return decision(stats(context, request, player ?? request.person, game));
      if (player)
        throw new Refusal(
          'The ranking already shows every player. Leave out either `player` or `table`.',
        );
      return decision(standings(context, request, game));
    },
  };
}

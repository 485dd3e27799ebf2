import { type Command, slashCommand } from '../src/discord/slash/command.ts';
import type { AnyGame } from '../src/engine/contract/game.ts';
import { say } from '../src/engine/words/say.ts';
import { stats } from '../src/referee/records/history.ts';
import { standings } from '../src/referee/records/standings.ts';
import { decision } from '../src/referee/table/action.ts';
import { gameIfNamed } from '../src/referee/table/lookup.ts';
import { Refusal } from '../src/referee/table/request.ts';

export function statsCommand(games: readonly AnyGame[]): Command {
  return {
    definition: slashCommand('stats', say('command-stats'))
      .addUserOption((option) =>
        option.setName('player').setDescription(say('option-stats-player')),
      )
      .addBooleanOption((option) =>
        option.setName('table').setDescription(say('option-stats-table')),
      )
      .addStringOption((option) =>
        option
          .setName('game')
          .setDescription(say('option-stats-game'))
          .addChoices(games.map(({ id, title }) => ({ name: title(), value: id }))),
      ),
    run(context, { request, options }) {
      const player = options.person('player');
      const game = gameIfNamed(context, options.string('game'));
      if (!options.boolean('table'))
        return decision(stats(context, request, player ?? request.person, game));
      if (player) throw new Refusal(say('stats-player-or-table'));
      return decision(standings(context, request, game));
    },
  };
}
